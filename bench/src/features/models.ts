import { namedModel } from '@ridgeline/analysis';
import { fixedBandwidth } from '@ridgeline/bandwidth-selectors';
import type { Regressor } from '@ridgeline/core';
import { knn, leaveOneOutMetric, lmnnr, radian } from '@ridgeline/metric-learning';
import { geneticAlgorithm, gradientDescent, hillClimb } from '@ridgeline/optimizers';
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
import type { Peer } from '../benchmark.js';
import { CUBIC, type Feature, LINEAR, PAIRS, SMALL_ROW_COUNT } from '../feature.js';
import { type Alternative, createModelJob, INPUTS } from '../model-job.js';

interface ModelFeature extends Omit<Feature, 'draw'> {
  readonly regressor: Regressor;
  readonly alternatives: (rows: number) => Alternative[];
}

const PREDICT = 'predict 1,000';
const FIT = ['fit', PREDICT];
const TUNE = ['tune and fit', PREDICT];
/** Its predictions are timed where its parameters are given. */
const TUNE_ONLY = ['tune and fit'];

const createPeer = (name: string, script: string, parameters: Peer['parameters'] = {}): Peer => ({
  name,
  script,
  parameters,
});
const createScikitPeer = (name: string, parameters?: Peer['parameters']): Peer =>
  createPeer(name, 'sklearn-models.py', { model: name, ...parameters });
const createKnnBaseline = (): Alternative[] => [{ name: 'knn, k = 3', regressor: knn({ k: 3 }) }];

const BANDWIDTH = 0.4;
const SVR = { C: 10, gamma: 0.3, epsilon: 0.1 };
const SVR_GRID = { C: [1, 10, 100], gamma: [0.03, 0.1, 0.3], epsilon: 0.1 };
const RIDGE = { gamma: 0.3, lambda: 0.1 };
const RIDGE_GRID = { gamma: [0.03, 0.1, 0.3], lambda: [0.001, 0.01, 0.1] };
const NETWORK = { hidden: 8, penalty: 0.01, iterations: 100, members: 1 };
const NETWORK_GRID = { ...NETWORK, penalty: [0.01, 0.1, 1] };

const shortGeneticAlgorithm = geneticAlgorithm({ population: 3, generations: 1, polish: false });
const shortHillClimb = hillClimb({ starts: 1, iterations: 2, candidates: 2 });

/** The papers' objectives do not measure prediction, and docs/metric-learning.md says what that costs. */
const PAPER_LEARNER = {
  stages: TUNE,
  lossTolerance: 1,
  sizes: [15, 500, 2000],
  scalingSize: 200,
  growth: LINEAR,
  alternatives: createKnnBaseline,
};

