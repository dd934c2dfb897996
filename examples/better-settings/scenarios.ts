// Every surface on every design that suits it, at three levels of noise. All runs are simulated.
import { createRng, dataset, mean, type Rng, sumOfSquares } from '@ridgeline/core';
import {
  boxBehnken,
  centralComposite,
  type Design,
  type Factors,
  latinHypercube,
} from '@ridgeline/designs';
import type { Draw } from '@ridgeline/pipelines';
import { listSurfaces, type Split, type Surface } from './surfaces.js';

export interface Case {
  readonly name: string;
  readonly surface: Surface;
  readonly family: string;
  readonly noise: string;
  readonly draw: (rng: Rng) => Draw;
}

interface Family {
  readonly minInputCount: number;
  readonly design: (factors: Factors, rng: Rng) => Design;
}

/** Each has its default size: 13 to 54 runs, or ten an input for the Latin hypercube. */
export const FAMILIES: Readonly<Record<string, Family>> = {
  composite: {
    minInputCount: 2,
    design: (factors) => centralComposite({ factors, alpha: 'inscribed' }),
  },
  'Box-Behnken': { minInputCount: 3, design: (factors) => boxBehnken({ factors }) },
  'space-filling': {
    minInputCount: 2,
    design: (factors, rng) => latinHypercube({ factors }, { rng }),
  },
};

/** The noise's standard deviation, as a fraction of that of the true values at the runs. */
const NOISE = { low: 0.03, medium: 0.1, high: 0.3 };

export function listCases(split: Split): Case[] {
  return listSurfaces(split).flatMap((surface) =>
    Object.keys(FAMILIES)
      .filter((family) => surface.inputs >= FAMILIES[family].minInputCount)
      .flatMap((family) => buildDesignCases(surface, family)),
  );
}

function buildDesignCases(surface: Surface, family: string): Case[] {
  const { name, inputs, truth } = surface;
  const names = Array.from({ length: inputs }, (_, index) => `x${index + 1}`);
  const factors: Factors = Object.fromEntries(names.map((input) => [input, [0, 1]]));
  const { runs } = FAMILIES[family].design(factors, createRng().fork(name));
  const x = runs.map((run) => names.map((input) => run[input]));
  const exact = x.map(truth);
  const standardDeviation = Math.sqrt(sumOfSquares(exact, undefined, mean(exact)) / exact.length);
  return Object.entries(NOISE).map(([level, fraction]) => ({
    name: `${name}; ${family}; ${level} noise`,
    surface,
    family,
    noise: level,
    draw: (rng) => ({
      data: dataset({
        x,
        y: exact.map((value) => rng.normal(value, fraction * standardDeviation)),
      }),
      truth,
    }),
  }));
}
