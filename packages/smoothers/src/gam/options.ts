import { checkOptions, formatList, type OptionRule, rule } from '@ridgeline/core/internal';
import type { Basis } from './bases/basis.js';
import type { GaussianProcessOptions } from './bases/gaussian-process.js';
import type { CyclicOptions } from './bases/splines.js';
import { createOptionError } from './errors.js';
import { FAMILIES, type FamilyName, isPlainGaussian, type LinkName } from './families.js';

export type BasisName = 'cr' | 'ps' | 'tp' | 'gp' | 'cc';

/** If neither member is given, the smoothing parameters are estimated. */
export interface Smoothness {
  /** The weight of the penalty, as `terms()` reports it. 0 is no penalty. */
  readonly lambda?: number | readonly number[];
  /** Effective degrees of freedom: without the intercept for a term, with it for a model. */
  readonly edf?: number;
}

export interface SmoothTerm extends Smoothness, GaussianProcessOptions, CyclicOptions {
  /** One input or, for `tp` and `gp`, several in the same units. */
  readonly smooth: string | readonly string[];
  /** Default `tp`. */
  readonly basis?: BasisName | Basis;
  /** The size of the basis. Default: the basis's default size, reduced if the runs are too few. */
  readonly k?: number;
}

/** A smooth of inputs in any units, with a penalty for each. A list has one entry per input. */
export interface TensorTerm extends Smoothness {
  /** The inputs, one for each margin. */
  readonly tensor: readonly string[];
  /** Default `cr`. */
  readonly basis?: BasisName | Basis | readonly (BasisName | Basis)[];
  /** The size of each margin. Default 5, reduced if the runs are too few. */
  readonly k?: number | readonly number[];
}

export interface LinearTerm {
  /** The input, which gets one unpenalised coefficient. */
  readonly linear: string;
}

export type GamTerm = SmoothTerm | TensorTerm | LinearTerm;

export interface GamOptions extends Smoothness {
  /** Default: a `cr` smooth of each input, sized to its levels and to the number of runs. */
  readonly terms?: readonly GamTerm[];
  /**
   * The criterion for the smoothing parameters. Default `REML`. For poisson and binomial, `GCV` is
   * UBRE.
   */
  readonly method?: Method;
  /** Default `gaussian`. A binomial y is a proportion, and its weight is the number of trials. */
  readonly family?: FamilyName;
  /** Default: the family's canonical link. */
  readonly link?: LinkName;
  /** Default `squared`. `huber` and `bisquare` are robust to outliers. */
  readonly loss?: 'squared' | 'huber' | 'bisquare';
  /**
   * The correlation of each row's error with the previous row's, or `true` to estimate it. Default
   * false.
   */
  readonly ar1?: boolean | number;
}

export type Method = 'REML' | 'GCV';

export const SMOOTHNESS_RULES: Readonly<Record<keyof Smoothness, OptionRule>> = {
  lambda: rule.oneOrList(rule.nonNegative),
  edf: rule.positive,
};

export function checkGamOptions(options: GamOptions): void {
  checkOptions('gam', options, {
    terms: rule.listOf(rule.object),
    method: rule.oneOf('REML', 'GCV'),
    family: rule.oneOf(...Object.keys(FAMILIES)),
    link: rule.text,
    loss: rule.oneOf('squared', 'huber', 'bisquare'),
    ar1: rule.either(
      rule.boolean,
      rule.number('a correlation between -1 and 1', (value) => Math.abs(value) < 1),
    ),
    ...SMOOTHNESS_RULES,
  });
  const { family = 'gaussian', loss = 'squared', ar1 = false, terms = [] } = options;
  const { links } = FAMILIES[family];
  const { link = links[0] } = options;
  if (!links.includes(link)) {
    throw createOptionError(
      `the ${family} family has no link "${link}". It has ${formatList(links)}.`,
    );
  }
  const departures = [
    ...(isPlainGaussian(family, link) ? [] : [`family ${family} (${link} link)`]),
    ...(loss === 'squared' ? [] : [`loss ${loss}`]),
    ...(ar1 === false ? [] : ['ar1']),
  ];
  if (departures.length > 1) {
    throw createOptionError(`${formatList(departures)} cannot be combined. Keep one of them.`);
  }
  checkSmoothness(options, 'the model');
  if (isFixed(options) && terms.some((term) => !('linear' in term) && isFixed(term))) {
    throw createOptionError('smoothness is fixed for the model and for a term. Keep one of them.');
  }
}

/** Repeats a single `value` `count` times, or checks that a list has `count` entries. */
export function broadcastOption<Item>(
  value: Item | readonly Item[],
  count: number,
  optionName: string,
): Item[] {
  if (!Array.isArray(value)) return Array.from({ length: count }, () => value as Item);
  if (value.length === count) return [...value];
  throw createOptionError(
    `${optionName} is a list of ${value.length}. Give one value, or a list of ${count}.`,
  );
}

function isFixed({ lambda, edf }: Smoothness): boolean {
  return lambda !== undefined || edf !== undefined;
}

export function checkSmoothness({ lambda, edf }: Smoothness, location: string): void {
  if (lambda === undefined || edf === undefined) return;
  throw createOptionError(
    `${location} has both lambda and edf, and each decides the other. Give one.`,
  );
}
