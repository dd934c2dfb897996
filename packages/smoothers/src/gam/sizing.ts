import { type Dataset, RidgelineError, type Warning } from '@ridgeline/core';
import { countBlockTerms, formatCount, formatList, requireSize } from '@ridgeline/core/internal';
import { countDistinct } from '@ridgeline/numerics/internal';
import { linearBasis } from './bases/linear.js';
import { cubicSpline } from './bases/splines.js';
import { broadcastOption } from './options.js';
import type { PartRequest, TermRequest } from './requests.js';

/** A term in which every basis has its size. */
export interface SizedTerm extends TermRequest {
  readonly label: string;
  readonly parts: readonly Required<PartRequest>[];
}

const MAX_COEFFICIENT_COUNT = 1500;
const DEFAULT_MARGIN_SIZE = 5;

export function createDefaultTerms({ inputs }: Dataset): TermRequest[] {
  return inputs.map((input) => ({
    kind: 'smooth',
    parts: [{ inputs: [input], basis: cubicSpline }],
  }));
}

/**
 * Where k is omitted, sets it to the number of distinct levels, up to the basis's default size. If
 * the runs are too few for that, all such bases use the largest common cap on k that fits.
 */
export function sizeTerms(
  data: Dataset,
  requests: readonly TermRequest[],
): { readonly terms: SizedTerm[]; readonly warnings: Warning[] } {
  const sizers = requests.map((request) => createTermSizer(data, request));
  const sizeAllTerms = (cap: number): SizedTerm[] => sizers.map((sizeTerm) => sizeTerm(cap));
  const fixedCount = 1 + countBlockTerms(data.blocks);
  const countCoefficients = (terms: SizedTerm[]): number =>
    terms.reduce((sum, term) => sum + countTermCoefficients(term), fixedCount);

  const full = sizeAllTerms(Infinity);
  let cap = Math.max(...full.flatMap(({ parts }) => parts.map(({ k }) => k)));
  // Reserves a quarter of the runs for estimating the error, or one run if that is what allows k =
  // 3.
  const getCoefficientLimit = (): number =>
    Math.min(MAX_COEFFICIENT_COUNT, cap > 3 ? 0.75 * data.n : data.n - 1);
  let terms = full;
  while (cap > 2 && countCoefficients(terms) > getCoefficientLimit()) terms = sizeAllTerms(--cap);

  requireSize(data, 'gam', { minRunCount: fixedCount + terms.length + 1 });
  checkCoefficientCount(terms, countCoefficients(terms), data.n);
  const linearized = terms.filter(({ kind }, index) => kind !== full[index].kind);
  const warning = {
    code: 'smooths-made-linear',
    message: `${formatCount(data.n, 'run')} are too few for a smooth of each input, so the fit is linear in ${formatList(linearized.map(({ label }) => label))}. Add runs, or list the inputs that need a smooth in terms.`,
  };
  return { terms, warnings: linearized.length > 0 ? [warning] : [] };
}

/** The term's coefficient count, minus the constant that the intercept absorbs. */
function countTermCoefficients({ parts }: SizedTerm): number {
  return parts.reduce((size, { k, basis }) => size * (basis.isCyclic ? k - 1 : k), 1) - 1;
}

function createTermSizer(data: Dataset, request: TermRequest): (cap: number) => SizedTerm {
  const { kind, parts, lambda, edf } = request;
  const names = parts.flatMap(({ inputs }) => inputs).join(', ');
  const label = { smooth: `s(${names})`, tensor: `te(${names})`, linear: names }[kind];
  if (lambda !== undefined) broadcastOption(lambda, parts.length, `lambda of ${label}`);
  const ranges = parts.map((part) => computeSizeRange(data, part, kind, label));
  const [{ inputs, k: requestedSize, basis: firstBasis }] = parts;
  const canBeLinear =
    kind === 'smooth' &&
    inputs.length === 1 &&
    !firstBasis.isCyclic &&
    !requestedSize &&
    edf === undefined;

  return (cap) => {
    if (canBeLinear && Math.min(cap, ranges[0].levels) < 3) {
      return { kind: 'linear', label: names, parts: [{ inputs, basis: linearBasis, k: 2 }] };
    }
    const sized = parts.map((part, index) => {
      const { minSize, defaultSize, levels } = ranges[index];
      const k = part.k ?? Math.max(minSize, Math.min(defaultSize, levels, cap));
      // With one input, the minimum k may slightly exceed the level count: the penalty determines
      // the remaining coefficients.
      if (k <= levels || (!part.k && part.inputs.length === 1)) return { ...part, k };
      throw new RidgelineError(
        'too-few-runs',
        `${label} ${part.k ? 'has' : 'needs'} k = ${k}, but the runs have only ${formatCount(levels, 'distinct value')} of ${formatList(part.inputs)}. ${levels < minSize ? 'Use linear terms' : `Use k = ${levels} or less`}, or add runs at other settings.`,
      );
    });
    return { ...request, label, parts: sized };
  };
}

function computeSizeRange(
  data: Dataset,
  { inputs, basis, k }: PartRequest,
  kind: TermRequest['kind'],
  label: string,
): { minSize: number; defaultSize: number; levels: number } {
  // Checked before the levels are counted, which takes O(k^2) time. A basis has at least k - 1
  // coefficients, the count of a cyclic one.
  if (k !== undefined && k - 1 > MAX_COEFFICIENT_COUNT) {
    throw new RidgelineError(
      'too-large',
      `${label} has k = ${k}, but gam takes at most ${MAX_COEFFICIENT_COUNT} coefficients. Use a smaller k.`,
    );
  }
  const columns = inputs.map((input) => data.x[input]);
  const sizes = basis.sizes(inputs.length);
  const defaultSize = kind === 'tensor' ? DEFAULT_MARGIN_SIZE : sizes.usual;
  const levels = countLevels(columns, k ?? Math.max(3, defaultSize));
  const mayBeConstant = levels < 2 || inputs.length > 1;
  const constant = inputs.find((_, index) => mayBeConstant && countDistinct(columns[index], 2) < 2);
  if (constant !== undefined) {
    throw new RidgelineError(
      'too-few-runs',
      `${constant} is ${data.x[constant][0]} in every run, so ${label} cannot be fitted. Leave the term out, or add runs at other settings.`,
    );
  }
  return { minSize: sizes.least, defaultSize, levels };
}

/** The number of distinct rows, capped at `maxCount`. */
function countLevels(columns: readonly Float64Array[], maxCount: number): number {
  const [first] = columns;
  if (columns.length === 1) return countDistinct(first, maxCount);
  const seen = new Set<string>();
  for (let row = 0; row < first.length && seen.size < maxCount; row++) {
    seen.add(columns.map((column) => column[row]).join());
  }
  return seen.size;
}

function checkCoefficientCount(
  terms: readonly SizedTerm[],
  coefficients: number,
  runs: number,
): void {
  if (coefficients <= Math.min(runs, MAX_COEFFICIENT_COUNT)) return;
  const sizes = formatList(terms.map((term) => `${countTermCoefficients(term)} for ${term.label}`));
  const isOverLimit = coefficients <= runs;
  throw new RidgelineError(
    isOverLimit ? 'too-large' : 'too-few-runs',
    `The model has ${coefficients} coefficients (${sizes}), but ${isOverLimit ? `gam takes at most ${MAX_COEFFICIENT_COUNT}` : `there are only ${runs} runs`}. Use a smaller k or fewer terms.`,
  );
}
