import type { NextRuns } from '../result.js';

/** For each kind of next run: the `label` of one run, the `purpose` as a noun phrase, and `advice` in sentences. */
export const NEXT_RUN_WORDING: Readonly<
  Record<NextRuns['kind'], Readonly<Record<'label' | 'purpose' | 'advice', string>>>
> = {
  axial: {
    label: 'Axial',
    purpose: 'runs to estimate curvature',
    advice: 'The runs so far cannot show curvature. The axial runs will.',
  },
  path: {
    label: 'Path',
    purpose: 'runs towards better results, beyond the tested region',
    advice:
      'The path leads on beyond the tested region, so its predictions are rough. Follow it in order, and stop when the results stop improving.',
  },
  improvement: {
    label: 'Explore',
    purpose: 'the most informative new runs',
    advice:
      'To look for something better, make the exploring runs: they have the greatest expected improvement.',
  },
};
