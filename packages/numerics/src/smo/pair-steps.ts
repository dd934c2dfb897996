import type { Kernels } from '../generated/kernels.js';
import { viewAsFloat32, viewAsInt32 } from '../scratch.js';
import type { DualVariables, Optimality } from './dual.js';
import type { Gram } from './gram.js';
import type { RowCache } from './row-cache.js';

/** The number of single-precision scratch arrays: four, and two for each of at most two groups. */
export const STEP_ARRAY_COUNT = 8;

/**
 * A curvature below this fraction of the diagonal is rounding error. Replicated points have zero
 * curvature.
 */
const MIN_RELATIVE_CURVATURE = 2e-7;
/**
 * Shrinking costs a pass over the cache, so it is done only if at most this fraction of the
 * variables remains.
 */
const MAX_RETAINED_FRACTION = 0.75;
/**
 * A variable is deactivated when its score is this multiple of the gap away from being selected.
 */
const SHRINKING_MARGIN = 0.25;

/**
 * A group in single precision. A score is its entry in `upScores` or `downScores`, plus its entry
 * in `scoreChanges`.
 */
interface GroupState {
  readonly variables: DualVariables;
  readonly multiplier: number;
  readonly upScores: Float32Array;
  readonly downScores: Float32Array;
  /** Read once: `byteOffset` is too slow for every step. */
  readonly address: Readonly<
    Record<'upScores' | 'downScores' | 'scoreChanges' | 'halfDiagonal' | 'output', number>
  >;
  /** The position with the maximum up score. */
  upPosition: number;
  gap: number;
}

/**
 * Sequential minimal optimisation with second-order selection and shrinking (Fan, Chen and Lin
 * 2005). It works in single precision, four values to an instruction, as iterative refinement:
 * scores are relative to the multiplier at the start of the round, in units of the gap at that
 * time. So each round gains up to five digits, whatever the accuracy of the earlier rounds.
 */
export class PairSteps {
  /** The number of values scanned in this round. */
  work = 0;
  private readonly gram: Gram;
  private readonly cache: RowCache;
  private readonly kernels: Kernels;
  private readonly scoreChanges: Float32Array;
  private readonly halfDiagonal: Float32Array;
  private readonly output: Float32Array;
  private readonly positions: Int32Array;
  private readonly scoreArrays: readonly Float32Array[];
  private states: GroupState[] = [];
  private scoreScale = 1;

  constructor(gram: Gram, cache: RowCache, arrays: readonly Float64Array[], kernels: Kernels) {
    this.gram = gram;
    this.cache = cache;
    this.kernels = kernels;
    this.positions = viewAsInt32(arrays[0]);
    [this.scoreChanges, this.halfDiagonal, this.output, ...this.scoreArrays] = arrays
      .slice(1)
      .map(viewAsFloat32);
  }

  /** The maximum gap among the active points, at the last selection. */
  get gap(): number {
    return this.scoreScale * this.states.reduce((maxGap, { gap }) => Math.max(maxGap, gap), 0);
  }

  get size(): number {
    return this.cache.size;
  }

  /** Starts a round on all the points, from scores that are exact. */
  startRound(groups: readonly DualVariables[], optimalities: readonly Optimality[]): void {
    const { diagonal } = this.gram;
    this.cache.reset();
    this.work = 0;
    this.scoreScale = Math.max(...optimalities.map(({ gap }) => gap));
    this.scoreChanges.fill(0);
    for (let point = 0; point < diagonal.length; point++) {
      this.halfDiagonal[point] = diagonal[point] / 2;
    }
    this.states = groups.map((variables, group) => {
      const state = {
        variables,
        multiplier: optimalities[group].multiplier,
        upScores: this.scoreArrays[2 * group].fill(-Infinity),
        downScores: this.scoreArrays[2 * group + 1].fill(Infinity),
        address: {
          upScores: this.scoreArrays[2 * group].byteOffset,
          downScores: this.scoreArrays[2 * group + 1].byteOffset,
          scoreChanges: this.scoreChanges.byteOffset,
          halfDiagonal: this.halfDiagonal.byteOffset,
          output: this.output.byteOffset,
        },
        upPosition: 0,
        gap: Math.max(optimalities[group].gap, 0) / this.scoreScale,
      };
      for (let point = 0; point < diagonal.length; point++) this.updateScores(state, point);
      return state;
    });
    this.selectUpPositions();
  }

