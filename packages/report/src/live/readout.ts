// The data passed to the page's script, and the labels that it shares with the static page.
import type { ExpectedRange, Interval, ModelFile } from '@ridgeline/analysis';
import type { SavedModel } from '@ridgeline/core';

export interface LiveData {
  readonly inputs: readonly LiveInput[];
  readonly responses: readonly LiveResponse[];
  readonly domain: ModelFile['domain'];
}

interface LiveInput {
  readonly name: string;
  readonly start: number;
  /** Where its profile is evaluated. */
  readonly values: readonly number[];
  /** The user's limits on this input, if any. */
  readonly allowed: Interval | null;
}

interface LiveResponse {
  readonly model: SavedModel;
  readonly observed: Interval;
  /** For a model without intervals: half the width of the one that its held-out errors gave. */
  readonly halfWidth: number | null;
  readonly widenedFor: ExpectedRange['widenedFor'];
}

export const READOUT_HEADER: readonly string[] = [
  'Response',
  'Predicted',
  'Mean, 95%',
  'One run, 95%',
];

export const SLIDERS_DISABLED_MESSAGE =
  'The sliders are off, because this page cannot run the model: it is a plug-in’s, or the browser is too old. The plots and figures are unaffected.';
