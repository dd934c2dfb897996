import { zipObject } from '@ridgeline/core/internal';
import { computeTCriticalValue } from '@ridgeline/numerics/internal';
import { formatMeasure, type MeasureText } from './format-measure.js';
import type { Measure } from './measures.js';
import type { Estimate, MeasureStatistics } from './statistics.js';
import type { Study } from './study.js';
import type { Batch, TrialResult } from './tasks.js';

/** One model on one replicate of one scenario. */
export interface StudyRow {
  readonly scenario: string;
  readonly model: string;
  /** Counted from 1. */
  readonly replicate: number;
  /** Null where a measure has no meaning, and all of them after a failure. */
  readonly measures: Readonly<Record<string, number | null>>;
  /** The error message, or null if the trial succeeded. */
  readonly failure: string | null;
}

export function getBatchRows(study: Study, { start, results }: Batch): StudyRow[] {
  const [scenarios, models, measures] = [study.scenarios, study.models, study.measures].map(
    Object.keys,
  );
  return results.flatMap((trials, index) =>
    trials.map((trial, model) => ({
      scenario: scenarios[Math.floor((start + index) / study.replicates)],
      model: models[model],
      replicate: ((start + index) % study.replicates) + 1,
      measures: zipObject(measures, typeof trial === 'string' ? measures.map(() => null) : trial),
      failure: typeof trial === 'string' ? trial : null,
    })),
  );
}

export interface MeasureSummary extends MeasureStatistics {
  readonly text: MeasureText;
}

export interface ModelSummary {
  readonly scenario: string;
  readonly model: string;
  readonly failures: number;
  readonly firstFailure: string | null;
  /** Null for a measure that no replicate gave. */
  readonly measures: Readonly<Record<string, MeasureSummary | null>>;
}

/** Accumulates batches in task order, in memory that is independent of the replicate count. */
export interface StudyAccumulator {
  add(batch: Batch): void;
  summary(): ModelSummary[];
}

export function createStudyAccumulator(study: Study): StudyAccumulator {
  const models = Object.keys(study.models);
  const measures = Object.entries(study.measures);
  const scenarios = Object.keys(study.scenarios).map((name) => ({
    name,
    failures: models.map((): { count: number; first: string | null } => ({
      count: 0,
      first: null,
    })),
    // Indexed by [measure][model][other model]: values on the diagonal, paired differences off it.
    sums: measures.map(() => models.map(() => models.map(() => new RunningMean()))),
    // By measure: the number of replicates in which any model has a value.
    measuredCounts: measures.map(() => 0),
  }));

  const addTask = (task: number, trials: readonly TrialResult[]): void => {
    const { failures, sums, measuredCounts } = scenarios[Math.floor(task / study.replicates)];
    for (const measure of measuredCounts.keys())
      if (trials.some((trial) => typeof trial !== 'string' && trial[measure] !== null))
        measuredCounts[measure]++;
    trials.forEach((trial, model) => {
      if (typeof trial === 'string') {
        failures[model] = {
          count: failures[model].count + 1,
          first: failures[model].first ?? trial,
        };
        return;
      }
      trial.forEach((value, measure) => {
        if (value === null) return;
        trials.forEach((other, otherIndex) => {
          const otherValue = typeof other === 'string' ? null : other[measure];
          if (otherValue !== null)
            sums[measure][model][otherIndex].add(otherIndex === model ? value : value - otherValue);
        });
      });
    });
  };

  return {
    add: ({ start, results }) => results.forEach((trials, index) => addTask(start + index, trials)),
    summary: () =>
      scenarios.flatMap(({ name, failures, sums, measuredCounts }) =>
        models.map((model, index) => ({
          scenario: name,
          model,
          failures: failures[index].count,
          firstFailure: failures[index].first,
          measures: Object.fromEntries(
            measures.map(([label, { better }], measure) => {
              const statistics = compareWithBest(
                sums[measure],
                index,
                better,
                measuredCounts[measure],
              );
              return [
                label,
                statistics && { ...statistics, text: formatMeasure(statistics, better) },
              ];
            }),
          ),
        })),
      ),
  };
}

/** The replicates that a model fails are seldom a random sample, so its other values are biased. */
const MIN_RANKED_FRACTION = 0.9;

function compareWithBest(
  sums: readonly RunningMean[][],
  model: number,
  better: Measure['better'],
  measuredCount: number,
): MeasureStatistics | null {
  const estimate = sums[model][model].getEstimate();
  if (!estimate) return null;
  const rankedModels = [...sums.keys()].filter(
    (index) =>
      (sums[index][index].getEstimate()?.count ?? 0) / measuredCount >= MIN_RANKED_FRACTION,
  );
  if (better === 'neither' || !rankedModels.includes(model))
    return { ...estimate, isRanked: false, isBest: false, fromBest: null, tiesBest: false };
  // The best model minimises its worst paired difference, so only shared replicates are compared.
  // With no missing value, that is the model with the best mean.
  const sign = better === 'higher' ? -1 : 1;
  const worstDifferences = rankedModels.map((index) =>
    Math.max(
      ...rankedModels.map((other) =>
        other === index ? 0 : sign * (sums[index][other].getEstimate()?.mean ?? 0),
      ),
    ),
  );
  const best = rankedModels[worstDifferences.indexOf(Math.min(...worstDifferences))];
  const fromBest = best === model ? null : sums[model][best].getEstimate();
  const halfWidth = fromBest?.standardError
    ? computeTCriticalValue(0.95, fromBest.count - 1) * fromBest.standardError
    : 0;
  const tiesBest =
    fromBest !== null &&
    Math.abs(fromBest.mean) <= Math.max(halfWidth, 1e-12 * Math.abs(estimate.mean));
  return { ...estimate, isRanked: true, isBest: best === model, fromBest, tiesBest };
}

/** Welford's (1962) online mean and variance, which avoids cancellation when the mean is large. */
class RunningMean {
  #count = 0;
  #mean = 0;
  #sumOfSquares = 0;

  add(value: number): void {
    const delta = value - this.#mean;
    this.#count++;
    this.#mean += delta / this.#count;
    this.#sumOfSquares += delta * (value - this.#mean);
  }

  getEstimate(): Estimate | null {
    const count = this.#count;
    if (count === 0) return null;
    return {
      mean: this.#mean,
      standardError: count > 1 ? Math.sqrt(this.#sumOfSquares / (count - 1) / count) : null,
      count,
    };
  }
}
