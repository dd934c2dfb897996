import { type BandwidthSelector, type Criterion, pressStarStar } from '@ridgeline/core';

/** In descending order, so that a tie selects the wider bandwidth. */
const MULTIPLES = [32, 8, 4, 3, 2, 1.4, 1, 0.7, 0.5];

/** Each run's bandwidth is a multiple of its distance to the nearest other settings. */
export function neighbourBandwidth(criterion: Criterion = pressStarStar): BandwidthSelector {
  return {
    name: 'neighbour',
    select({ points, assess }) {
      const nearestDistances = points.map((point) =>
        Math.min(...points.map((other) => computeDistance(point, other) || Infinity)),
      );
      const trials = MULTIPLES.map((multiple) => {
        const bandwidths = points.map((point, run) =>
          point.map(() => multiple * nearestDistances[run]),
        );
        return { bandwidths, score: criterion.score(assess(bandwidths)) };
      });
      return trials.reduce((best, trial) => (trial.score < best.score ? trial : best)).bandwidths;
    },
  };
}

function computeDistance(first: number[], second: number[]): number {
  return Math.hypot(...first.map((value, input) => value - second[input]));
}
