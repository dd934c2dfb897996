// The surfaces on which the defaults of `kriging` may be chosen.
import { friedman1Surface } from '@ridgeline/datasets';
import {
  computeArrheniusRate,
  computeIntermediateYield,
  evaluateGaussian,
  evaluateLogistic,
  type Kinds,
} from './shapes.js';

const { exp, log, sin, cos, tanh, PI } = Math;

export const TUNING: Kinds = {
  quadratic: [
    ['hill', 2, ([a, b]) => a * b - 3 * (a - 0.55) ** 2 - 2 * (b - 0.3) ** 2],
    [
      'saddle',
      3,
      ([a, b, c]) => 2 * (a - 0.4) ** 2 - 3 * (b - 0.6) ** 2 - (c - 0.3) ** 2 + 1.5 * a * c - b,
    ],
    [
      'rising quadratic',
      4,
      ([a, b, c, d]) => a + b - 3 * (a - b) ** 2 - 2 * (c - 0.6) ** 2 - (d - 0.4) ** 2 + c * d,
    ],
    [
      'dome',
      6,
      ([a, b, c, d, e, f]) =>
        a * b -
        c * e -
        3 * (a - 0.4) ** 2 -
        2 * (b - 0.5) ** 2 -
        2 * (c - 0.7) ** 2 -
        (d - f) ** 2 -
        1.5 * (e - 0.6) ** 2 -
        (f - 0.35) ** 2,
    ],
  ],
  kinetics: [
    [
      'consecutive reactions',
      2,
      ([temperature, time]) =>
        computeIntermediateYield(
          computeArrheniusRate(9000, temperature),
          0.2 * computeArrheniusRate(14000, temperature),
          0.3 + 4 * time,
        ),
    ],
    [
      'enzyme',
      3,
      ([substrate, acidity, temperature]) => {
        const [level, pH] = [0.2 + 5 * substrate, 5 + 4 * acidity];
        const active =
          1 / (1 + 10 ** (5.8 - pH) + 10 ** (pH - 7.6)) / (1 + exp(8 * (temperature - 0.7)));
        return (level / (1 + level + level ** 2 / 4)) * active * exp(1.5 * temperature);
      },
    ],
    [
      'stirred tank',
      4,
      ([temperature, time, catalyst, feed]) => {
        const stay = 0.5 + 4 * time;
        const formationRate =
          stay * computeArrheniusRate(8000, temperature) * (0.3 + 1.5 * catalyst) * (0.5 + feed);
        const lost = stay * 0.15 * computeArrheniusRate(13000, temperature) * (0.5 + 2 * feed ** 2);
        return formationRate / ((1 + formationRate) * (1 + lost)) - 0.15 * catalyst ** 2;
      },
    ],
    [
      'catalytic batch',
      5,
      ([temperature, time, catalyst, pressure, stirring]) => {
        const adsorbed = (0.3 + 3 * pressure) / (1.3 + 3 * pressure) ** 2;
        const formationRate =
          5 *
          adsorbed *
          computeArrheniusRate(7000, temperature) *
          (0.4 + catalyst) *
          (1 - 0.6 * exp(-3 * stirring));
        return computeIntermediateYield(
          0.5 + formationRate,
          0.15 * computeArrheniusRate(9000, temperature) * (0.5 + catalyst),
          0.3 + 4 * time,
        );
      },
    ],
  ],
  ridge: [
    ['curved ridge', 2, ([a, b]) => evaluateGaussian(b - 0.25 - 0.6 * a * a, 0.2) * (1 + 0.6 * a)],
    [
      'banana',
      3,
      (point) => {
        const [a, b, c] = point.map((value) => 2.4 * value - 1);
        return -log(1 + 4 * (b - a * a) ** 2 + 4 * (c - b * b) ** 2 + (1 - a) ** 2 + (1 - b) ** 2);
      },
    ],
    [
      'diagonal ridge',
      4,
      ([a, b, c, d]) =>
        evaluateGaussian(a - b - 0.1, 0.3) *
        evaluateGaussian(c + d - 1.2, 0.5) *
        (1 + 0.4 * (a + b)),
    ],
    [
      'trade-off ridge',
      5,
      ([a, b, c, d, e]) =>
        (1 + 0.5 * d) / (1 + 3 * (a + 0.7 * b - 0.5 * c - 0.75) ** 2) -
        (e - 0.6) ** 2 -
        0.3 * (b - 0.3) ** 2,
    ],
  ],
  plateau: [
    [
      'two thresholds',
      2,
      ([a, b]) =>
        evaluateLogistic(10 * (a - 0.35)) * evaluateLogistic(8 * (b - 0.3)) - 0.1 * a - 0.1 * b,
    ],
    [
      'diminishing returns',
      3,
      ([a, b, c]) =>
        (1 - 0.9 * exp(-5 * a)) * (1 - 0.8 * exp(-4 * b)) * (1 - 0.6 * exp(-6 * c)) -
        0.12 * (a + b + c),
    ],
    [
      'mesa',
      4,
      ([a, b, c, d]) =>
        1 /
        (1 +
          (((a - 0.6) ** 2 + (b - 0.45) ** 2 + (c - 0.6) ** 2 + 0.5 * (d - 0.3) ** 2) / 0.25) ** 2),
    ],
    [
      'saturation',
      6,
      ([a, b, c, d, e, f]) =>
        tanh(2 * a + 1.5 * b + c + 0.5 * d - 1.6) -
        0.25 * (a + b) -
        (e - 0.4) ** 2 -
        0.5 * (f - c) ** 2,
    ],
  ],
  peak: [
    [
      'two peaks',
      2,
      ([a, b]) =>
        evaluateGaussian(a - 0.7, 0.18) * evaluateGaussian(b - 0.35, 0.22) +
        0.6 * evaluateGaussian(a - 0.25, 0.2) * evaluateGaussian(b - 0.7, 0.2),
    ],
    [
      'bell',
      3,
      ([a, b, c]) =>
        evaluateGaussian(a - 0.68, 0.25) *
        evaluateGaussian(b - 0.35, 0.3) *
        evaluateGaussian(c - 0.6 + 0.3 * (a - 0.68), 0.3),
    ],
    [
      'heavy-tailed peak',
      4,
      ([a, b, c, d]) =>
        1 /
        (1 + 8 * (a - 0.35) ** 2 + 5 * (b - 0.7) ** 2 + 4 * (c - 0.6) ** 2 + 2 * (d - 0.3) ** 2),
    ],
    [
      'skewed peak',
      5,
      (point) =>
        [0.25, 0.35, 0.45, 0.6, 0.3].reduce((product, best, index) => {
          const fraction = (point[index] + 0.1) / (best + 0.1);
          return product * fraction * exp(1 - fraction);
        }, 1),
    ],
  ],
  inert: [
    [
      'Branin, 2 of 3',
      3,
      ([a, b]) => {
        const [u, v] = [15 * a - 5, 15 * b];
        return (
          -((v - (5.1 * u * u) / (4 * PI * PI) + (5 * u) / PI - 6) ** 2) -
          10 * (1 - 1 / (8 * PI)) * cos(u)
        );
      },
    ],
    ['wave, 2 of 4', 4, ([a, , c]) => sin(4.5 * a) * (0.6 + c) + 0.5 * cos(4 * c - 1)],
    [
      'bell, 2 of 5',
      5,
      ([, b, , d]) => evaluateGaussian(b - 0.32, 0.25) * evaluateGaussian(d - 0.66, 0.3),
    ],
    ['Friedman, 5 of 6', 6, friedman1Surface],
  ],
};
