// An unlinked temporary file that holds one integer: the index of the step that a thread is running.
// The parent process reads it while the thread is blocked, and after its process has been killed.
import { randomUUID } from 'node:crypto';
import { openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RidgelineError } from '@ridgeline/core';
import { getErrorMessage } from '../study/tasks.js';

export const NO_STEP: number = -1;

/** The file's descriptor in the host process: its index in the `stdio` option. */
const INHERITED_DESCRIPTOR = 3;
const buffer = new Int32Array(1);

/** Returns a descriptor, which the caller must close. */
export function createStepFile(): number {
  const path = join(tmpdir(), `ridgeline-${randomUUID()}`);
  try {
    const descriptor = openSync(path, 'wx+', 0o600);
    unlinkSync(path);
    writeStep(NO_STEP, descriptor);
    return descriptor;
  } catch (error) {
    throw new RidgelineError(
      'unreadable-file',
      `Cannot create a temporary file: ${getErrorMessage(error)}. Set TMPDIR to a writable directory.`,
      { cause: error },
    );
  }
}

export function writeStep(stepIndex: number, descriptor: number = INHERITED_DESCRIPTOR): void {
  buffer[0] = stepIndex;
  writeSync(descriptor, buffer, 0, buffer.byteLength, 0);
}

export function readStep(descriptor: number): number {
  readSync(descriptor, buffer, 0, buffer.byteLength, 0);
  return buffer[0];
}
