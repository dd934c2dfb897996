import { builtInLoaders, type Interval, type ProfileCurve } from '@ridgeline/analysis';
import { computeProfileCurve } from '@ridgeline/analysis/internal';
import { loadModel } from '@ridgeline/core';
import { zipObject } from '@ridgeline/core/internal';
import { loadDomain } from '@ridgeline/domain';
import { DOMAIN_CHECKS } from '@ridgeline/domain/internal';
import { intervalAtBest } from '@ridgeline/optimizers';
import type { LiveData } from './readout.js';

/** Everything that the page shows for one position of the sliders. */
export interface SurfaceState {
  /** Undefined if the region's check is not a built-in one. */
  readonly isInside: boolean | undefined;
  /** By input, then by point of its profile. */
  readonly inside: readonly (readonly boolean[])[];
  readonly responses: readonly {
    readonly predicted: number;
    readonly mean: Interval | null;
    readonly run: Interval | null;
    /** By input. */
    readonly curves: readonly ProfileCurve[];
  }[];
}

/** Loads the saved models. It throws if one of them is not built in. */
export function openSurface(live: LiveData): (settings: readonly number[]) => SurfaceState {
  const names = live.inputs.map(({ name }) => name);
  const models = live.responses.map(({ model }) => loadModel(model, builtInLoaders));
  const domain = Object.hasOwn(DOMAIN_CHECKS, live.domain.check)
    ? loadDomain(live.domain)
    : undefined;
  const isInDomain = (point: Record<string, number>): boolean | undefined =>
    domain?.contains(domain.inputs.map((name) => point[name]));

  return (settings) => {
    const current = zipObject(names, settings);
    const lines = live.inputs.map(({ values }, axis) =>
      values.map((value) => zipObject(names, settings.with(axis, value))),
    );
    return {
      isInside: isInDomain(current),
      inside: lines.map((points) => points.map((point) => isInDomain(point) ?? true)),
      responses: models.map((model, index) => {
        const [predicted] = model.predict([current]);
        const { halfWidth, widenedFor } = live.responses[index];
        // Settings found with the sliders are chosen by their predictions too.
        const computeInterval = (of: 'mean' | 'run'): Interval | null =>
          intervalAtBest(model, current, { goal: widenedFor, of }) ?? null;
        return {
          predicted,
          mean: computeInterval('mean'),
          run:
            halfWidth === null
              ? computeInterval('run')
              : [predicted - halfWidth, predicted + halfWidth],
          curves: lines.map((points) => computeProfileCurve(model, points)),
        };
      }),
    };
  };
}
