import { dataset } from '../dataset.js';
import { createRng } from '../random.js';
import type { Criterion } from '../strategies.js';
import { type FitFacts, type FitSummary, summarize } from '../summary.js';
import { createExperimentArbitrary, type Experiment } from './experiments.js';
import {
  assertCondition,
  assertUnchanged,
  type CheckOptions,
  type CheckReport,
  checkLaws,
  type Law,
} from './law.js';

/**
 * Tests a criterion against its laws, on synthetic fits.
 *
 * @param criterion - The strategy under test.
 * @param options - The seed and the number of trials. By default, 10 trials from seed 1.
 * @returns The status of each law. A failed law is reported, not thrown.
 * @throws {RidgelineError} `invalid-option` for an invalid option or an exemption that names no
 *   law; `unsupported` if the installed fast-check cannot run synchronously.
 * @example
 * ```ts
 * import { press } from '@ridgeline/core';
 * import { checkCriterion } from '@ridgeline/core/testing';
 *
 * const { laws } = checkCriterion(press, { trials: 2 });
 * for (const { name, status } of laws) console.log(name, status);
 * ```
 */
export function checkCriterion(criterion: Criterion, options: CheckOptions = {}): CheckReport {
  return checkLaws(criterion, LAWS, createExperimentArbitrary, options);
}

interface SyntheticFitOptions {
  /** The size of the residuals. */
  readonly error?: number;
  readonly leverage?: number;
  /** A factor on y, as from a change of units. */
  readonly unit?: number;
  readonly facts?: Partial<FitFacts>;
}

function createSyntheticFit(
  { x, y, seed }: Experiment,
  options: SyntheticFitOptions = {},
): FitSummary {
  const { error = 0.05, leverage = 0.2, unit = 1, facts } = options;
  const rng = createRng(seed);
  const data = dataset({ x, y: y.map((value) => value * unit) });
  const residuals = data.y.map(() => rng.normal(0, error * unit));
  return summarize({
    data,
    fitted: data.y.map((value, run) => value - residuals[run]),
    leverages: residuals.map(() => leverage),
    looResiduals: residuals.map((residual) => residual / (1 - Math.min(leverage, 0.9))),
    ...facts,
  });
}

function assertValidScore(score: number, description: string): void {
  assertCondition(score > -Infinity, `The score of ${description} is ${score}.`);
}

const LAWS: readonly Law<Criterion, Experiment>[] = [
  {
    name: 'finite',
    statement: 'An ordinary fit has a finite score.',
    verify(criterion, experiment) {
      const score = criterion.score(createSyntheticFit(experiment));
      assertCondition(Number.isFinite(score), `The score is ${score}.`);
    },
  },
  {
    name: 'rejectsDegenerate',
    statement: 'A degenerate fit scores Infinity.',
    verify(criterion, experiment) {
      const score = criterion.score(
        createSyntheticFit(experiment, { facts: { degenerate: true } }),
      );
      assertCondition(score === Infinity, `The score is ${score}.`);
    },
  },
  {
    name: 'undefinedFigures',
    statement: 'A fit with undefined statistics never scores NaN or -Infinity.',
    verify(criterion, experiment) {
      const facts = { leverages: undefined, looResiduals: undefined };
      assertValidScore(
        criterion.score(createSyntheticFit(experiment, { facts })),
        'a fit with no leverages',
      );
      const interpolating = createSyntheticFit(experiment, { error: 0, leverage: 1 });
      assertValidScore(criterion.score(interpolating), 'a fit through every run');
    },
  },
  {
    name: 'prefersSmallerErrors',
    statement:
      'Of two fits that differ only in the size of their errors, the smaller errors score no worse.',
    verify(criterion, experiment) {
      const [smallErrorScore, largeErrorScore] = [0.02, 0.05].map((error) =>
        criterion.score(createSyntheticFit(experiment, { error })),
      );
      assertCondition(
        smallErrorScore <= largeErrorScore,
        `The fit with smaller errors scores ${smallErrorScore} and the other ${largeErrorScore}.`,
      );
    },
  },
  {
    name: 'responseScale',
    statement: 'Scaling y does not change which of two fits is better.',
    verify(criterion, experiment) {
      const isFlexibleFitPreferred = (unit: number): boolean =>
        criterion.score(createSyntheticFit(experiment, { unit, error: 0.04, leverage: 0.3 })) <
        criterion.score(createSyntheticFit(experiment, { unit, error: 0.05, leverage: 0.2 }));
      assertCondition(
        isFlexibleFitPreferred(1e-3) === isFlexibleFitPreferred(1e3),
        'The better of two fits changed with the units of y.',
      );
    },
  },
  {
    name: 'noMutation',
    statement: 'Scoring does not mutate the fit.',
    verify(criterion, experiment) {
      const fit = createSyntheticFit(experiment);
      assertUnchanged([fit.fitted, fit.leverages, fit.looResiduals], 'The fit', () => {
        criterion.score(fit);
      });
    },
  },
  {
    name: 'repeatable',
    statement: 'The same fit always has the same score.',
    verify(criterion, experiment) {
      const [first, second] = [1, 2].map(() => criterion.score(createSyntheticFit(experiment)));
      assertCondition(first === second, `One fit scored ${first}, then ${second}.`);
    },
  },
];
