import * as Plot from '@observablehq/plot';
import type { Interval } from '@ridgeline/analysis';
import { formatNumber } from '@ridgeline/core/internal';
import { parseHTML } from 'linkedom';
import { type Content, type Html, html, trustMarkup } from '../page/html.js';
import { COLOUR } from '../page/style.js';

export type Point = readonly [x: number, y: number];

/** A plot as compact SVG. `overlay` is drawn on top, in the plot's pixels. */
export function renderPlot(description: string, options: Plot.PlotOptions, overlay?: Html): Html {
  const { document } = parseHTML('<!doctype html><html></html>');
  const svg = Plot.plot({ document, className: 'plot', ...options });
  svg.querySelector('style')?.remove();
  for (const path of svg.querySelectorAll('path')) {
    const outline = path.getAttribute('d') ?? '';
    path.setAttribute('d', outline.replaceAll(/(\.\d)\d+/g, '$1'));
  }
  for (const element of svg.querySelectorAll('[transform]')) {
    const transform = element.getAttribute('transform') ?? '';
    element.setAttribute('transform', transform.replaceAll(/(\.\d)\d+(?![\de])/g, '$1'));
  }
  const unclosedSvg = trustMarkup(svg.outerHTML.slice(0, -'</svg>'.length));
  return html`<div role="img" aria-label="${description}">${unclosedSvg}${overlay ?? null}</svg></div>`;
}

export function renderTitledPlot(title: string, options: Plot.PlotOptions): Html {
  return html`<figure><figcaption>${title}</figcaption>${renderPlot(title, options)}</figure>`;
}

export function renderFigureGrid(
  items: Content,
  size: 'small' | 'medium' | 'large' = 'medium',
): Html {
  return html`<div class="figures ${size}">${items}</div>`;
}

export function createAxis(label: string | null, domain?: Interval): Plot.ScaleOptions {
  return {
    type: 'linear',
    label: label && truncateText(label, 40),
    labelAnchor: 'center',
    labelArrow: 'none',
    ticks: 5,
    tickFormat: (value: number) => formatNumber(value, 10),
    domain,
  };
}

/** Margins that fit the vertical axis's label and the labels of `ticks`. */
export function computeMargins(ticks: readonly number[]): Plot.PlotOptions {
  const letters = Math.max(3, ...ticks.map((tick) => formatNumber(tick, 10).length));
  return { marginLeft: 30 + 7 * letters, marginRight: 18, marginTop: 10, marginBottom: 40 };
}

export function truncateText(text: string, maxLength: number): string {
  const letters = Array.from(text);
  return letters.length > maxLength ? `${letters.slice(0, maxLength - 1).join('')}…` : text;
}

/** Draws runs as the round caps of one path, which takes a quarter of the bytes of separate circles. */
export function createRunMarks(points: readonly Point[]): Plot.Markish {
  const isCrowded = points.length > 150;
  return Plot.dot(points, {
    render: (index, _scales, { x = [], y = [] }, _size, { document }) => {
      const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
      const commands = Array.from(
        index,
        (index) => `M${Math.round(x[index])},${Math.round(y[index])}h0`,
      );
      path.setAttribute('d', [...new Set(commands)].join(''));
      path.setAttribute('stroke', COLOUR.ink);
      path.setAttribute('stroke-linecap', 'round');
      path.setAttribute('stroke-width', isCrowded ? '2.5' : '6');
      path.setAttribute('stroke-opacity', isCrowded ? '0.5' : '1');
      return path;
    },
  });
}

export function createStarMark(point: Point): Plot.Markish {
  return Plot.dot([point], { symbol: 'star', r: 7, fill: COLOUR.accent, stroke: 'white' });
}

/** Keeps a label legible on any background. */
export const HALO: Plot.TextOptions = { fill: COLOUR.ink, stroke: 'white', strokeWidth: 3 };
