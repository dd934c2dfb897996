import { formatCount } from '@ridgeline/core/internal';
import type { ModelSummary, Study } from '@ridgeline/pipelines';
import { alignColumns } from './layout.js';

/** A table for each scenario: each model's mean, and its paired difference from the best. */
export function describeStudy(study: Study, summary: readonly ModelSummary[]): string {
  const [scenarios, models] = [study.scenarios, study.models].map(Object.keys);
  const sizes = [
    formatCount(scenarios.length, 'scenario'),
    formatCount(models.length, 'model'),
    formatCount(study.replicates, 'replicate'),
  ];
  const failures = summary.reduce((sum, row) => sum + row.failures, 0);
  const hasUnrankedModel =
    models.length > 1 &&
    summary.some(({ measures }) =>
      Object.values(measures).some((result) => result?.text.fromBest && !result.isRanked),
    );
  return [
    `${sizes.join(', ')}, seed ${study.seed}; ${failures === 0 ? 'no failures' : formatCount(failures, 'failure')}`,
    'Means ± standard errors. "vs best" is paired by replicate; a tie is within its 95% interval.',
    ...(hasUnrankedModel
      ? ['A model with a value in under 90% of the replicates is not ranked.']
      : []),
    ...scenarios.flatMap((scenario) => [
      '',
      ...describeScenario(
        study,
        scenario,
        summary.filter((row) => row.scenario === scenario),
      ),
    ]),
  ].join('\n');
}

function describeScenario(study: Study, scenario: string, rows: readonly ModelSummary[]): string[] {
  const columns = Object.entries(study.measures)
    .filter(([name]) => rows.some(({ measures }) => measures[name]))
    .flatMap(([name, { better }]) => {
      const results = rows.map(({ measures }) => measures[name]);
      const means = [name, ...results.map((result) => result?.text.mean ?? '-')];
      return better === 'neither' || rows.length === 1
        ? [means]
        : [means, ['vs best', ...results.map((result) => result?.text.fromBest ?? '-')]];
    });
  const table = [scenario, ...rows.map(({ model }) => `  ${model}`)].map((label, index) => [
    label,
    ...columns.map((column) => column[index]),
  ]);
  const failed = rows.filter(({ failures }) => failures > 0);
  return [
    ...alignColumns(table),
    ...failed.map(
      ({ model, failures, firstFailure }) =>
        `  ${model} failed in ${failures} of ${study.replicates}, first with: ${firstFailure}`,
    ),
  ];
}
