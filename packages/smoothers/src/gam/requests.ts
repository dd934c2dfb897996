import { checkOptions, formatList, rule } from '@ridgeline/core/internal';
import type { Basis } from './bases/basis.js';
import {
  type GaussianProcessOptions,
  gaussianProcess,
  KERNEL_RULE,
} from './bases/gaussian-process.js';
import { linearBasis } from './bases/linear.js';
import {
  type CyclicOptions,
  cubicSpline,
  cyclicSpline,
  ENDS_RULE,
  pSpline,
} from './bases/splines.js';
import { thinPlateSpline } from './bases/thin-plate.js';
import { createOptionError } from './errors.js';
import {
  type BasisName,
  broadcastOption,
  checkSmoothness,
  type GamTerm,
  SMOOTHNESS_RULES,
  type Smoothness,
} from './options.js';

/** A parsed term option. A tensor product has a part for each input; other terms have one part. */
export interface TermRequest extends Smoothness {
  readonly kind: 'smooth' | 'tensor' | 'linear';
  readonly parts: readonly PartRequest[];
}

export interface PartRequest {
  readonly inputs: readonly string[];
  readonly basis: Basis;
  readonly k?: number;
}

export const BASES: Record<BasisName, (options: GaussianProcessOptions & CyclicOptions) => Basis> =
  {
    cr: () => cubicSpline,
    ps: () => pSpline,
    tp: () => thinPlateSpline,
    gp: ({ kernel, range }) => gaussianProcess({ kernel, range }),
    cc: ({ ends }) => cyclicSpline({ ends }),
  };

const BASIS_RULE = rule.either(
  rule.oneOf(...Object.keys(BASES)),
  rule.strategy('place', 'a basis'),
);

export function readTerm(term: GamTerm, index: number): TermRequest {
  const location = `term ${index + 1}`;
  const request = parseTerm(term, location);
  checkSmoothness(request, location);
  const names = request.parts.flatMap(({ inputs }) => inputs);
  if (new Set(names).size < names.length) {
    throw createOptionError(`${location} has the inputs ${formatList(names)}. Name each once.`);
  }
  for (const { inputs, basis, k } of request.parts) {
    const { name, maxInputCount: mostInputs = 1 } = basis;
    if (inputs.length > mostInputs) {
      throw createOptionError(
        `${location} has ${inputs.length} inputs, and the ${name} basis takes at most ${mostInputs}. Use a tensor product, or the gp basis.`,
      );
    }
    const { least: minSize } = basis.sizes(inputs.length);
    if (k !== undefined && k < minSize) {
      throw createOptionError(
        `k is ${k} in ${location}, but its ${name} basis needs ${minSize} or more.`,
      );
    }
  }
  return request;
}

function parseTerm(term: GamTerm, location: string): TermRequest {
  const owner = `gam, ${location}`;
  const resolveBasis = (basis: BasisName | Basis, options = {}): Basis =>
    typeof basis === 'string' ? BASES[basis](options) : basis;
  if ('linear' in term) {
    checkOptions(owner, term, { linear: rule.required(rule.text) });
    return { kind: 'linear', parts: [{ inputs: [term.linear], basis: linearBasis }] };
  }
  const { lambda, edf } = term;
  if ('tensor' in term) {
    checkOptions(owner, term, {
      tensor: rule.required(rule.listOf(rule.text)),
      basis: rule.oneOrList(BASIS_RULE),
      k: rule.oneOrList(rule.integer(1)),
      ...SMOOTHNESS_RULES,
    });
    const count = term.tensor.length;
    const bases = broadcastOption(term.basis ?? 'cr', count, `basis in ${location}`);
    const sizes = broadcastOption(term.k, count, `k in ${location}`);
    const parts = term.tensor.map((input, index) => ({
      inputs: [input],
      basis: resolveBasis(bases[index]),
      k: sizes[index],
    }));
    return { kind: 'tensor', parts, lambda, edf };
  }
  if (!('smooth' in term)) {
    throw createOptionError(
      `${location} must name its inputs, as { smooth: ['a'] }, { tensor: ['a', 'b'] } or { linear: 'a' }.`,
    );
  }
  checkOptions(owner, term, {
    smooth: rule.required(rule.oneOrList(rule.text)),
    basis: BASIS_RULE,
    k: rule.integer(1),
    kernel: KERNEL_RULE,
    range: rule.positive,
    ends: ENDS_RULE,
    ...SMOOTHNESS_RULES,
  });
  const { smooth, basis = 'tp', k } = term;
  for (const [option, requiredBasis] of [
    ['kernel', 'gp'],
    ['range', 'gp'],
    ['ends', 'cc'],
  ] as const) {
    if (term[option] === undefined || basis === requiredBasis) continue;
    throw createOptionError(
      `${location} has the option ${option}, which needs basis: '${requiredBasis}'.`,
    );
  }
  const parts = [{ inputs: [smooth].flat(), basis: resolveBasis(basis, term), k }];
  return { kind: 'smooth', parts, lambda, edf };
}
