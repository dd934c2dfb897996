import { addScaled } from '@ridgeline/core/internal';
import { fromColumns } from '@ridgeline/numerics';
import { combineColumns, getColumns, zeros } from '@ridgeline/numerics/internal';
import { convertToNaturalUnits } from '../common/standard-runs.js';
import { createTrendEvaluator, type Sites } from '../common/trend.js';
import type { WarpedProcess } from './component.js';
import {
  type CorrelationParameters,
  createKernelExpansion,
  isSameCorrelation,
} from './correlation.js';
import { applyInputMetric, getShrunkVariances } from './process.js';
import { computeWeights } from './weights.js';

/**
 * Returns a function that evaluates each process's posterior mean, on its warped scale. The
 * components' trends sum to one polynomial. The processes differ only in y, so each distinct
 * correlation is evaluated once for all of them.
 */
export function createMeanEvaluator(
  processes: readonly WarpedProcess[],
): (sites: Sites) => Float64Array[] {
  const { data, kernel, runs, inputMetric, flatTerms, shrunkTerms } = processes[0].process;
  const terms = [...flatTerms, ...shrunkTerms.flat().map(({ term }) => term)];
  const evaluateTrends = createTrendEvaluator(
    terms,
    data.blocks,
    processes.map(averageTrendCoefficients),
  );

  const parameterSets: CorrelationParameters[] = [];
  const setIndexes = processes.map(({ components }) =>
    components.map(({ hyperparameters }) => {
      const index = parameterSets.findIndex((set) => isSameCorrelation(set, hyperparameters));
      return index >= 0 ? index : parameterSets.push(hyperparameters) - 1;
    }),
  );
  const coefficients = zeros(data.n * parameterSets.length, processes.length);
  getColumns(coefficients).forEach((column, processIndex) => {
    const { components } = processes[processIndex];
    const weights = computeWeights(components);
    components.forEach(({ hyperparameters, runWeights }, index) => {
      const start = data.n * setIndexes[processIndex][index];
      const factor = weights[index] * hyperparameters.signal;
      addScaled(column.subarray(start, start + data.n), factor, runWeights);
    });
  });
  const evaluateExpansion = createKernelExpansion(kernel, parameterSets, runs.points, coefficients);

  return (sites) => {
    const means = evaluateExpansion(applyInputMetric(inputMetric, sites));
    addScaled(means.values, 1, evaluateTrends(sites).values);
    return getColumns(means).map((column, index) =>
      convertToNaturalUnits(column, processes[index].process),
    );
  };
}

/** The coefficients of the columns with a flat prior, then of each group of shrunk terms. */
function averageTrendCoefficients({ process, components }: WarpedProcess): Float64Array {
  const weights = computeWeights(components);
  const flat = fromColumns(components.map(({ trendCoefficients }) => trendCoefficients));
  const shrunk = process.shrunkTerms.flatMap((group, groupIndex) => {
    const pooled = new Float64Array(process.data.n);
    components.forEach(({ hyperparameters, runWeights }, index) =>
      addScaled(
        pooled,
        weights[index] * getShrunkVariances(hyperparameters)[groupIndex],
        runWeights,
      ),
    );
    const sums = combineColumns(process.runs.shrunk[groupIndex], pooled);
    return group.map(({ priorScale }, term) => priorScale * sums[term]);
  });
  return Float64Array.of(...combineColumns(flat, weights), ...shrunk);
}
