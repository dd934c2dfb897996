import { RidgelineError } from '@ridgeline/core';
import { checkOptions, type OptionRule, readNumbers, rule } from '@ridgeline/core/internal';
import { Solver } from 'odex';
import { computeResponses, createInitialState, createRateFunction } from './kinetics.js';

export interface MmaBatch {
  /** The initiator at the start, in mol/m3: 15 to 25. */
  readonly I0: number;
  /** The temperature, in K: 333 to 353. */
  readonly T: number;
  /** When to measure, in minutes and in any order: 0.001 to 600. */
  readonly t: ArrayLike<number>;
}

/** The fraction of monomer converted, and the number- and weight-average molar masses in g/mol. */
export type MmaResponse = 'conversion' | 'Mn' | 'Mw';

/** Each response at each of the requested times. */
export type MmaTrajectory = Readonly<Record<MmaResponse, Float64Array>>;

function createRangeRule(min: number, max: number, unit: string): OptionRule {
  return rule.number(
    `from ${min} to ${max} ${unit}, the range in which the model holds`,
    (value) => value >= min && value <= max,
  );
}

/** The gel and glass constants are fits to these conditions. At time 0 there are no chains. */
export const BATCH_RULES: Readonly<Record<keyof MmaBatch, OptionRule>> = {
  I0: createRangeRule(15, 25, 'mol/m3'),
  T: createRangeRule(333, 353, 'K'),
  t: createRangeRule(0.001, 600, 'minutes'),
};

/**
 * Simulates a batch polymerisation of methyl methacrylate, with its gel and glass effects.
 *
 * @param batch - The conditions and the measurement times.
 * @returns Each response at each time, in the order of `batch.t`.
 * @throws `RidgelineError` with code `invalid-option` for a condition outside the model's range,
 *   `invalid-data` for a time that is not finite, or `not-converged` if the solver stops early.
 * @example
 * ```ts
 * import { simulateMma } from '@ridgeline/datasets';
 *
 * console.log(simulateMma({ I0: 20, T: 343, t: [10, 60] }).conversion);
 * ```
 */
export function simulateMma(batch: MmaBatch): MmaTrajectory {
  checkOptions('simulateMma', batch, {
    I0: rule.required(BATCH_RULES.I0),
    T: rule.required(BATCH_RULES.T),
    t: rule.required({ ...rule.object, expected: 'a list of times' }),
  });
  const times = readNumbers(batch.t, 't', batch.t.length);
  const invalidIndex = times.findIndex((time) => !BATCH_RULES.t.accepts(time));
  if (invalidIndex >= 0) {
    throw new RidgelineError(
      'invalid-option',
      `simulateMma: t must be ${BATCH_RULES.t.expected}, but entry ${invalidIndex + 1} is ${times[invalidIndex]}.`,
    );
  }
  const [conversion, Mn, Mw] = [0, 1, 2].map(() => new Float64Array(times.length));
  integrateKinetics(batch, times, (index, state) => {
    ({ conversion: conversion[index], Mn: Mn[index], Mw: Mw[index] } = computeResponses(state));
  });
  return { conversion, Mn, Mw };
}

/** Integrates once for all `times`, using the solver's dense output. */
function integrateKinetics(
  { I0, T }: MmaBatch,
  times: Float64Array,
  recordState: (index: number, state: number[]) => void,
): void {
  if (times.length === 0) return;
  const order = Array.from(times.keys()).sort((a, b) => times[a] - times[b]);
  const initiator = I0 / 1000;
  const start = createInitialState(initiator);
  const computeRates = createRateFunction(initiator, T);

  // The equations are mildly stiff, and a fixed step gives wrong results with no error. Radical
  // concentrations are about 1e-8 mol/L, so only the relative tolerance is effective.
  const solver = new Solver(start.length);
  solver.relativeTolerance = 1e-9;
  solver.absoluteTolerance = 1e-20;
  solver.maxSteps = 1_000_000;
  solver.denseOutput = true;

  let next = 0;
  // Integration extends past the last time, so that rounding cannot exclude that time.
  const end = times[order[order.length - 1]] + 1;
  solver.solve(
    (_, state) => computeRates(state),
    0,
    start,
    end,
    (_step, _from, to, _state, interpolate) => {
      for (; interpolate && next < order.length && times[order[next]] <= to; next++) {
        const time = times[order[next]];
        recordState(
          order[next],
          start.map((_, component) => interpolate(component, time)),
        );
      }
      return next < order.length;
    },
  );
  if (next === order.length) return;
  throw new RidgelineError(
    'not-converged',
    `simulateMma: the solver did not reach t = ${times[order[next]]} at I0 = ${I0} and T = ${T}. Ask for earlier times.`,
  );
}
