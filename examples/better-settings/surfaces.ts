// Forty-eight known surfaces. Each half has four of each of six kinds.
import { HELD_OUT } from './held-out.js';
import type { Truth } from './shapes.js';
import { TUNING } from './tuning.js';

const SPLITS = { tuning: TUNING, 'held-out': HELD_OUT };

export type Split = keyof typeof SPLITS;

export interface Surface {
  readonly kind: string;
  readonly name: string;
  readonly inputs: number;
  readonly truth: Truth;
}

export function listSurfaces(split: Split): Surface[] {
  return Object.entries(SPLITS[split]).flatMap(([kind, entries]) =>
    entries.map(([name, inputs, truth]) => ({ kind, name, inputs, truth })),
  );
}
