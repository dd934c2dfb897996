import type { Analysis } from '@ridgeline/analysis';
import {
  describeGoal,
  describeInputLimit,
  describeLocation,
  explainHeadline,
  listSecondaryWarnings,
} from '@ridgeline/analysis/internal';
import { READOUT_HEADER } from '../live/readout.js';
import { renderSection } from '../page/document.js';
import {
  type Content,
  type Html,
  html,
  renderCaption,
  renderList,
  renderTable,
} from '../page/html.js';
import { formatPredictionCells, formatSetting, formatStatistic } from '../page/numbers.js';

export function renderVerdictSection(analysis: Analysis): Html {
  const { recommendation, closest } = analysis;
  const warnings = listSecondaryWarnings(analysis).map(({ message }) => message);
  return renderSection('verdict', recommendation ? 'Best settings' : 'The goals cannot be met', [
    explainHeadline(analysis).map((text) => html`<p class="caution">${text}</p>`),
    closest && html`<p>These settings come closest:</p>`,
    renderSettings(analysis, (recommendation ?? closest)?.settings ?? {}),
    recommendation && html`<p>${renderLocation(analysis, recommendation.onEdge)}</p>`,
    renderPredictions(analysis),
    analysis.goals.length === 1 && renderBestRun(analysis),
    warnings.length > 0 && [html`<h4>Check</h4>`, renderList(warnings)],
  ]);
}

function renderSettings(analysis: Analysis, settings: Readonly<Record<string, number>>): Html {
  const entries = analysis.inputs.map(
    (name) =>
      html`<div><dt>${name}</dt><dd>${formatSetting(settings[name], analysis.ranges[name])} <small>${describeInputLimit(analysis, name)}</small></dd></div>`,
  );
  return html`<dl class="settings">${entries}</dl>`;
}

function renderLocation(analysis: Analysis, onEdge: boolean): Html {
  const { position, detail } = describeLocation(analysis, onEdge);
  return html`This is <b>${position}</b> ${detail}.`;
}

function renderPredictions({ recommendation, closest, goals, block }: Analysis): Content {
  if (!recommendation) {
    return renderTable(
      ['Response', 'Predicted', 'Goal'],
      goals.map((goal) => [
        goal.response,
        formatStatistic(closest?.predicted[goal.response]),
        describeGoal(goal),
      ]),
    );
  }
  const { predicted, intervals, desirability, desirabilities } = recommendation;
  const isScored = desirability !== null;
  const ranges = Object.values(intervals);
  const rows = goals.map(({ response }) => {
    const { mean, run } = intervals[response];
    return [response, ...formatPredictionCells(predicted[response], mean, run)];
  });
  const scores = isScored
    ? goals.map((goal) => [
        goal.response,
        describeGoal(goal),
        desirabilities[goal.response].toFixed(2),
      ])
    : [];
  return [
    html`<div class="pair">${renderTable(READOUT_HEADER, rows)}${renderTable(['Response', 'Goal', 'Desirability'], scores)}</div>`,
    renderCaption([
      'The first interval is for the long-run mean at these settings, and the second for a single new run.',
      ranges.some(({ widenedFor }) => widenedFor) &&
        ' They allow for the settings having been chosen as the best, so they are lopsided.',
      block && ` Both are averaged over the blocks (${block.name}).`,
      ranges.some(({ mean, run }) => run && !mean) &&
        ' A model without standard errors has only the second, from its held-out errors.',
      ranges.some(({ run }) => !run) && ' A dash means too few runs for an interval.',
      isScored &&
        ` Desirability runs from 0 (unacceptable) to 1 (ideal); overall it is ${desirability.toFixed(2)}.`,
    ]),
  ];
}

function renderBestRun({ goals, responses }: Analysis): Html {
  const { value, row, block, recommendedInBlock } = responses[goals[0].response].bestRun;
  const blockPrediction =
    recommendedInBlock !== null &&
    ` In that block, the best settings should give ${formatStatistic(recommendedInBlock)}.`;
  return html`<p>The best run so far gave ${formatStatistic(value, 8)} (row ${row}${block !== null && `, block ${block}`}).${blockPrediction}</p>`;
}