  /**
   * Takes steps until the gap is below `targetGap`, up to `maxStepCount`. Returns the step count.
   */
  takeSteps(targetGap: number, maxStepCount: number): number {
    const { cache, kernels, scoreChanges, halfDiagonal, output, states } = this;
    const minCurvature = Math.max(1e-12 * this.gram.maxEntry, 1e-30);
    const minGap = targetGap / this.scoreScale;
    for (let stepCount = 0; stepCount < maxStepCount; stepCount++) {
      let chosen: GroupState | undefined;
      let downPosition = 0;
      let bestGain = -1;
      for (const state of states) {
        const { upPosition, address } = state;
        const candidate = kernels.selectDownPosition(
          address.scoreChanges,
          address.downScores,
          address.halfDiagonal,
          cache.getRowAddress(upPosition),
          scoreChanges[upPosition] + state.upScores[upPosition],
          halfDiagonal[upPosition],
          minCurvature,
          cache.length,
          address.output,
        );
        state.gap = output[0];
        if (state.gap < minGap || output[1] <= bestGain) continue;
        chosen = state;
        downPosition = candidate;
        bestGain = output[1];
      }
      if (!chosen) return stepCount;
      this.takeStep(chosen, downPosition, minCurvature);
    }
    return maxStepCount;
  }

  /** Deactivates the variables that are at a breakpoint and are likely to stay there. */
  shrinkActiveSet(): void {
    const { cache, scoreChanges, positions, states } = this;
    const limits = states.map(({ upPosition, upScores, downScores, gap }) => {
      const maxUpScore = scoreChanges[upPosition] + upScores[upPosition];
      const margin = SHRINKING_MARGIN * gap;
      return { upScores, downScores, above: maxUpScore + margin, below: maxUpScore - gap - margin };
    });
    let size = 0;
    for (let position = 0; position < cache.size; position++) {
      for (const { upScores, downScores, above, below } of limits) {
        const scoreChange = scoreChanges[position];
        if (scoreChange + upScores[position] < below && scoreChange + downScores[position] > above)
          continue;
        positions[size++] = position;
        break;
      }
    }
    if (size > MAX_RETAINED_FRACTION * cache.size) return;

    positions.fill(positions[size - 1], size);
    cache.retainPositions(positions, size);
    for (const { byteOffset } of [
      scoreChanges,
      this.halfDiagonal,
      ...states.flatMap(({ upScores, downScores }) => [upScores, downScores]),
    ]) {
      this.kernels.gatherFloat32(byteOffset, byteOffset, positions.byteOffset, cache.length);
    }
    for (const { upScores, downScores } of states) {
      upScores.fill(-Infinity, size);
      downScores.fill(Infinity, size);
    }
    this.selectUpPositions();
  }

  /**
   * Increases the variable at `upPosition` and decreases the one at `downPosition` by the optimal
   * amount.
   */
  private takeStep(state: GroupState, downPosition: number, minCurvature: number): void {
    const { cache, scoreChanges, halfDiagonal, scoreScale } = this;
    const { upPosition, variables } = state;
    const upRow = cache.getRowAddress(upPosition);
    const downRow = cache.getRowAddress(downPosition);
    const halfDiagonalSum = halfDiagonal[upPosition] + halfDiagonal[downPosition];
    const curvature =
      2 *
      Math.max(
        halfDiagonalSum - cache.getEntry(upRow, downPosition),
        MIN_RELATIVE_CURVATURE * halfDiagonalSum,
        minCurvature,
      );
    const gap =
      scoreChanges[upPosition] +
      state.upScores[upPosition] -
      (scoreChanges[downPosition] + state.downScores[downPosition]);
    const up = cache.members[upPosition];
    const down = cache.members[downPosition];
    const amount = Math.min(
      (scoreScale * gap) / curvature,
      variables.getMaxStep(up, 1),
      variables.getMaxStep(down, -1),
    );
    variables.moveVariable(up, amount);
    variables.moveVariable(down, -amount);
    this.updateScores(state, upPosition);
    this.updateScores(state, downPosition);
    this.selectUpPositions(upRow, downRow, amount / scoreScale);
    this.work += cache.length;
  }

  /**
   * Selects each group's `upPosition`, in the same pass that adds a step's effect to
   * `scoreChanges`.
   */
  private selectUpPositions(
    upRow: number = this.scoreChanges.byteOffset,
    downRow: number = upRow,
    amount: number = 0,
  ): void {
    const { kernels, cache } = this;
    for (const state of this.states) {
      state.upPosition = kernels.selectUpPosition(
        state.address.scoreChanges,
        upRow,
        downRow,
        amount,
        state.address.upScores,
        cache.length,
      );
      amount = 0;
    }
  }

  private updateScores(
    { variables, multiplier, upScores, downScores }: GroupState,
    position: number,
  ): void {
    const point = this.cache.members[position];
    upScores[position] = (variables.getUpScore(point) - multiplier) / this.scoreScale;
    downScores[position] = (variables.getDownScore(point) - multiplier) / this.scoreScale;
  }
}
