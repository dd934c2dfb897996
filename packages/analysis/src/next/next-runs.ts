import { type Domain, extent, type Goal, type Model } from '@ridgeline/core';
import { zipObject } from '@ridgeline/core/internal';
import { axialRuns } from '@ridgeline/designs';
import type { Limits } from '@ridgeline/domain';
import type { Runs } from '../columns/runs.js';
import { computeExpectedRange, type FittedResponse } from '../response.js';
import type { Interval, NextRuns } from '../result.js';
import { selectByExpectedImprovement } from './improvement.js';
import { type SearchBounds, traceSteepestAscent } from './path.js';

interface PlanningProblem {
  readonly runs: Runs;
  readonly responses: readonly FittedResponse[];
  /** For each response, a model that has standard errors, if there is one. */
  readonly uncertaintyModels: readonly Model[];
  readonly goals: readonly Goal[];
  readonly domain: Domain;
  /** Points spread over the domain. */
  readonly survey: readonly number[][];
  readonly limits: Limits;
  readonly settings: Readonly<Record<string, number>>;
  readonly met: boolean;
  readonly onEdge: boolean;
}

const NEW_RUN_COUNT = 3;

export function planNextRuns(problem: PlanningProblem): NextRuns {
  const { responses, goals, settings, met } = problem;
  const names = responses.map(({ response }) => response);
  const { kind, runs } = planExploration(problem);
  const computeIntervals = (): (Interval | null)[] =>
    responses.map(
      (response, index) =>
        computeExpectedRange(response, goals[index], settings, NEW_RUN_COUNT).run,
    );
  return {
    confirmation: met
      ? { runs: NEW_RUN_COUNT, intervals: zipObject(names, computeIntervals()) }
      : null,
    kind,
    runs: runs.map((runSettings) => ({
      settings: runSettings,
      predicted: zipObject(
        names,
        responses.map(({ model }) => model.predict([runSettings])[0]),
      ),
    })),
  };
}

function planExploration(problem: PlanningProblem): {
  kind: NextRuns['kind'];
  runs: Record<string, number>[];
} {
  const { runs, responses, uncertaintyModels, goals, settings, onEdge } = problem;
  // If the inputs are linearly dependent, as in a mixture, a step along one axis is infeasible.
  const [{ hasIndependentInputs }] = responses;
  const lacksCurvature = responses.some(
    ({ polynomial }) => !polynomial || polynomial.aliased.length > 0,
  );
  if (hasIndependentInputs && lacksCurvature && runs.inputs.length <= MAX_AXIAL_INPUT_COUNT)
    return { kind: 'axial', runs: axialRuns(runs.tested) };

  // A polynomial extrapolates its gradient beyond the runs, where a local model may flatten.
  const gradientModels = responses.map(({ polynomial, model }) =>
    !polynomial || model.intervals ? model : polynomial,
  );
  const path =
    hasIndependentInputs && onEdge
      ? traceSteepestAscent(
          gradientModels,
          goals,
          getSearchBounds(problem),
          settings,
          NEW_RUN_COUNT,
        )
      : [];
  if (path.length > 0) return { kind: 'path', runs: path };
  return {
    kind: 'improvement',
    runs: selectByExpectedImprovement(uncertaintyModels, goals, problem, settings, NEW_RUN_COUNT),
  };
}

/** With more inputs, the next step is to screen them, not to fit a quadratic. */
const MAX_AXIAL_INPUT_COUNT = 30;

/** The user's `limits` where given. Otherwise an input is unbounded, except that a non-negative one stays so. */
function getSearchBounds({ runs: { inputs, tested }, limits }: PlanningProblem): SearchBounds {
  const ranges = inputs.map((name) => extent(tested[name]));
  const allowed = inputs.map((name, axis): readonly number[] => {
    const limit = Object.hasOwn(limits, name)
      ? limits[name]
      : [ranges[axis][0] >= 0 ? 0 : -Infinity, Infinity];
    return typeof limit === 'number' ? [limit, limit] : limit;
  });
  return {
    inputs,
    widths: ranges.map(([min, max]) => max - min),
    lower: allowed.map(([min]) => min),
    upper: allowed.map(([, max]) => max),
  };
}
