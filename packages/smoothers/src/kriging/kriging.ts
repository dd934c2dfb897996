import { type Model, type Regressor, summarize } from '@ridgeline/core';
import {
  checkOptions,
  countBlockTerms,
  createProgressReporter,
  getBlockLabels,
  memoize,
  removeConstantInputs,
  requireSize,
  rule,
} from '@ridgeline/core/internal';
import { createEvaluationListener } from './evaluation-listener.js';
import { type CovarianceKernel, checkKernelShape, matern52Kernel } from './kernels.js';
import { computeLooDiagnostics } from './loo-diagnostics.js';
import { refitLooResiduals } from './loo-refits.js';
import { createKrigingPredictor, type KrigingPredictor } from './predictor.js';
import { saveKriging } from './saving.js';
import { fitWarpedProcesses } from './warped-processes.js';

export interface KrigingOptions {
  /**
   * The covariance function: `matern52Kernel` (the default), `matern32Kernel`,
   * `squaredExponentialKernel` or a custom one. A model with a custom kernel cannot be saved.
   */
  readonly kernel?: CovarianceKernel;
}

export interface KrigingModel extends Omit<Model, keyof KrigingPredictor>, KrigingPredictor {}

const LIMITS = { maxRunCount: 2000, maxInputCount: 30 };

/**
 * A Gaussian process with a quadratic trend, averaged over its hyperparameters and over several warps
 * of y. It stays close to the quadratic where that fits, and departs from it elsewhere. Fitting needs
 * no tuning and uses no random numbers. `KRIGING_PRIOR` holds the prior's constants.
 *
 * @param options The covariance kernel. By default it is Matérn 5/2.
 * @returns A regressor whose models have standard errors, intervals and posterior draws.
 * @throws `invalid-option` for an unknown option or a malformed kernel. `fit` throws `too-few-runs`,
 * `too-large` (above 2,000 runs or 30 inputs), `no-valid-fit` (a singular covariance), and
 * `invalid-option` if the kernel is not finite, not 1 at distance 0, or not positive definite.
 * `save` throws `unsupported` for a custom kernel.
 * @example
 * ```ts
 * import { createRng, dataset } from '@ridgeline/core';
 * import { kriging, matern32Kernel } from '@ridgeline/smoothers';
 *
 * const data = dataset({ x: { time: [1, 2, 3, 4, 5, 6] }, y: [2.1, 4.8, 6.2, 6.1, 5.2, 4.9] });
 * const model = kriging({ kernel: matern32Kernel }).fit(data);
 * console.log(model.predict([[3.5]]), model.intervals([[3.5]]));
 * console.log(model.samplePosterior([[3], [3.5]], 2, { rng: createRng(7) }));
 * ```
 */
export function kriging(options: KrigingOptions = {}): Regressor<KrigingModel> {
  checkOptions('kriging', options, {
    kernel: rule.strategy('correlation', 'a covariance kernel, such as matern32Kernel'),
  });
  const { kernel = matern52Kernel } = options;
  checkKernelShape(kernel);
  return {
    name: 'kriging',
    fit(fullData, context) {
      const data = removeConstantInputs(fullData);
      requireSize(data, 'kriging', { minRunCount: 3 + countBlockTerms(data.blocks), ...LIMITS });
      const processes = fitWarpedProcesses(data, kernel, createEvaluationListener(data.n, context));
      createProgressReporter(context)(1);
      const predictor = createKrigingPredictor(processes, fullData.inputs);
      const getDiagnostics = memoize(() => computeLooDiagnostics(processes));
      return {
        warnings: [],
        hasUntunedLooResiduals: true,
        ...predictor,
        save: () => saveKriging(processes, fullData.inputs),
        summary: memoize(() =>
          summarize({
            data,
            fitted: () => predictor.predict(data.x, { blocks: getBlockLabels(data.blocks) }),
            leverages: () => getDiagnostics().leverages,
            looResiduals: () => refitLooResiduals(processes, getDiagnostics().looResiduals),
          }),
        ),
      };
    },
  };
}
