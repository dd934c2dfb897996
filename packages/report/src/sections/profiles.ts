import type { Interval, Profile } from '@ridgeline/analysis';
import { REGION_STATUS } from '@ridgeline/analysis/internal';
import { extent } from '@ridgeline/core';
import { createAxis, renderFigureGrid, renderPlot } from '../figures/draw.js';
import {
  computeProfileScale,
  PROFILE_FRAME,
  renderProfileLayer,
} from '../figures/profile-layer.js';
import { type LiveData, READOUT_HEADER, SLIDERS_DISABLED_MESSAGE } from '../live/readout.js';
import { renderSection } from '../page/document.js';
import { type Html, html, renderCaption, renderTable } from '../page/html.js';
import { formatPredictionCells, formatSetting, getIntervalWidth } from '../page/numbers.js';
import {
  getSettingsLabel,
  listMeasuredRuns,
  listResponseNames,
  type PlottedAnalysis,
} from '../page/plotted-analysis.js';

/** Keeps the page below the attachment limits of mail servers. */
const MAX_MODEL_BYTES = 8e6;
/** A taller sticky readout would hide the plots. */
const MAX_PINNED_RESPONSE_COUNT = 4;

/** The section, and the JSON that its sliders need, if they can work. */
export function renderProfiles(analysis: PlottedAnalysis): {
  readonly part: Html;
  readonly live?: string;
} {
  const data = buildLiveData(analysis);
  const json = data && JSON.stringify(data);
  if (!json) return { part: renderProfileSection(analysis, SLIDERS_DISABLED_MESSAGE) };
  if (json.length > MAX_MODEL_BYTES) {
    const hint = 'The sliders are off, because the model is too large to put in this page.';
    return { part: renderProfileSection(analysis, hint) };
  }
  const hint = 'Open this file in a browser, with scripts allowed, to try other settings.';
  return { part: renderProfileSection(analysis, hint), live: json };
}

function renderProfileSection(analysis: PlottedAnalysis, hint: string): Html {
  const { plots, ranges, recommendation, closest } = analysis;
  const names = listResponseNames(analysis);
  const predicted = (recommendation ?? closest)?.predicted ?? {};
  const scales = names.map((name) =>
    computeProfileScale(
      getObservedRange(analysis, name),
      plots.profiles.map(({ responses }) => responses[name]),
    ),
  );
  const renderColumn = (profile: Profile, index: number): Html => {
    const { input } = profile;
    const [start, range] = [plots.through[input], ranges[input]];
    const charts = names.map((name, response) => {
      const current = { setting: start, predicted: predicted[name] };
      const layer = renderProfileLayer(profile, profile.responses[name], scales[response], current);
      const options = { ...PROFILE_FRAME, x: { ...createAxis(null, range), ticks: 4 } };
      return html`<figure><figcaption class="note">${name}</figcaption>${renderPlot(`${name} against ${input}`, options, html`<g class="layer">${layer}</g>`)}</figure>`;
    });
    return html`<div class="profile">
      <label for="slider-${index}"><span>${input}</span><output>${formatSetting(start, range)}</output></label>
      <input hidden id="slider-${index}" type="range" min="${range[0]}" max="${range[1]}" step="any">
      ${charts}</div>`;
  };
  const rows = names.map((name) => {
    const { mean = null, run = null } = recommendation?.intervals[name] ?? {};
    return [name, ...formatPredictionCells(predicted[name], mean, run)];
  });
  return renderSection('profiles', 'One input at a time', [
    renderCaption(
      'Each curve varies one input and holds the others at the values shown. A band is the 95% interval for the mean, and grey is untested.',
    ),
    html`<p class="screen"><span id="hint">${hint}</span> <button hidden id="reset" type="button">Back to the ${getSettingsLabel(analysis)}</button></p>
      <div id="readout" class="${names.length <= MAX_PINNED_RESPONSE_COUNT && 'pinned'}">${renderTable(READOUT_HEADER, rows)}<p id="region" role="status">${REGION_STATUS.inside}</p></div>`,
    renderFigureGrid(
      plots.profiles.map(renderColumn),
      plots.profiles.length <= 3 ? 'medium' : 'small',
    ),
  ]);
}

function getObservedRange({ plots }: PlottedAnalysis, response: string): Interval {
  const values = listMeasuredRuns(plots, response).map(({ value }) => value);
  return extent(values.length > 0 ? values : plots.profiles[0].responses[response].predicted);
}

function buildLiveData(analysis: PlottedAnalysis): LiveData | undefined {
  const { plots, limits, recommendation } = analysis;
  const names = listResponseNames(analysis);
  const files = names.map((name) => plots.models[name]).filter((file) => file !== null);
  if (files.length < names.length) return undefined;
  return {
    inputs: plots.profiles.map(({ input: name, values }) => {
      const limit = Object.hasOwn(limits, name) ? limits[name] : null;
      const allowed: Interval | null = typeof limit === 'number' ? [limit, limit] : limit;
      return { name, values, start: plots.through[name], allowed };
    }),
    responses: names.map((name, index) => {
      const { mean, run, widenedFor = null } = recommendation?.intervals[name] ?? {};
      const halfWidth = run && !mean ? getIntervalWidth(run) / 2 : null;
      return {
        model: files[index].model,
        observed: getObservedRange(analysis, name),
        halfWidth,
        widenedFor,
      };
    }),
    domain: files[0].domain,
  };
}
