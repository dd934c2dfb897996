// The page's script. build-page-script.mjs bundles it with the models' own code.

import { describeExceededLimits, REGION_STATUS } from '@ridgeline/analysis/internal';
import { extent } from '@ridgeline/core';
import { computeProfileScale, renderProfileLayer } from '../figures/profile-layer.js';
import { formatPredictionCells, formatSetting } from '../page/numbers.js';
import { type LiveData, SLIDERS_DISABLED_MESSAGE } from './readout.js';
import { openSurface, type SurfaceState } from './surface.js';

const queryAll = <Match extends HTMLElement>(
  selector: string,
  parent: ParentNode = document,
): Match[] => [...parent.querySelectorAll<Match>(selector)];
const [[data], [region], [hint], [reset]] = ['#live', '#region', '#hint', '#reset'].map((id) =>
  queryAll(id),
);
const live: LiveData = JSON.parse(data.textContent ?? '');
const profiles = queryAll('.profile');
const sliders = queryAll<HTMLInputElement>('.profile input');

function renderState(settings: readonly number[], state: SurfaceState): void {
  state.responses.forEach(({ predicted, mean, run, curves }, response) => {
    const cells = queryAll('td', queryAll('#readout tbody tr')[response]);
    formatPredictionCells(predicted, mean, run).forEach((text, index) => {
      cells[index].textContent = text;
    });
    const scale = computeProfileScale(live.responses[response].observed, curves);
    live.inputs.forEach(({ values }, axis) => {
      const line = { values, inside: state.inside[axis] };
      const layer = renderProfileLayer(line, curves[axis], scale, {
        setting: settings[axis],
        predicted,
      });
      queryAll('.layer', profiles[axis])[response].innerHTML = layer.markup;
    });
  });
  live.inputs.forEach(({ values }, axis) => {
    queryAll('output', profiles[axis])[0].textContent = formatSetting(
      settings[axis],
      extent(values),
    );
  });

  const exceededInputs = live.inputs.filter(({ allowed, start }, axis) => {
    const value = settings[axis];
    return allowed && value !== start && (value < allowed[0] || value > allowed[1]);
  });
  const status = state.isInside === undefined ? 'unknown' : state.isInside ? 'inside' : 'outside';
  const limits = ` ${describeExceededLimits(exceededInputs.map(({ name }) => name))}`;
  region.textContent = REGION_STATUS[status] + (exceededInputs.length > 0 ? limits : '');
  region.classList.toggle('caution', status === 'outside' || exceededInputs.length > 0);
}

function initializeSliders(): void {
  const evaluateSurface = openSurface(live);
  // Stored separately, since a range input rounds its value.
  let settings: number[] = [];
  let frame = 0;
  const resetSliders = (): void => {
    settings = live.inputs.map((input) => input.start);
    sliders.forEach((slider, axis) => {
      slider.valueAsNumber = settings[axis];
    });
    renderState(settings, evaluateSurface(settings));
  };
  resetSliders();
  sliders.forEach((slider, axis) => {
    slider.hidden = false;
    slider.addEventListener('input', () => {
      settings[axis] = slider.valueAsNumber;
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => renderState(settings, evaluateSurface(settings)));
    });
  });
  reset.hidden = false;
  reset.addEventListener('click', resetSliders);
  hint.textContent = 'Move a slider to try other settings.';
}

try {
  initializeSliders();
} catch {
  hint.textContent = SLIDERS_DISABLED_MESSAGE;
}
