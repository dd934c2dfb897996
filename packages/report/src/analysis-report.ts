import type { Analysis } from '@ridgeline/analysis';
import { RidgelineError } from '@ridgeline/core';
import { checkReportOptions, type ReportOptions, renderDocument } from './page/document.js';
import { renderDataSection } from './sections/data.js';
import { renderEvidenceSection } from './sections/evidence.js';
import { renderModelsSection } from './sections/models.js';
import { renderNextRunsSection } from './sections/next-runs.js';
import { renderProfiles } from './sections/profiles.js';
import { renderResidualsSection } from './sections/residuals.js';
import { renderSurfaceSection } from './sections/surface.js';
import { renderVerdictSection } from './sections/verdict.js';

/**
 * Renders an analysis as one self-contained HTML page.
 *
 * @param analysis - The result of `analyze` or `recommendSettings` with `plots: true`.
 * @param options - The title and provenance of the page. Default none.
 * @returns The HTML document.
 * @throws `RidgelineError` with the code `invalid-option` if `analysis` has no plots, or an option is invalid.
 * @example
 * ```ts
 * import { analyze } from '@ridgeline/analysis';
 * import { analysisReport } from '@ridgeline/report';
 *
 * const table = { temp: [150, 160, 170, 180, 190, 200], strength: [61, 72, 78, 79, 74, 65] };
 * const goals = [{ response: 'strength', kind: 'maximize' }] as const;
 * console.log(analysisReport(analyze({ table, goals, plots: true })).length);
 * ```
 */
export function analysisReport(analysis: Analysis, options: ReportOptions = {}): string {
  checkReportOptions('analysisReport', options);
  if (!analysis?.plots) {
    throw new RidgelineError(
      'invalid-option',
      'analysisReport needs an analysis that has plots. Make it with analyze({ ..., plots: true }).',
    );
  }
  const plotted = { ...analysis, plots: analysis.plots };
  const { part, live } = renderProfiles(plotted);
  return renderDocument({
    title: options.title ?? analysis.text.aims,
    subtitle: analysis.text.size,
    body: [
      renderVerdictSection(plotted),
      renderSurfaceSection(plotted),
      part,
      renderNextRunsSection(plotted),
      renderModelsSection(plotted),
      renderEvidenceSection(plotted),
      renderResidualsSection(plotted),
      renderDataSection(plotted, options),
    ],
    live,
  });
}
