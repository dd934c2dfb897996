/** The approximate number of values in each buffer that the pool allocates. */
const BLOCK_LENGTH = 2048;

/**
 * Returns an allocator of zero-filled arrays of `length` values. For short arrays, a separate
 * buffer for each would cost more than the computation.
 */
export function createArrayPool(length: number): () => Float64Array {
  const arraysPerBlock = Math.max(Math.min(Math.floor(BLOCK_LENGTH / length), 64), 1);
  let [block, usedCount] = [new ArrayBuffer(0), arraysPerBlock];
  return () => {
    if (usedCount === arraysPerBlock)
      [block, usedCount] = [new ArrayBuffer(8 * arraysPerBlock * length), 0];
    return new Float64Array(block, 8 * length * usedCount++, length);
  };
}
