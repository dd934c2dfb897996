import { extent, type Goal, type Warning } from '@ridgeline/core';
import { formatNumber } from '@ridgeline/core/internal';
import { listNeighbors, type Region } from './region.js';
import type { Surface } from './surfaces.js';

/** Warns if the optimum is not unique, because many settings have a desirability of 1. */
export function createPlateauWarnings(
  goals: readonly Goal[],
  desirability: number | null,
  inputCount: number,
): Warning[] {
  const targetCount = goals.filter(({ kind }) => kind === 'target').length;
  if (desirability === null || desirability < 1 - 1e-6 || targetCount >= inputCount) return [];
  const message =
    targetCount === 0
      ? 'Every goal is fully met over an area around these settings, which have the widest margin. Raise the limits to ask for more.'
      : 'Other settings meet every goal just as fully. Add a goal to choose among them.';
  return [{ code: 'many-optima', message }];
}

/** Fractions of an input's range and of the response's range. A quadratic changes by at most 8%. */
const PERTURBATION_FRACTION = 0.01;
const MAX_CHANGE_FRACTION = 0.15;

/** Warns if `surface` has a sharp peak at `point`, which is usually an artefact of the model. */
export function createSensitivityWarnings(
  response: string,
  surface: Surface,
  region: Region,
  point: number[],
): Warning[] {
  const [optimumValue, ...neighborValues] = surface([
    point,
    ...listNeighbors(region.domain, point, PERTURBATION_FRACTION).map(region.projectToDomain),
  ]);
  const [min, max] = extent([optimumValue, ...surface(region.survey)]);
  const change = Math.max(...neighborValues.map((value) => Math.abs(value - optimumValue)));
  if (change <= MAX_CHANGE_FRACTION * (max - min) + 1e-9 * Math.abs(optimumValue)) return [];
  const message = `Moving an input by 1% of its range changes the predicted ${response} by ${formatNumber(change, 3)}. So sharp an optimum is probably an artefact of the model; compare another model.`;
  return [{ code: 'sensitive-optimum', message }];
}
