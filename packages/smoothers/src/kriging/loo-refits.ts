import { extent } from '@ridgeline/core';
import { getBlockLabels, getRow, removeConstantInputs, selectRuns } from '@ridgeline/core/internal';
import type { WarpedProcess } from './component.js';
import { createKrigingPredictor } from './predictor.js';
import { fitByQuadrature } from './warped-processes.js';

const MAX_FULL_REFIT_RUN_COUNT = 20;

/**
 * The analytic `looResiduals` hold the input metric and the warps fixed, although they depend on the
 * omitted run. So a quadrature fit is repeated without the run wherever that matters: for a unique
 * minimum or maximum of y, which defines the warps, and for every run if there are at most 20 or the
 * whole trend is shrunk. A fit by mode search has neither a metric nor warps, and is never repeated.
 */
export function refitLooResiduals(
  processes: readonly WarpedProcess[],
  looResiduals: Float64Array | undefined,
): Float64Array | undefined {
  const { data, kernel, form, inputMetric } = processes[0].process;
  if (!inputMetric) return looResiduals;
  const extremes = extent(data.y).filter((y) => data.y.indexOf(y) === data.y.lastIndexOf(y));
  const shouldRefitAll = data.n <= MAX_FULL_REFIT_RUN_COUNT || form === 'shrunk';
  return looResiduals?.map((residual, run) => {
    if (!shouldRefitAll && !extremes.includes(data.y[run])) return residual;
    const training = selectRuns(data, [...data.y.keys()].toSpliced(run, 1));
    if (training.columns.every((column) => new Set(column).size === 1)) return residual;
    const refit = fitByQuadrature(removeConstantInputs(training), kernel);
    const options = { blocks: getBlockLabels(data.blocks)?.[run] };
    const predictor = createKrigingPredictor(refit, data.inputs);
    return data.y[run] - predictor.predict([getRow(data.columns, run)], options)[0];
  });
}
