// Kocsis and Mankovits (2013), "Application of non-parametric regression in engineering
// optimization": what gamma, C and epsilon do to a curve through ten points. The paper draws the
// curves; this measures each one's maximum residual, and its maximum between the points.
import { dataset, extent } from '@ridgeline/core';
import { tenPoints } from '@ridgeline/datasets';
import { type Measure, study } from '@ridgeline/pipelines';
import { kernelRidge, svr } from '@ridgeline/smoothers';

const grid = Array.from({ length: 901 }, (_, step) => [1 + step / 100]);
const settings = [
  ...[0.1, 1, 10].map((C) => ({ C, gamma: 5, epsilon: 0.05 })),
  ...[2, 8].map((gamma) => ({ C: 10, gamma, epsilon: 0.05 })),
  ...[0.1, 0.3, 0.5].map((epsilon) => ({ C: 10, gamma: 5, epsilon })),
];

const computeMaxResidual: Measure = ({ model, data }) =>
  Math.max(...model.predict(data.x).map((value, run) => Math.abs(value - data.y[run])));
const computeMaxPrediction: Measure = ({ model }) => extent(model.predict(grid))[1];

export default study({
  scenarios: { 'ten points': dataset({ x: tenPoints.x, y: tenPoints.responses.d }) },
  models: Object.fromEntries([
    ...[0.05, 0.1, 0.15, 1, 2, 5].map((gamma) => [
      `problem (10), gamma ${gamma}`,
      kernelRidge({ gamma, lambda: 0, scale: false }),
    ]),
    ...settings.map((options) => [
      `SVR, C ${options.C}, gamma ${options.gamma}, epsilon ${options.epsilon}`,
      svr(options),
    ]),
  ]),
  measures: {
    'worst miss': Object.assign(computeMaxResidual, { better: 'neither' as const }),
    highest: Object.assign(computeMaxPrediction, { better: 'neither' as const }),
  },
});
