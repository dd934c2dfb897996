import { perInputBandwidth } from '@ridgeline/bandwidth-selectors';
import { dataset } from '@ridgeline/core';
import { computeCoding, encodeColumns } from '@ridgeline/core/internal';
import { quasiNewton } from '@ridgeline/optimizers';
import { llr } from '@ridgeline/smoothers';
import type { Benchmark } from '../benchmark.js';
import { simulateRuns } from '../simulate.js';

export const benchmarks: Benchmark[] = [
  {
    name: 'llr: per-input bandwidths, 500 rows, 2 inputs',
    target: 10,
    lossTolerance: 1e-8,
    prepare(rng) {
      const evaluateSurface = ([a, b]: number[]): number => Math.sin(6 * a) + 2 * b * b;
      const { x, y } = simulateRuns(rng, evaluateSurface, { rows: 500, inputs: 2, noise: 0.3 });
      const data = dataset({ x, y });
      const tuned = llr({ bandwidths: perInputBandwidth({ optimizer: quasiNewton() }) });
      return {
        run: () => [tuned.fit(data).bandwidths].flat(2),
        // np's cv.ls score: the mean squared leave-one-out error.
        loss(b) {
          const given = llr({ bandwidths: perInputBandwidth({ b: Array.from(b) }) });
          return (given.fit(data).summary().press ?? Infinity) / data.n;
        },
        arrays: { x: encodeColumns(computeCoding(data.columns), data.columns), y },
        alternatives: [{ name: 'np', script: 'np-bandwidths.R' }],
      };
    },
  },
];
