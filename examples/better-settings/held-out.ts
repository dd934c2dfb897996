// The held-out test surfaces. No default may be tuned on them.
import { computeArrheniusRate, evaluateGaussian, evaluateLogistic, type Kinds } from './shapes.js';

const { exp, log, sin, cos, sqrt, hypot, PI } = Math;

/** Hill's curve, which is 0.5 at `halfLevel`. */
const evaluateHill = (level: number, halfLevel: number, power: number): number =>
  1 / (1 + (halfLevel / level) ** power);

export const HELD_OUT: Kinds = {
  quadratic: [
    ['bowl', 2, ([a, b]) => 2 * (a - 0.35) ** 2 + 3 * (b - 0.6) ** 2 + 1.2 * (a - 0.5) * b],
    ['level ridge', 3, ([a, b, c]) => 0.3 * a - 3 * (a + b - 1.1) ** 2 - 2 * (c - 0.4) ** 2],
    [
      'tilted saddle',
      4,
      ([a, b, c, d]) =>
        1.5 * (a - 0.3) ** 2 - 2 * (b - 0.45) ** 2 - 2.5 * (c - 0.65) ** 2 + b * d - 0.8 * a * c,
    ],
    [
      'cap',
      5,
      ([a, b, c, d, e]) =>
        0.6 * e -
        2 * (a - 0.6) ** 2 -
        3 * (b - 0.4) ** 2 -
        (c - a) ** 2 -
        1.5 * (d - 0.3 - 0.3 * b) ** 2 -
        0.5 * e * e,
    ],
  ],
  kinetics: [
    [
      'exothermic equilibrium',
      2,
      ([temperature, time]) => {
        const [forward, back] = [
          0.6 * computeArrheniusRate(8000, temperature),
          0.2 * computeArrheniusRate(17000, temperature),
        ];
        return (forward / (forward + back)) * (1 - exp(-(forward + back) * (0.5 + 3 * time)));
      },
    ],
    [
      'parallel reactions',
      3,
      ([temperature, time, excess]) => {
        const reagent = 0.3 + 2 * excess;
        const desiredRate = computeArrheniusRate(7000, temperature) * reagent;
        const totalRate =
          desiredRate + 0.3 * computeArrheniusRate(12000, temperature) * reagent ** 2;
        return (desiredRate / totalRate) * (1 - exp(-totalRate * (0.3 + 2 * time)));
      },
    ],
    [
      'fermentation',
      4,
      ([sugar, temperature, acidity, air]) => {
        const temperatureEffect = (0.2 + temperature) ** 2 * (1 - exp(4 * (temperature - 1.05)));
        const food = evaluateHill(0.1 + sugar, 0.2, 1) * (1 - 0.6 * sugar ** 2);
        return (
          food *
          temperatureEffect *
          evaluateGaussian(acidity - 0.45, 0.4) *
          evaluateHill(0.1 + air, 0.25, 1)
        );
      },
    ],
    [
      'ageing catalyst',
      6,
      ([temperature, time, load, hydrogen, water, stirring]) => {
        const decay =
          (0.4 * computeArrheniusRate(14000, temperature) * (0.6 + water)) / (0.5 + hydrogen);
        const exposure = (1 - exp(-decay * (0.5 + 3 * time))) / decay;
        const speed =
          computeArrheniusRate(7000, temperature) *
          (0.3 + load) *
          evaluateHill(0.2 + stirring, 0.3, 1);
        return 1 - exp(-1.5 * speed * exposure) - 0.2 * load - 0.15 * hydrogen ** 2 - 0.1 * time;
      },
    ],
  ],
  ridge: [
    [
      'dose ridge',
      2,
      ([a, b]) => evaluateGaussian(log((0.3 + a) * (0.3 + b)) + 0.5, 0.55) + 0.25 * a,
    ],
    [
      'arc',
      3,
      ([a, b, c]) =>
        evaluateGaussian(hypot(a, b) - 0.75, 0.28) * (1 + 0.5 * b) - (c - 0.3 - 0.3 * a) ** 2,
    ],
    [
      'ratio ridge',
      4,
      ([a, b, c, d]) =>
        (1 + 0.5 * b + 0.3 * c) / (1 + 2 * log((0.25 + a) / (0.4 + b)) ** 2) - (d - 0.65) ** 2,
    ],
    [
      'rising ridge',
      6,
      ([a, b, c, d, e, f]) =>
        evaluateGaussian(a + b - c - 0.6, 0.5) * (1 + 0.5 * sin(2.4 * d) + 0.3 * c) -
        (e - 0.5 * f - 0.2) ** 2,
    ],
  ],
  plateau: [
    [
      'cliff',
      2,
      ([a, b]) => evaluateLogistic(9 * (1.25 - a - 0.7 * b)) * (1 - 0.7 * exp(-4 * a)) + 0.1 * b,
    ],
    [
      'limiting nutrient',
      3,
      ([a, b, c]) =>
        ((0.1 + 2 * a) ** -3 + (0.2 + 1.6 * b) ** -3 + (0.3 + 2 * c) ** -3 + 1) ** (-1 / 3) -
        0.15 * (a + b + c),
    ],
    [
      'cooperative binding',
      4,
      ([a, b, c, d]) =>
        evaluateHill(0.1 + a + 0.4 * b, 0.45, 4) * evaluateHill(0.2 + c, 0.25, 2) -
        0.2 * a -
        0.5 * (d - 0.55) ** 2 -
        0.2 * c * c,
    ],
    [
      'process window',
      5,
      ([a, b, c, d, e]) =>
        evaluateLogistic(5 - 14 * (a - 0.6) ** 2 - 10 * (b - 0.35) ** 2 - 4 * (1 - c) - 2 * d) -
        0.1 * c -
        0.3 * (e - 0.45) ** 2,
    ],
  ],
  peak: [
    [
      'tilted bell',
      2,
      ([a, b]) => evaluateGaussian(a + b - 0.95, 0.4) * evaluateGaussian(a - b + 0.3, 0.25),
    ],
    [
      'cone',
      3,
      ([a, b, c]) => -sqrt(0.02 + (a - 0.3) ** 2 + 1.5 * (b - 0.62) ** 2 + 0.7 * (c - 0.66) ** 2),
    ],
    [
      'peak on a slope',
      5,
      ([a, b, c, d, e]) =>
        evaluateGaussian(hypot(a - 0.65, b - 0.3, 0.8 * (c - 0.4), 0.6 * (d - 0.7)), 0.32) +
        0.2 * (e - a),
    ],
    [
      'lopsided peak',
      6,
      (point) =>
        [0.65, 0.35, 0.6, 0.4, 0.7, 0.55].reduce((product, best, index) => {
          const fraction = 0.1 + 0.8 * point[index];
          const power = 3 - 0.4 * index;
          return product * (2 * fraction ** best * (1 - fraction) ** (1 - best)) ** power;
        }, 1),
    ],
  ],
  inert: [
    [
      'camel, 2 of 3',
      3,
      ([a, , c]) => {
        const [u, v] = [2.4 * a - 1, 2 * c - 0.9];
        return -(2 * u ** 2 - 1.05 * u ** 4 + u ** 6 / 6 + u * v + v ** 2);
      },
    ],
    ['pulse, 2 of 4', 4, ([, b, , d]) => (0.1 + b) * exp(-3 * b * (0.6 + d)) * sin(0.5 + 2 * d)],
    [
      'swell, 3 of 5',
      5,
      ([a, , c, , e]) => sin(PI * a ** 1.5) * (1 + 0.5 * c) + 0.6 * cos(4 * (e - 0.35)),
    ],
    [
      'two hills, 3 of 6',
      6,
      ([a, b, , , e]) =>
        evaluateGaussian(hypot(a - 0.3, b - 0.65, e - 0.6), 0.3) +
        0.5 * evaluateGaussian(hypot(a - 0.8, b - 0.25, e - 0.3), 0.3),
    ],
  ],
};
