import type { Experiment } from '../experiments.js';

/** Ten points on one input, uncoded, that show what the parameters of a kernel do. There is no goal. */
export const tenPoints: Experiment<'d'> = {
  source:
    'Section III of I. Kocsis and T. Mankovits (2013), "Application of non-parametric regression in engineering optimization"',
  x: { t: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] },
  responses: { d: [16, 19, 9, 16, 25, 10, 5, 4, 24, 20] },
  goals: [],
};
