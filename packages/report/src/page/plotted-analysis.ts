import type { Analysis, Plots, PlottedRun } from '@ridgeline/analysis';
import { type Content, html } from './html.js';

/** An analysis that was made with `plots: true`. */
export interface PlottedAnalysis extends Analysis {
  readonly plots: Plots;
}

export function listResponseNames({ goals }: Analysis): string[] {
  return goals.map(({ response }) => response);
}

/** The content for each response, under its name if there are several. */
export function renderPerResponse(
  analysis: Analysis,
  renderResponse: (name: string) => Content,
): Content {
  const names = listResponseNames(analysis);
  return names.map((name) => [names.length > 1 && html`<h3>${name}</h3>`, renderResponse(name)]);
}

/** The label of the settings that the plots pass through. */
export function getSettingsLabel({ recommendation }: Analysis): string {
  return recommendation ? 'best settings' : 'closest settings';
}

/** The runs that have a value of this response. */
export function listMeasuredRuns(
  { runs }: Plots,
  response: string,
): (PlottedRun & { value: number })[] {
  return runs.flatMap((run) => {
    const value = run.responses[response];
    return value === null ? [] : [{ ...run, value }];
  });
}
