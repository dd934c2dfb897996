import { getSystemErrorMap } from 'node:util';
import { RidgelineError } from '@ridgeline/core';

const REMEDIES: Readonly<Record<string, string>> = {
  ENOSPC: 'Free some disk space, or write to another disk.',
  EDQUOT: 'Free some of your disk quota, or write to another disk.',
  EFBIG: 'Raise the file size limit (ulimit -f), or write to another file system.',
  EACCES: 'Check the path and its permissions.',
};

/** The code of a failed system call, such as `ENOENT`. Undefined for any other error. */
export function getSystemErrorCode(error: unknown): string | undefined {
  return error instanceof Error && 'errno' in error && 'code' in error
    ? String(error.code)
    : undefined;
}

/** Runs `action`, and converts a system error to an `unreadable-file` error that names `path`. */
export function runFileOperation<Result>(
  verb: 'read' | 'write',
  path: string,
  action: () => Result,
): Result {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Error && 'errno' in error)) throw error;
    const [code = '', reason = error.message] = getSystemErrorMap().get(Number(error.errno)) ?? [];
    throw new RidgelineError(
      'unreadable-file',
      `Cannot ${verb} ${path}: ${reason}. ${REMEDIES[code] ?? 'Check the path.'}`,
      { cause: error },
    );
  }
}
