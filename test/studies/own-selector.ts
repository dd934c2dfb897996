// A user's study, which the tests copy outside the checkout. Its selector is random, and slow enough to interrupt.
import { type BandwidthSelector, dataset, rngOf } from '@ridgeline/core';
import { study } from '@ridgeline/pipelines';
import { llr, ols } from '@ridgeline/smoothers';

const randomBandwidth: BandwidthSelector = {
  name: 'random',
  select(_, context) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 15);
    return rngOf(context).uniform(0.1, 0.3);
  },
};

const x = Array.from({ length: 20 }, (_, run) => [run / 19]);
const truth = ([u]: number[]) => 3 * Math.sin(6 * u);

export default study({
  scenarios: {
    quiet: (rng) => ({ data: dataset({ x, y: x.map((p) => rng.normal(truth(p), 0.1)) }), truth }),
    '=noisy, "very"': (rng) => ({
      data: dataset({ x, y: x.map((p) => rng.normal(truth(p))) }),
      truth,
    }),
  },
  models: { quadratic: ols(), mine: llr({ bandwidths: randomBandwidth }) },
  replicates: 100,
  seed: 7,
});
