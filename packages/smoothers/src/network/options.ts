import { RidgelineError } from '@ridgeline/core';
import { checkOptions, rule } from '@ridgeline/core/internal';
import type { Tunable } from '../common/lattice-search.js';
import { ACTIVATIONS, type Activation, type ActivationName } from './activations.js';

export interface NetworkOptions {
  /**
   * The unit count of one hidden layer, or of each of several. Default 8 to 32, increasing with the
   * run count.
   */
  readonly hidden?: number | readonly number[];
  /** The activation of the hidden units, as a name or an object. Default `tanh`. */
  readonly activation?: Activation | ActivationName;
  /**
   * The coefficient of the sum of squared weights, added to the sum of squared errors of
   * standardised y: a value, or a list to search. Default: tuned.
   */
  readonly penalty?: Tunable;
  /** The number of independently initialised networks to average. Default 5; 1 with `trainTo`. */
  readonly members?: number;
  /** The maximum iterations of one optimisation. Default 300; 5,000 with `trainTo`. */
  readonly iterations?: number;
  /**
   * Trains with no penalty until the loss falls to this value, or with `floor` to the pure error of
   * the replicates, which is its lower bound. This overfits, so it is unsuitable for prediction.
   * Default: no target.
   */
  readonly trainTo?: 'floor' | number;
}

export function checkNetworkOptions(options: NetworkOptions): void {
  checkOptions('network', options, {
    hidden: rule.oneOrList(rule.integer(1)),
    activation: rule.either(
      rule.oneOf(...Object.keys(ACTIVATIONS)),
      rule.strategy('apply', 'an activation, such as leakyRelu({ slope: 0.2 })'),
    ),
    penalty: rule.oneOrList(rule.nonNegative),
    members: rule.integer(1),
    iterations: rule.integer(1),
    trainTo: rule.either(rule.oneOf('floor'), rule.nonNegative),
  });
  if (options.trainTo === undefined || options.penalty === undefined) return;
  throw new RidgelineError(
    'invalid-option',
    'network: trainTo and penalty are both given, but trainTo trains with no penalty. Give only one.',
  );
}
