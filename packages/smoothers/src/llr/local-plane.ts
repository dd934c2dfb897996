import type { Bandwidths } from '@ridgeline/core';
import { expandBandwidths } from '@ridgeline/core/internal';
import { type Kernels, withScratch } from '@ridgeline/numerics/internal';
import type { LocalRuns } from './local-runs.js';

/** Added to the diagonal of the local covariance, so that a singular direction gets slope 0. */
const RIDGE = 1e-12;
/** A smaller Cholesky pivot of the local covariance counts as a singular direction. */
const PIVOT_TOLERANCE = 1e-9;
const MIN_BANDWIDTH = 1e-12;

/** Calls `use` with a `LocalPlane` in scratch memory, which is valid only during the call. */
export function withLocalPlane<Result>(
  runs: LocalRuns,
  bandwidths: Bandwidths,
  use: (plane: LocalPlane) => Result,
): Result {
  const { n, inputs, stride } = runs;
  const width = inputs + 1;
  const requests = [
    runs.table,
    runs.logWeights,
    inputs * stride,
    (width + 2) * stride,
    width * (width + 1),
    inputs * (inputs + 2),
    inputs,
    2 * (width + 1),
    2 * inputs,
  ] as const;
  return withScratch(
    requests,
    (
      [table, priors, inverseBandwidths, work, moments, system, query, combinations, gradient],
      kernels,
    ) => {
      expandBandwidths(bandwidths, n, inputs, stride, inverseBandwidths);
      for (let index = 0; index < inverseBandwidths.length; index++) {
        inverseBandwidths[index] = 1 / Math.max(inverseBandwidths[index], MIN_BANDWIDTH);
      }
      const arrays = {
        table,
        priors,
        inverseBandwidths,
        work,
        moments,
        system,
        query,
        combinations,
        gradient,
      };
      return use(new LocalPlane(runs, arrays, kernels));
    },
  );
}

interface Arrays {
  readonly table: Float64Array;
  readonly priors: Float64Array;
  readonly inverseBandwidths: Float64Array;
  /** The log weights at the query, followed by the kernels' workspace. */
  readonly work: Float64Array;
  /** Column 0 is the total weight; the rest hold means (row 0) and covariances of inputs and y. */
  readonly moments: Float64Array;
  /** The inputs' covariance, then two right-hand sides. */
  readonly system: Float64Array;
  readonly query: Float64Array;
  /** The coefficients of the two linear forms that `addWeightGradients` multiplies. */
  readonly combinations: Float64Array;
  readonly gradient: Float64Array;
}

/**
 * The weighted least-squares plane about one query at a time. Run i has weight exp(-sum_j ((u_ij -
 * q_j) / b_ij)^2): a bandwidth belongs to the run, not to the query.
 *
 * Weights are scaled to a maximum of 1, and moments are taken about the run with that weight, which
 * avoids underflow to 0/0 and cancellation in directions of small variance.
 */
export class LocalPlane {
  /** The point to fit about, in coded units. Set it before `computeMoments`. */
  readonly query: Float64Array;
  /** After `solve`: the plane's value at the query. */
  value = 0;
  /** After `solve`: the squared Mahalanobis distance of the query from the weighted mean. */
  distance = 0;
  /** After `solve`: the number of singular directions of the local covariance. */
  nullity = 0;

  readonly #runs: LocalRuns;
  readonly #arrays: Arrays;
  readonly #kernels: Kernels;
  /** Cached byte offsets: reading `byteOffset` is a measurable cost when there are few runs. */
  readonly #address: Record<keyof Arrays, number>;
  /** The query minus the weighted mean, for each input; then the weighted mean of y. */
  readonly #offsets: number[];
  #logTotalWeight = 0;

