// Runs the study and prints the tables of docs/better-settings.md.
//   npm run -s example -- examples/better-settings/scores.ts
// In the environment, MODELS=kriging,gam picks models, REPLICATES=20 sets how many, and HALF=tuning
// takes the surfaces on which kriging's defaults were chosen.
import { fileURLToPath } from 'node:url';
import { extent, mean } from '@ridgeline/core';
import { runStudy } from '@ridgeline/pipelines';
import { onThreads } from '@ridgeline/pipelines/threads';
import { type Case, FAMILIES } from './scenarios.js';
import study, { cases } from './study.js';

const path = fileURLToPath(new URL('study.ts', import.meta.url));
const summaries = await runStudy(study, { runner: onThreads({ path }) });
const byCase = new Map(summaries.map((entry) => [`${entry.model}; ${entry.scenario}`, entry]));

type Score = (model: string, entry: Case) => number;

/** NaN where a model has no such measure, as for coverage without intervals. */
const createScore =
  (...measures: string[]): Score =>
  (model, { name }) =>
    mean(
      measures.map((measure) => byCase.get(`${model}; ${name}`)?.measures[measure]?.mean ?? NaN),
    );
const getRegret = createScore('highRegret', 'lowRegret');
const getCoverage = createScore('highCoverage', 'lowCoverage');
const getError = createScore('error');
const getErrorRatio: Score = (model, entry) =>
  getError(model, entry) / getError('quadratic', entry);

/** The mean over `caseSubset`, with equal weight for each family of design among them. */
function computeMeanScore(score: Score, model: string, caseSubset: readonly Case[]): number {
  const families = Object.keys(FAMILIES).map((name) =>
    caseSubset.filter(({ family }) => family === name),
  );
  const present = families.filter(({ length }) => length > 0);
  return mean(present.map((family) => mean(family.map((entry) => score(model, entry)))));
}

const formatPercent = (fraction: number): string => `${(100 * fraction).toFixed(1)}%`;
const COLUMNS: Record<string, (model: string, caseSubset: readonly Case[]) => string> = {
  Regret: (model, caseSubset) => formatPercent(computeMeanScore(getRegret, model, caseSubset)),
  "Of the quadratic's": (model, caseSubset) =>
    (
      computeMeanScore(getRegret, model, caseSubset) /
      computeMeanScore(getRegret, 'quadratic', caseSubset)
    ).toFixed(2),
  'Error ratio': (model, caseSubset) =>
    computeMeanScore(getErrorRatio, model, caseSubset).toFixed(2),
  Worst: (model, caseSubset) =>
    extent(caseSubset.map((entry) => getErrorRatio(model, entry)))[1].toFixed(2),
  Coverage: (model, caseSubset) =>
    formatPercent(computeMeanScore(getCoverage, model, caseSubset)).replace('NaN%', ''),
};

function printTable(heading: string, rows: [label: string, model: string, some: Case[]][]): void {
  const header = [heading, ...Object.keys(COLUMNS)];
  const body = rows.map(([label, model, caseSubset]) => [
    label,
    ...Object.values(COLUMNS).map((column) => column(model, caseSubset)),
  ]);
  for (const cells of [header, header.map(() => '---'), ...body])
    console.log(`| ${cells.join(' | ')} |`);
  console.log();
}

const models = Object.keys(study.models).sort(
  (first, second) =>
    computeMeanScore(getRegret, first, cases) - computeMeanScore(getRegret, second, cases),
);
printTable(
  'Model',
  models.map((model) => [model, model, cases]),
);

const GROUPINGS: Record<string, (entry: Case) => string> = {
  Design: ({ family }) => family,
  Surface: ({ surface }) => surface.kind,
  Noise: ({ noise }) => noise,
};
for (const [heading, getGroup] of Object.entries(models.includes('kriging') ? GROUPINGS : {})) {
  printTable(
    `kriging, by ${heading.toLowerCase()}`,
    [...new Set(cases.map(getGroup))].map((group) => [
      group,
      'kriging',
      cases.filter((entry) => getGroup(entry) === group),
    ]),
  );
}
for (const { model, scenario, failures, firstFailure } of summaries) {
  if (failures > 0)
    console.log(`${model} failed ${failures} times on ${scenario}: ${firstFailure}`);
}
