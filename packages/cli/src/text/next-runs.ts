import type { Analysis } from '@ridgeline/analysis';
import { NEXT_RUN_WORDING } from '@ridgeline/analysis/internal';
import { formatSettings } from './layout.js';

export function formatNextRuns(analysis: Analysis): string[] {
  const { kind, runs } = analysis.next;
  const { confirmation } = analysis.text;
  return [
    ...(confirmation ? [confirmation] : []),
    ...(runs.length > 0
      ? [
          `${confirmation ? 'then ' : ''}${NEXT_RUN_WORDING[kind].purpose}:`,
          ...runs.map(({ settings }) => formatSettings(analysis, settings)),
        ]
      : []),
  ];
}
