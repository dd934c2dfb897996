import { RidgelineError } from '@ridgeline/core';
import { checkOptions, rule } from '@ridgeline/core/internal';
import type { Tunable } from '../common/lattice-search.js';
import { checkKernel, KERNEL_RULES, type KernelOptions } from '../kernel-machines/kernel.js';

export interface SvrOptions extends KernelOptions {
  /**
   * The cost per unit of error outside the tube, multiplied by each run's weight: a value, or a
   * list to search. Default: tuned.
   */
  readonly C?: Tunable;
  /**
   * The half-width of the tube within which errors have no cost. Default: tuned, unless `nu` is
   * given.
   */
  readonly epsilon?: Tunable;
  /**
   * Replaces `epsilon`: the tube is sized so that about this fraction of the runs are support
   * vectors. Default: not used.
   */
  readonly nu?: Tunable;
  /** The number of cross-validation folds for tuning. Default 5. */
  readonly folds?: number;
  /**
   * The maximum violation of the optimality (KKT) conditions. Default 1e-3, or 1e-8 for up to 100
   * runs.
   */
  readonly tolerance?: number;
  /** The maximum iterations of one solve. Default 10 million, or 100 per run if that is more. */
  readonly iterations?: number;
  /** The memory limit in addition to the data, mostly for cached kernel rows. Default 200. */
  readonly cacheMegabytes?: number;
}

export function checkSvrOptions(options: SvrOptions): void {
  checkOptions('svr', options, {
    ...KERNEL_RULES,
    C: rule.oneOrList(rule.positive),
    epsilon: rule.oneOrList(rule.nonNegative),
    nu: rule.oneOrList(rule.number('a number above 0 and at most 1', (nu) => nu > 0 && nu <= 1)),
    folds: rule.integer(2),
    tolerance: rule.positive,
    iterations: rule.integer(1),
    cacheMegabytes: rule.number('a number from 1 to 1500', (size) => size >= 1 && size <= 1500),
  });
  checkKernel('svr', options);
  if (options.epsilon === undefined || options.nu === undefined) return;
  throw new RidgelineError(
    'invalid-option',
    'svr: epsilon and nu are both given, but each sets the width of the tube. Give only one.',
  );
}
