import { pointAdaptiveBandwidth } from '@ridgeline/bandwidth-selectors';
import { dataset, pressStarStar } from '@ridgeline/core';
import { centralComposite } from '@ridgeline/designs';
import { geneticAlgorithm } from '@ridgeline/optimizers';
import { llr } from '@ridgeline/smoothers';
import type { Benchmark } from '../benchmark.js';
import { createCriterionLoss, createTuningCall } from '../features/selectors.js';
import { withReferenceAssessor } from '../literal-llr.js';
import { NOISE } from '../model-job.js';
import { evaluateWave } from '../simulate.js';

export const benchmarks: Benchmark[] = [
  {
    name: 'llr: PAB tuned by the genetic algorithm, 17 runs, 3 inputs',
    target: 20,
    // Both sides follow the same search path until rounding errors make them diverge.
    lossTolerance: 0.01,
    prepare(rng) {
      const factors = { a: [0, 1], b: [0, 1], c: [0, 1] } as const;
      const { runs } = centralComposite({ factors, centre: 3, alpha: 'inscribed' });
      const y = runs.map(({ a, b, c }) => rng.normal(evaluateWave([a, b, c]), NOISE));
      const data = dataset({ x: runs, y });
      // One start on each side. The default's thirty would take the literal form minutes.
      const selector = pointAdaptiveBandwidth({ optimizer: geneticAlgorithm(), starts: 1 });
      return {
        run: createTuningCall(llr({ bandwidths: selector }), data),
        loss: createCriterionLoss(pressStarStar, data),
        alternatives: [
          {
            name: 'the literal form on ml-matrix',
            run: createTuningCall(llr({ bandwidths: withReferenceAssessor(selector) }), data),
          },
        ],
      };
    },
  },
];