  constructor(runs: LocalRuns, arrays: Arrays, kernels: Kernels) {
    this.#runs = runs;
    this.#arrays = arrays;
    this.#kernels = kernels;
    this.#address = {
      table: arrays.table.byteOffset,
      priors: arrays.priors.byteOffset,
      inverseBandwidths: arrays.inverseBandwidths.byteOffset,
      work: arrays.work.byteOffset,
      moments: arrays.moments.byteOffset,
      system: arrays.system.byteOffset,
      query: arrays.query.byteOffset,
      combinations: arrays.combinations.byteOffset,
      gradient: arrays.gradient.byteOffset,
    };
    this.#offsets = [...arrays.query, 0];
    this.query = arrays.query;
  }

  /** Computes the means and covariances of the runs, weighted by their distance from `query`. */
  computeMoments(): void {
    const { inputs, stride } = this.#runs;
    const { table, work, moments, query } = this.#arrays;
    const address = this.#address;
    const width = inputs + 1;
    const maxWeightRun = this.#kernels.computeGaussianLogWeights(
      address.work,
      address.table,
      address.inverseBandwidths,
      address.priors,
      stride,
      inputs,
      address.query,
    );
    this.#kernels.computeWeightedMoments(
      address.moments,
      address.table,
      address.work,
      stride,
      width,
      maxWeightRun,
      address.work + 8 * stride,
    );

    const scale = 1 / moments[0];
    this.#logTotalWeight = work[maxWeightRun] + Math.log(moments[0]);
    for (let j = 1; j <= width; j++) {
      const mean = moments[j * width] * scale;
      moments[j * width] = mean;
      for (let i = 1; i <= Math.min(j, inputs); i++) {
        moments[j * width + i] = moments[j * width + i] * scale - moments[i * width] * mean;
      }
      const origin = table[(j - 1) * stride + maxWeightRun];
      this.#offsets[j - 1] = j < width ? query[j - 1] - origin - mean : origin + mean;
    }
  }

  /**
   * Computes the moments about the settings of `run`, excluding that run but not its replicates.
   */
  computeLooMoments(run: number): void {
    const { inputs, stride, logWeights } = this.#runs;
    const { table, priors, query } = this.#arrays;
    for (let input = 0; input < inputs; input++) query[input] = table[input * stride + run];
    priors[run] = -Infinity;
    this.computeMoments();
    priors[run] = logWeights[run];
  }

  /**
   * Adds back the run that `computeLooMoments` excluded, and returns its fraction of the total
   * weight. Updating moments is numerically stable (Chan, Golub and LeVeque 1983); downdating is
   * not.
   */
  restoreRun(run: number): number {
    const { inputs, stride, logWeights } = this.#runs;
    const { table, moments } = this.#arrays;
    const offsets = this.#offsets;
    const width = inputs + 1;
    const odds = Math.exp(Math.min(this.#logTotalWeight - logWeights[run], 700));
    const runFraction = 1 / (1 + odds);
    const otherFraction = odds * runFraction;
    const responseOffset = table[inputs * stride + run] - offsets[inputs];
    for (let j = 1; j <= width; j++) {
      const offset = j < width ? offsets[j - 1] : responseOffset;
      for (let i = 1; i <= Math.min(j, inputs); i++) {
        moments[j * width + i] =
          otherFraction * (moments[j * width + i] + runFraction * offsets[i - 1] * offset);
      }
    }
    for (let input = 0; input < inputs; input++) offsets[input] *= otherFraction;
    offsets[inputs] += runFraction * responseOffset;
    return runFraction;
  }

  /** Fits the plane to the current moments. */
  solve(): void {
    const { inputs } = this.#runs;
    const { moments, system } = this.#arrays;
    const offsets = this.#offsets;
    const width = inputs + 1;
    const right = inputs * inputs;
    for (let j = 0; j < inputs; j++) {
      for (let i = 0; i <= j; i++) system[j * inputs + i] = moments[(j + 1) * width + i + 1];
      system[j * inputs + j] += RIDGE;
      system[right + j] = offsets[j];
    }
    this.#kernels.factoriseCholesky(this.#address.system, inputs, inputs, 0);
    this.#solveCovariance(right);

    let [value, distance, nullity] = [offsets[inputs], 0, 0];
    for (let j = 0; j < inputs; j++) {
      value += system[right + j] * moments[width * width + j + 1];
      distance += system[right + j] * offsets[j];
      if (system[j * inputs + j] ** 2 < PIVOT_TOLERANCE) nullity++;
    }
    this.value = value;
    this.distance = distance;
    this.nullity = nullity;
  }

  /**
   * After `computeMoments` and `solve`: accumulates `factor` times the derivative of `value` with
   * respect to each input's log bandwidth. The derivative with respect to a run's log weight is the
   * run's influence on the fit times its residual from the plane, and both are linear in its inputs
   * and y.
   */
  accumulateGradient(factor: number): void {
    const { inputs, stride } = this.#runs;
    const { moments, system, combinations } = this.#arrays;
    const address = this.#address;
    const width = inputs + 1;
    const [queryOffset, slopeOffset] = [inputs * inputs, inputs * width];
    for (let j = 0; j < inputs; j++) system[slopeOffset + j] = moments[width * width + j + 1];
    this.#solveCovariance(slopeOffset);

    const scale = (2 * factor) / moments[0];
    let [influence, residual, ridgeTerm] = [1, -moments[width * width], 0];
    for (let j = 0; j < inputs; j++) {
      const mean = moments[(j + 1) * width];
      influence -= system[queryOffset + j] * mean;
      residual += system[slopeOffset + j] * mean;
      // The ridge does not scale with the weights, which matters in a nearly singular direction.
      ridgeTerm += RIDGE * system[queryOffset + j] * system[slopeOffset + j];
      combinations[2 * j + 2] = scale * system[queryOffset + j];
      combinations[2 * j + 3] = -system[slopeOffset + j];
    }
    combinations[0] = scale * influence;
    combinations[1] = residual;
    combinations[2 * width + 1] = 1;
    this.#kernels.addWeightGradients(
      address.gradient,
      address.work + 8 * stride,
      address.combinations,
      -scale * ridgeTerm,
      address.table,
      address.inverseBandwidths,
      stride,
      inputs,
      address.query,
    );
  }

  /** The sum of all calls to `accumulateGradient`. */
  getGradient(): number[] {
    const { gradient } = this.#arrays;
    return Array.from(this.query, (_, input) => gradient[2 * input] + gradient[2 * input + 1]);
  }

  #solveCovariance(offset: number): void {
    const { inputs } = this.#runs;
    const { system } = this.#address;
    this.#kernels.solveTransposed(system, inputs, inputs, system + 8 * offset, 1);
    this.#kernels.solveUpper(system, inputs, inputs, system + 8 * offset, 1);
  }
}