const MODELS: readonly ModelFeature[] = [
  {
    name: 'ols: a quadratic',
    regressor: ols({ terms: 'quadratic' }),
    stages: FIT,
    target: 2,
    tolerance: 1e-8,
    sizes: [15, 500, 100_000],
    scalingSize: 100_000,
    growth: LINEAR,
    alternatives: () => [createPeer('R lm.fit', 'r-quadratic.R')],
  },
  {
    name: 'llr: a given bandwidth',
    regressor: llr({ bandwidths: fixedBandwidth({ b: BANDWIDTH }) }),
    stages: FIT,
    target: 2,
    tolerance: 1e-6,
    sizes: [15, 500, 5000],
    scalingSize: 2000,
    growth: LINEAR,
    alternatives: () => [createPeer('np::npreg', 'np-regression.R', { b: BANDWIDTH })],
  },
  {
    name: 'kriging: the default',
    regressor: kriging(),
    stages: TUNE,
    target: 2,
    lossTolerance: 0.1,
    sizes: [15, 500, 1000],
    scalingSize: 100,
    growth: CUBIC,
    alternatives: () => [createScikitPeer('GaussianProcessRegressor')],
  },
  {
    name: 'gam: three cr smooths by REML',
    regressor: gam(),
    stages: TUNE,
    target: 2,
    // `bam` rounds its inputs, so its fit differs a little and may have the lower loss by chance.
    lossTolerance: 0.01,
    sizes: [15, 500, 100_000],
    scalingSize: 100_000,
    growth: LINEAR,
    alternatives(rows) {
      // The basis that our default takes, which leaves a quarter of the runs for the error.
      const k = Math.min(10, 1 + Math.floor((0.75 * rows - 1) / INPUTS));
      const discrete = rows >= SMALL_ROW_COUNT;
      return [createPeer(discrete ? 'mgcv::bam' : 'mgcv::gam', 'mgcv-stages.R', { k, discrete })];
    },
  },
  {
    name: 'svr: given parameters',
    regressor: svr(SVR),
    stages: FIT,
    target: 2,
    // Each side stops within LIBSVM's tolerance of one solution.
    tolerance: 0.02,
    // suites/svr.ts has the larger ones.
    sizes: [15, 500],
    scalingSize: 1000,
    // Kernel rows are cached, up to 200 MB.
    growth: { time: 2, memory: 2 },
    alternatives: () => [
      createScikitPeer('SVR', SVR),
      createPeer('e1071::svm', 'e1071-svr.R', SVR),
    ],
  },
  {
    name: 'svr: a 3 x 3 search, 5 folds',
    regressor: svr(SVR_GRID),
    shortRegressor: svr({ ...SVR, C: [1, 10], folds: 2 }),
    stages: TUNE_ONLY,
    target: 2,
    // The sides draw different folds.
    lossTolerance: 0.1,
    smallSizeLossTolerance: 0.25,
    sizes: [15, 500, 1000],
    scalingSize: 200,
    growth: { time: 2, memory: 2 },
    alternatives: () => [createScikitPeer('SVR', SVR_GRID)],
  },
  {
    name: 'kernelRidge: given parameters',
    regressor: kernelRidge(RIDGE),
    stages: FIT,
    target: 2,
    // The peer's intercept is the mean, and ours is fitted.
    lossTolerance: 0.05,
    sizes: [15, 500, 3000],
    scalingSize: 300,
    growth: CUBIC,
    alternatives: () => [createScikitPeer('KernelRidge', RIDGE)],
  },
  {
    name: 'kernelRidge: a 3 x 3 search',
    regressor: kernelRidge(RIDGE_GRID),
    shortRegressor: kernelRidge({ ...RIDGE, lambda: RIDGE_GRID.lambda }),
    stages: TUNE_ONLY,
    target: 2,
    // We leave one run out, and the peer a fifth of them.
    lossTolerance: 0.1,
    smallSizeLossTolerance: 0.25,
    sizes: [15, 500, 1500],
    scalingSize: 150,
    growth: CUBIC,
    alternatives: () => [createScikitPeer('KernelRidge', RIDGE_GRID)],
  },
  {
    name: 'network: 8 units, 100 steps',
    regressor: network(NETWORK),
    shortRegressor: network({ ...NETWORK, hidden: 2, iterations: 5 }),
    stages: FIT,
    target: 2,
    // The sides have different random starts.
    lossTolerance: 0.25,
    sizes: [15, 500, 20_000],
    scalingSize: 2000,
    growth: LINEAR,
    alternatives: () => [
      createScikitPeer('MLPRegressor', NETWORK),
      createPeer('nnet', 'nnet.R', NETWORK),
    ],
  },
  {
    name: 'network: a search of 3 penalties',
    regressor: network(NETWORK_GRID),
    shortRegressor: network({ ...NETWORK, hidden: 2, iterations: 2, penalty: [0.1, 1] }),
    stages: TUNE_ONLY,
    target: 2,
    lossTolerance: 0.25,
    sizes: [15, 500, 5000],
    scalingSize: 1000,
    growth: LINEAR,
    alternatives: (rows) => [
      createPeer('nnet', 'nnet.R', NETWORK_GRID),
      ...(rows < SMALL_ROW_COUNT ? [] : [createScikitPeer('MLPRegressor', NETWORK_GRID)]),
    ],
  },
  {
    name: 'modelRobust: a quadratic and tuned FB',
    regressor: namedModel('model-robust'),
    shortRegressor: modelRobust({
      smoother: llr({ bandwidths: fixedBandwidth({ b: 1 }) }),
      terms: 'linear',
    }),
    stages: TUNE,
    smallSizeLossTolerance: 0.1,
    sizes: [15, 500, 2000],
    scalingSize: 200,
    growth: PAIRS,
    alternatives: () => [{ name: 'quadratic ols', regressor: ols({ terms: 'quadratic' }) }],
  },
  {
    name: 'knn: k = 5',
    regressor: knn({ k: 5, weights: 'uniform' }),
    stages: FIT,
    target: 2,
    tolerance: 1e-9,
    sizes: [15, 500, 500_000],
    scalingSize: 50_000,
    growth: LINEAR,
    alternatives: () => [createPeer('SciPy KDTree', 'scipy-knn.py', { k: 5 })],
  },
  {
    name: 'knn: k by leave-one-out',
    regressor: knn({ weights: 'uniform' }),
    stages: TUNE_ONLY,
    target: 2,
    tolerance: 1e-9,
    sizes: [15, 500, 5000],
    scalingSize: 500,
    growth: LINEAR,
    alternatives: () => [createPeer('SciPy KDTree', 'scipy-knn.py', { k: null })],
  },
  {
    ...PAPER_LEARNER,
    name: 'lmnnr: by the genetic algorithm',
    regressor: namedModel('lmnnr-ea'),
    shortRegressor: lmnnr({ optimizer: shortGeneticAlgorithm }),
  },
  {
    ...PAPER_LEARNER,
    name: 'lmnnr: by gradient descent',
    regressor: namedModel('lmnnr-agd'),
    shortRegressor: lmnnr({ optimizer: gradientDescent({ iterations: 1 }), placement: 'learned' }),
    stages: TUNE_ONLY,
  },
  {
    ...PAPER_LEARNER,
    name: 'radian: by hill climbing',
    regressor: namedModel('radian'),
    shortRegressor: radian({ optimizer: shortHillClimb }),
  },
  {
    name: 'leaveOneOutMetric: by hill climbing',
    regressor: leaveOneOutMetric({ optimizer: hillClimb() }),
    shortRegressor: leaveOneOutMetric({ optimizer: shortHillClimb }),
    stages: TUNE,
    smallSizeLossTolerance: 0.25,
    sizes: [15, 500, 2000],
    scalingSize: 200,
    growth: LINEAR,
    alternatives: createKnnBaseline,
  },
];

export const models: Feature[] = MODELS.map(({ regressor, alternatives, ...feature }) => ({
  shortRegressor: regressor,
  ...feature,
  draw: (rng, rows) => createModelJob(rng, rows, regressor, alternatives(rows)),
}));
