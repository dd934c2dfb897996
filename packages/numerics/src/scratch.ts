import { RidgelineError } from '@ridgeline/core';
import { memoize } from '@ridgeline/core/internal';
import { KERNELS_BASE64, type Kernels } from './generated/kernels.js';

/**
 * A number requests that many zeros, and an array requests a copy of itself. An `uncleared` request
 * is not initialised, which suits a large cache that may be mostly unused.
 */
export type ScratchRequest = number | ArrayLike<number> | { length: number; uncleared: true };

/** The first page holds the module's static data. */
const PAGE_BYTES = 65_536;
/** Pages that are never touched cost nothing, but from 64 MB V8 would start a full collection. */
const SHARED_ARENA_BYTES = 896 * PAGE_BYTES;
const MAX_ARENA_BYTES = 2 ** 31;

interface Arena {
  readonly kernels: Kernels;
  readonly buffer: ArrayBuffer;
  /** The address of the first free byte. */
  top: number;
}

const getCompiledModule = memoize(
  () => new WebAssembly.Module(Uint8Array.fromBase64(KERNELS_BASE64)),
);
const getSharedArena = memoize(() => createArena(SHARED_ARENA_BYTES));

/**
 * Calls `callback` with arrays in the memory of the SIMD kernels, which are valid until it returns.
 * Pass a kernel an array's `byteOffset`, and copy out any result.
 *
 * Calls may nest. Memory never grows, since that would detach the arrays in use: a request that
 * does not fit the thread's shared arena gets a temporary arena.
 */
export function withScratch<const Requests extends readonly ScratchRequest[], Result>(
  requests: Requests,
  callback: (arrays: { [Index in keyof Requests]: Float64Array }, kernels: Kernels) => Result,
): Result {
  let bytes = 0;
  for (let index = 0; index < requests.length; index++)
    bytes += computeRequestBytes(requests[index]);
  const shared = getSharedArena();
  const arena = shared.top + bytes <= SHARED_ARENA_BYTES ? shared : createArena(PAGE_BYTES + bytes);
  const base = arena.top;
  try {
    const arrays: Float64Array[] = [];
    for (let index = 0; index < requests.length; index++) {
      const request = requests[index];
      const array = new Float64Array(arena.buffer, arena.top, getRequestLength(request));
      arena.top += computeRequestBytes(request);
      if (typeof request === 'number') {
        if (arena === shared) array.fill(0);
      } else if (!('uncleared' in request)) array.set(request);
      arrays.push(array);
    }
    return callback(arrays as { [Index in keyof Requests]: Float64Array }, arena.kernels);
  } finally {
    arena.top = base;
  }
}

/** The memory of a scratch array, as twice as many single-precision values. */
export function viewAsFloat32({ buffer, byteOffset, length }: Float64Array): Float32Array {
  return new Float32Array(buffer, byteOffset, 2 * length);
}

/** The memory of a scratch array, as `length` 32-bit integers. */
export function viewAsInt32(array: Float64Array, length: number = 2 * array.length): Int32Array {
  return new Int32Array(array.buffer, array.byteOffset, length);
}

function getRequestLength(request: ScratchRequest): number {
  return typeof request === 'number' ? request : request.length;
}

/**
 * Rounded up to a multiple of 16 bytes, with at least one value of padding for kernels that process
 * pairs.
 */
function computeRequestBytes(request: ScratchRequest): number {
  return 16 * (Math.floor(getRequestLength(request) / 2) + 1);
}

function createArena(bytes: number): Arena {
  if (bytes > MAX_ARENA_BYTES) {
    throw new RidgelineError(
      'too-large',
      `This computation needs ${(bytes / 2 ** 30).toFixed(1)} GB of working memory, and the limit is 2 GB. Use fewer runs or fewer terms.`,
    );
  }
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
  const { exports } = new WebAssembly.Instance(getCompiledModule(), { env: { memory } });
  return {
    kernels: exports as unknown as Kernels,
    buffer: memory.buffer,
    top: PAGE_BYTES,
  };
}
