import { withScratch } from '../scratch.js';

/** The most recent steps and their gradient differences, which define a Hessian approximation. */
interface LbfgsHistory {
  readonly isEmpty: () => boolean;
  readonly clear: () => void;
  readonly addPair: (
    step: Float64Array,
    previousGradient: Float64Array,
    nextGradient: Float64Array,
  ) => void;
  /**
   * The quasi-Newton direction, with zeros at `fixedIndexes`. With no history it is the steepest
   * descent direction, scaled so that its maximum absolute entry is `firstStep`.
   */
  readonly computeDirection: (
    gradient: Float64Array,
    fixedIndexes: readonly number[],
    firstStep: number,
  ) => Float64Array;
}

/** Addresses in the kernels' memory. Reading `byteOffset` each time would cost more than the sums. */
interface CorrectionPair {
  readonly step: number;
  readonly change: number;
  /** step . change, over all the variables and over those that were last free. */
  fullCurvature: number;
  curvature: number;
  alpha: number;
}

/** The number of correction pairs stored. */
const HISTORY_LENGTH = 20;

/** The two-loop recursion (Nocedal and Wright, Numerical Optimization, algorithm 7.4). */
export function withLbfgsHistory<Result>(
  size: number,
  callback: (history: LbfgsHistory) => Result,
): Result {
  const requests = [size, size, 2 * HISTORY_LENGTH * size] as const;
  return withScratch(requests, ([direction, masked, store], kernels) => {
    const [directionAddress, maskedAddress, storeAddress] = [direction, masked, store].map(
      (array) => array.byteOffset,
    );
    const getStoreIndex = (address: number): number => (address - storeAddress) / 8;
    /** Newest first. */
    const history: CorrectionPair[] = [];
    const computeDot = (first: number, second: number): number => kernels.dot(first, second, size);

    return callback({
      isEmpty: () => history.length === 0,
      clear: () => void history.splice(0),
      addPair(step, previousGradient, nextGradient) {
        const freeAddress = storeAddress + 16 * size * history.length;
        const oldest = history.length === HISTORY_LENGTH ? history.pop() : undefined;
        const pair = oldest ?? {
          step: freeAddress,
          change: freeAddress + 8 * size,
          fullCurvature: 0,
          curvature: 0,
          alpha: 0,
        };
        store.set(step, getStoreIndex(pair.step));
        store.set(nextGradient, getStoreIndex(pair.change));
        masked.set(previousGradient);
        kernels.addScaled(pair.change, -1, maskedAddress, size);
        pair.fullCurvature = computeDot(pair.step, pair.change);
        history.unshift(pair);
      },
      computeDirection(gradient, fixedIndexes, firstStep) {
        const zeroFixedEntries = (vector: Float64Array): void => {
          for (let index = 0; index < fixedIndexes.length; index++) vector[fixedIndexes[index]] = 0;
        };
        const maskVector = (address: number): number => {
          if (fixedIndexes.length === 0) return address;
          masked.set(store.subarray(getStoreIndex(address), getStoreIndex(address) + size));
          zeroFixedEntries(masked);
          return maskedAddress;
        };
        const addToDirection = (factor: number, address: number): void => {
          kernels.addScaled(directionAddress, factor, address, size);
          zeroFixedEntries(direction);
        };

        direction.set(gradient);
        zeroFixedEntries(direction);
        let newest: CorrectionPair | undefined;
        for (const pair of history) {
          const { step, change } = pair;
          pair.curvature =
            fixedIndexes.length === 0 ? pair.fullCurvature : computeDot(step, maskVector(change));
          if (!(pair.curvature > 0)) continue;
          pair.alpha = computeDot(step, directionAddress) / pair.curvature;
          addToDirection(-pair.alpha, change);
          newest ??= pair;
        }
        const scale = newest
          ? newest.curvature / computeDot(newest.change, maskVector(newest.change))
          : firstStep / direction.reduce((max, entry) => Math.max(max, Math.abs(entry)), 0);
        kernels.scaleVector(directionAddress, -scale, size);
        for (let index = history.length - 1; index >= 0; index--) {
          const { step, change, curvature, alpha } = history[index];
          if (curvature > 0)
            addToDirection(-alpha - computeDot(change, directionAddress) / curvature, step);
        }
        return direction;
      },
    });
  });
}
