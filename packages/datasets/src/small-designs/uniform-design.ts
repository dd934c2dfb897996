import type { Experiment } from '../experiments.js';

const LEVELS = Array.from({ length: 16 }, (_, run) => run + 1);

/**
 * The 16-run uniform design of a wear test on a laser-clad layer: load in MPa, velocity in m/s. Run
 * i has load level i and velocity level 10 i mod 17, the one lattice that gives the neighbours named
 * in the paper. Equal steps of velocity are assumed. The measurements could not be found.
 */
export const uniformDesign16: {
  readonly source: string;
  readonly x: Readonly<Record<'load' | 'velocity', readonly number[]>>;
} = {
  source:
    'Rebuilt from the text of "The Validity Analysis of Regression: Combining Uniform Experiment Design with Nonlinear Regression"',
  x: {
    load: LEVELS,
    velocity: LEVELS.map((level) => (240 + 242 * (((10 * level) % 17) - 1)) / 1000),
  },
};

/** A synthetic response on that design, for examples. It says nothing about any real material. */
export const syntheticWear: Experiment<'syntheticWear'> = {
  source:
    'Synthetic, not measured: 2 + 0.3 load velocity exp(-load velocity / 30), with no noise, on uniformDesign16',
  x: uniformDesign16.x,
  responses: {
    syntheticWear: LEVELS.map((load, run) => {
      const duty = load * uniformDesign16.x.velocity[run];
      return 2 + 0.3 * duty * Math.exp(-duty / 30);
    }),
  },
  goals: [{ kind: 'minimize', response: 'syntheticWear' }],
};
