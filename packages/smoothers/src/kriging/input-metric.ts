import { type Dataset, sumOfSquares } from '@ridgeline/core';
import { sumValues } from '@ridgeline/core/internal';
import type { Dense } from '@ridgeline/numerics';
import {
  addOuterProduct,
  combineColumns,
  computeCrossProduct,
  computeSymmetricEigensystem,
  getColumns,
  getDiagonal,
  zeros,
} from '@ridgeline/numerics/internal';
import { matern52Kernel } from './kernels.js';
import { requirePosterior } from './posterior.js';
import { KRIGING_PRIOR } from './prior.js';
import { createProcess, type InputMetric } from './process.js';

/**
 * A few runs cannot identify a length scale for each input, nor a rotation. But a surface departs
 * from its quadratic most along the directions in which that quadratic changes most, and the runs
 * estimate those well. They are the eigenvectors of the mean outer product of its gradient.
 */
export function estimateInputMetric(data: Dataset): InputMetric {
  const prior = KRIGING_PRIOR.inputMetric;
  const inputCount = data.inputs.length;
  const { outerProduct, residualVariance } = fitPilotQuadratic(data);
  const normaliser =
    (sumValues(getDiagonal(outerProduct)) + prior.residualVarianceFraction * residualVariance) /
    inputCount;
  const regularised = {
    ...outerProduct,
    values: outerProduct.values.map((value, index) =>
      index % (inputCount + 1) === 0
        ? value / normaliser + prior.minImportance
        : (prior.offDiagonalWeight * value) / normaliser,
    ),
  };

  const { values, vectors } = computeSymmetricEigensystem(regularised);
  const axisScales = values.map((value) => value ** prior.eigenvalueExponent);
  // Distances grow with the square root of the input count. With four inputs, the scales average 1.
  const unit = 2 / Math.sqrt(sumOfSquares(axisScales));
  const metric = zeros(inputCount, inputCount);
  getColumns(vectors).forEach((axis, index) =>
    addOuterProduct(metric, unit * axisScales[index], axis),
  );
  const importances = getDiagonal(regularised);
  const max = Math.max(...importances);
  return {
    metric,
    sizes: Array.from(importances, (importance) => (importance / max) ** prior.importanceExponent),
  };
}

/** For the quadratic b'u + u'Hu / 2, the gradient's mean outer product is bb' + var(u) HH. */
function fitPilotQuadratic(data: Dataset): { outerProduct: Dense; residualVariance: number } {
  const { pilotVariance, inputVariance } = KRIGING_PRIOR.inputMetric;
  const inputCount = data.inputs.length;
  // The signal variance is 0, so the choice of kernel has no effect.
  const pilot = createProcess({ data, kernel: matern52Kernel, form: 'shrunk' });
  const { runWeights, residual } = requirePosterior(pilot, {
    signal: 0,
    scales: data.inputs.map(() => 1),
    curvature: pilotVariance,
  });
  const coefficients = combineColumns(pilot.runs.shrunk[0], runWeights).map(
    (sum) => pilotVariance * sum,
  );
  const [gradient, hessian] = [new Float64Array(inputCount), zeros(inputCount, inputCount)];
  pilot.shrunkTerms[0].forEach(({ term: [first, second] }, index) => {
    if (second === undefined) gradient[first] = coefficients[index];
    else {
      hessian.values[first * inputCount + second] += coefficients[index];
      hessian.values[second * inputCount + first] += coefficients[index];
    }
  });
  const outerProduct = computeCrossProduct(hessian);
  outerProduct.values.set(outerProduct.values.map((value) => inputVariance * value));
  addOuterProduct(outerProduct, 1, gradient);
  return { outerProduct, residualVariance: residual / pilot.df };
}
