import { extent } from '@ridgeline/core';
import { formatCount, formatList, formatNumber, getMinRunCount } from '@ridgeline/core/internal';
import type {
  CentralComposite,
  CentralCompositeOptions,
  Design,
  Factorial,
  FactorialOptions,
  LatinHypercube,
  UniformDesign,
} from '@ridgeline/designs';

const NUMERALS = 'I II III IV V VI VII VIII IX X XI XII XIII'.split(' ');

const ALPHA_MEANINGS = {
  rotatable: 'rotatable',
  face: 'face-centred',
  inscribed: 'inscribed (rotatable, with the axial runs at LOW and HIGH)',
  orthogonal: 'orthogonally blocked (block differences do not affect the quadratic)',
};

const RESOLUTION_MEANINGS: Readonly<Record<number, string>> = {
  3: 'some main effects are aliased with two-factor interactions',
  4: 'main effects are clear, but some two-factor interactions are aliased with each other',
};

export function describeComposite(
  design: CentralComposite,
  { factors, alpha: alphaOption = 'rotatable' }: CentralCompositeOptions,
): string[] {
  const { alpha, orthogonalAlpha = alpha } = design;
  const meaning = typeof alphaOption === 'number' ? '' : `, ${ALPHA_MEANINGS[alphaOption]}`;
  const lines = [
    `Central composite design${meaning}: alpha = ${formatNumber(alpha)}.`,
    ...describeFraction(design),
  ];
  if (formatNumber(alpha) !== formatNumber(orthogonalAlpha)) {
    lines.push(
      `note: These blocks are not orthogonal. --alpha orthogonal (${formatNumber(orthogonalAlpha)}) makes them so.`,
    );
  }
  const exceededRanges = design.factors.flatMap((name) => {
    const [min, max] = extent(design.runs.map((run) => run[name]));
    return min < factors[name][0] ? [`${name} from ${min} to ${max}`] : [];
  });
  if (exceededRanges.length > 0) {
    lines.push(
      `note: The axial runs go beyond LOW:HIGH, with ${formatList(exceededRanges)}. --alpha inscribed or face stays within them.`,
    );
  }
  return lines;
}

export function describeBoxBehnken({ blocks }: Design): string[] {
  return [`Box-Behnken design${blocks ? ', orthogonally blocked' : ''}.`];
}

export function describeFactorial(design: Factorial, { levels = 2 }: FactorialOptions): string[] {
  const { resolution, blockGenerators, blockResolution } = design;
  const lines = [
    `${resolution ? 'Fractional' : 'Full'} factorial design at ${levels} levels.`,
    ...describeFraction(design),
  ];
  if (blockGenerators.length > 0) {
    const words = formatList(blockGenerators.map((word) => word.join('*')));
    const products = blockGenerators.length > 1 ? ', and their products' : '';
    lines.push(`Blocks are confounded with ${levels > 2 ? 'part of ' : ''}${words}${products}.`);
  }
  if (blockResolution === 2)
    lines.push('note: A two-factor interaction is confounded with blocks. Fewer may avoid that.');
  return lines;
}

function describeFraction({ factors, resolution, generators }: Factorial): string[] {
  if (resolution === undefined) return [];
  const meaning =
    RESOLUTION_MEANINGS[resolution] ?? 'main effects and two-factor interactions are all clear';
  const equations = generators.map(({ factor, product }) => `${factor} = ${product.join('*')}`);
  return [
    `Fraction 2^(${factors.length}-${generators.length}), resolution ${NUMERALS[resolution - 1]}: ${meaning}.`,
    `Generators: ${equations.join(', ')}.`,
  ];
}

export function describeUniform({ multipliers, modulus, discrepancy }: UniformDesign): string[] {
  return [
    `Uniform design: lattice (${multipliers.join(', ')}) mod ${modulus}, squared centred discrepancy ${formatNumber(discrepancy)}.`,
  ];
}

export function describeHypercube({ separation }: LatinHypercube): string[] {
  return [
    `Maximin Latin hypercube: the closest runs are ${formatNumber(separation)} apart, with each range as 1.`,
  ];
}

export function describeSize({ factors, runs, blocks }: Design, seed: number): string[] {
  const blockCount = blocks?.at(-1) ?? 1;
  const order = blocks ? ` in ${blockCount} blocks, randomised within blocks` : ', randomised';
  const lines = [`${formatCount(runs.length, 'run')}${order} from seed ${seed}.`];
  const minRunCount = getMinRunCount(factors.length, blockCount);
  if (runs.length < minRunCount) {
    lines.push(
      `note: analyze needs at least ${minRunCount} runs to judge the error. Add some with --centre or --runs.`,
    );
  }
  return lines;
}
