// "Regression Methods Based on Nearest Neighbors with Adaptive Distance Metrics Applied to a
// Polymerization Process", Tables 1 and 4: its three learners with setting 2 (one trial each, not
// the best of ten), beside plain kNN and its random-forest baseline. The data are simulated by us.
import {
  fitAcrossBlocks,
  type Points,
  type Regressor,
  RidgelineError,
  readPoints,
  rngOf,
  summarize,
  toRows,
} from '@ridgeline/core';
import { mmaDataset } from '@ridgeline/datasets';
import { knn, lmnnr, radian } from '@ridgeline/metric-learning';
import { geneticAlgorithm, gradientDescent, hillClimb } from '@ridgeline/optimizers';
import { heldOutError, inverted, kFold, study } from '@ridgeline/pipelines';
import { RandomForestRegression } from 'ml-random-forest';

/** Any library's model becomes a regressor in a few lines. */
const randomForest: Regressor = {
  name: 'random forest',
  exempt: { rowOrder: 'The library draws its samples by row number.' },
  fit: (blockedData, context) =>
    fitAcrossBlocks(blockedData, (data) => {
      if (data.weights) throw new RidgelineError('unsupported', 'This forest takes no weights.');
      const seed = rngOf(context).integer(2 ** 31);
      const forest = new RandomForestRegression({
        nEstimators: 100,
        maxFeatures: 1,
        replacement: false,
        noOOB: true,
        seed,
      });
      forest.train(toRows(data.columns), [...data.y]);
      const predict = (x: Points): Float64Array =>
        Float64Array.from(forest.predict(toRows(readPoints(x, data.inputs).columns)));
      return {
        inputs: data.inputs,
        warnings: [],
        predict,
        summary: () => summarize({ data, fitted: () => predict(data.x) }),
      };
    }),
};

const paperOptions = { intact: 0, overshoot: 0, polish: false };

export default study({
  scenarios: {
    conversion: mmaDataset({ response: 'conversion' }),
    Mn: mmaDataset({ response: 'Mn' }),
    Mw: mmaDataset({ response: 'Mw' }),
  },
  models: {
    'LMNNR-EA': lmnnr({
      optimizer: geneticAlgorithm({ ...paperOptions, population: 30, generations: 100 }),
    }),
    'LMNNR-AGD': lmnnr({ optimizer: gradientDescent(), placement: 'learned' }),
    RADIAN: radian({
      optimizer: hillClimb({ starts: 10, iterations: 10, radius: 0.01, adaptive: false }),
    }),
    kNN: knn({ k: 3 }),
    'random forest': randomForest,
  },
  measures: {
    'r, 90-10': heldOutError({ figure: 'r', resampling: kFold() }),
    'r, 67-33': heldOutError({ figure: 'r', resampling: kFold({ folds: 3 }) }),
    'r, 10-90': heldOutError({ figure: 'r', resampling: inverted(kFold()) }),
  },
});
