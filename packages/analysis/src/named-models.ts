import {
  adaptiveBandwidth,
  fixedBandwidth,
  perInputBandwidth,
  pointAdaptiveBandwidth,
} from '@ridgeline/bandwidth-selectors';
import type { BandwidthSelector, Regressor } from '@ridgeline/core';
import { knn, lmnnr, radian } from '@ridgeline/metric-learning';
import {
  geneticAlgorithm,
  gradientDescent,
  hillClimb,
  nelderMead,
  quasiNewton,
} from '@ridgeline/optimizers';
import {
  gam,
  kernelRidge,
  kriging,
  llr,
  modelRobust,
  network,
  ols,
  svr,
} from '@ridgeline/smoothers';
import { createNamedStrategy } from './named-strategy.js';

/** With few runs PRESS is irregular and cheap, which suits Nelder-Mead; with many it is smooth and expensive. */
const MAX_SIMPLEX_RUN_COUNT = 60;
/** About 5% of a bandwidth, which is finer than the runs can determine it. */
const BANDWIDTH_TOLERANCE = 0.005;

function createPerInputSelector(): BandwidthSelector {
  const simplexSelector = perInputBandwidth({
    optimizer: nelderMead({ tolerance: BANDWIDTH_TOLERANCE }),
    starts: 2,
  });
  const quasiNewtonSelector = perInputBandwidth({
    optimizer: quasiNewton({ edgeTolerance: BANDWIDTH_TOLERANCE }),
  });
  return {
    name: simplexSelector.name,
    select: (problem, context) =>
      (problem.y.length <= MAX_SIMPLEX_RUN_COUNT ? simplexSelector : quasiNewtonSelector).select(
        problem,
        context,
      ),
  };
}

const MODEL_FACTORIES: Readonly<Record<string, () => Regressor>> = {
  linear: () => ols({ terms: 'linear' }),
  quadratic: () => ols({ terms: 'quadratic' }),
  kriging: () => kriging(),
  llr: () => llr({ bandwidths: createPerInputSelector() }),
  'llr-fb': () => llr({ bandwidths: fixedBandwidth({ optimizer: nelderMead() }) }),
  'llr-ab': () => llr({ bandwidths: adaptiveBandwidth({ optimizer: geneticAlgorithm() }) }),
  'llr-pab': () => llr({ bandwidths: pointAdaptiveBandwidth({ optimizer: geneticAlgorithm() }) }),
  'model-robust': () => modelRobust({ smoother: namedModel('llr-fb') }),
  gam: () => gam(),
  svr: () => svr(),
  'kernel-ridge': () => kernelRidge(),
  network: () => network(),
  knn: () => knn(),
  'lmnnr-ea': () => lmnnr({ optimizer: geneticAlgorithm() }),
  'lmnnr-agd': () => lmnnr({ optimizer: gradientDescent(), placement: 'learned' }),
  radian: () => radian({ optimizer: hillClimb() }),
};

/** The names that the option `model` and `namedModel` accept. */
export const MODEL_NAMES: readonly string[] = Object.keys(MODEL_FACTORIES);

/**
 * Creates the preset regressor that the option `model` or the flag `--model` selects.
 *
 * @param name - One of `MODEL_NAMES`, in any letter case.
 * @returns The regressor, with `name` in lower case as its name.
 * @throws `RidgelineError` with the code `invalid-option` if `name` is not in `MODEL_NAMES`.
 * @example
 * ```ts
 * import { namedModel } from '@ridgeline/analysis';
 * import { dataset } from '@ridgeline/core';
 *
 * const data = dataset({ x: { temp: [150, 160, 170, 180] }, y: [61, 72, 78, 79] });
 * console.log(namedModel('quadratic').fit(data).predict([{ temp: 175 }]));
 * ```
 */
export function namedModel(name: string): Regressor {
  return createNamedStrategy('model', MODEL_FACTORIES, name);
}
