import { writeSync } from 'node:fs';
import { getSystemErrorCode, runFileOperation } from './system-error.js';

const RETRY_DELAY_MS = 1;
const MAX_RETRY_DELAY_MS = 64;

/** The reader of standard output has closed it, as `head` does. The command stops without a message. */
export class OutputClosedError extends Error {
  override readonly name = 'OutputClosedError';

  /** By name, since each command's bundle has its own copy of this class. */
  static override [Symbol.hasInstance](value: unknown): value is OutputClosedError {
    return value instanceof Error && value.name === 'OutputClosedError';
  }
}

/**
 * Writes all of `text` to standard output before it returns, so nothing is buffered. Control
 * characters other than tab and newline are replaced only on a terminal. It throws
 * `OutputClosedError` if the pipe is closed, and `RidgelineError` for any other failure.
 */
export function writeOutput(text: string): void {
  runFileOperation('write', 'standard output', () => {
    try {
      writeAll(process.stdout, process.stdout.isTTY ? replaceControlCharacters(text) : text);
    } catch (cause) {
      if (!['EPIPE', 'ECONNRESET'].includes(getSystemErrorCode(cause) ?? '')) throw cause;
      throw new OutputClosedError('Standard output is closed.', { cause });
    }
  });
}

/** Writes a line of prose. It is sanitised in a pipe too, since a pager or `tee` may display it. */
export function printLine(text: string): void {
  writeOutput(`${replaceControlCharacters(text)}\n`);
}

export function printJson(value: unknown): void {
  writeOutput(`${JSON.stringify(value, null, 2)}\n`);
}

/** Writes a diagnostic line to standard error. */
export function printDiagnostic(text: string): void {
  try {
    writeAll(process.stderr, `${replaceControlCharacters(text)}\n`);
  } catch (error) {
    // A failure of standard error cannot be reported anywhere.
    if (getSystemErrorCode(error) === undefined) throw error;
  }
}

/** A control character in a user's file would otherwise be a command to their terminal. */
function replaceControlCharacters(text: string): string {
  return text.replaceAll(/[^\P{Cc}\t\n]/gu, '\uFFFD');
}

/** Node's own stream ignores a short write to a file, and buffers without limit for a full pipe. */
function writeAll(stream: NodeJS.WriteStream & { readonly fd: number }, text: string): void {
  // A Windows console needs the stream's conversion from UTF-8.
  if (stream.isTTY) return void stream.write(text);
  const bytes = Buffer.from(text);
  let delayMs = RETRY_DELAY_MS;
  for (let offset = 0; offset < bytes.length;) {
    try {
      offset += writeSync(stream.fd, bytes, offset);
      delayMs = RETRY_DELAY_MS;
    } catch (error) {
      // A non-blocking pipe is full. Sleep until the reader has had time to drain it.
      if (getSystemErrorCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delayMs);
      delayMs = Math.min(2 * delayMs, MAX_RETRY_DELAY_MS);
    }
  }
}
