import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  linkSync,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { RidgelineError } from '@ridgeline/core';
import { describeOutputKind, isOutputOfKind, type OutputKind } from './output-kinds.js';
import { getSystemErrorCode, runFileOperation } from './system-error.js';

/** `checkSize` may refuse the file before it is read. */
export function readBytes(path: string, checkSize?: (bytes: number) => void): Uint8Array {
  return runFileOperation('read', path, () => {
    const stats = statSync(path);
    checkSize?.(stats.size);
    return stats.isFile() || !checkSize ? readFileSync(path) : readStream(path, checkSize);
  });
}

/** A pipe has no size beforehand, so it is checked as it is read. */
function readStream(path: string, checkSize: (bytes: number) => void): Uint8Array {
  const descriptor = openSync(path, 'r');
  try {
    const [buffer, chunks]: [Uint8Array, Uint8Array[]] = [new Uint8Array(65_536), []];
    for (let size = 0, count; (count = readSync(descriptor, buffer)) > 0;) {
      checkSize((size += count));
      chunks.push(buffer.slice(0, count));
    }
    return Buffer.concat(chunks);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Refuses, before any work is done, a `path` that cannot be written, that is one of `inputs`, or
 * that holds anything but an earlier output of this `kind`. Without `kind`, the caller checks the
 * contents.
 */
export function requireWritable(
  path: string,
  inputs: readonly (string | undefined)[],
  kind?: OutputKind,
): void {
  runFileOperation('write', path, () => {
    const existing = statRegularFile(path);
    accessSync(dirname(resolveSymbolicLinks(path)), constants.W_OK);
    if (!existing) return;
    const input = inputs.find((other) => {
      if (other === undefined) return false;
      const { dev, ino } = runFileOperation('read', other, () => statSync(other));
      return dev === existing.dev && ino === existing.ino;
    });
    if (input !== undefined) throw createWriteError(path, `it would replace the input ${input}`);
    if (kind) requireReplaceable(path, kind);
  });
}

/**
 * Writes `parts` atomically: to a temporary file, which is then renamed. It follows symbolic links.
 * It replaces only an empty file or an earlier output of this `kind`, and keeps that file's mode;
 * without `kind` it replaces nothing.
 */
export async function writeFileAtomically(
  path: string,
  parts: Iterable<string> | AsyncIterable<string>,
  kind?: OutputKind,
): Promise<void> {
  const runWriteStep = <Result>(action: () => Result): Result =>
    runFileOperation('write', path, action);
  const mode = runWriteStep(() => requireReplaceable(path, kind)) ? 0o600 : 0o666;
  const target = runWriteStep(() => resolveSymbolicLinks(path));
  const temporaryPath = join(dirname(target), `.ridgeline-${crypto.randomUUID()}.part`);
  const descriptor = runWriteStep(() => openSync(temporaryPath, 'wx', mode));
  try {
    let replaced: Stats | undefined;
    try {
      for await (const part of parts) runWriteStep(() => writeFileSync(descriptor, part));
      runWriteStep(() => {
        // Some file systems report a full disk only here.
        fsyncSync(descriptor);
        // Checked again, since another program may have written the file in the meantime.
        replaced = requireReplaceable(target, kind, path);
        if (replaced) copyPermissions(replaced, descriptor);
      });
    } finally {
      runWriteStep(() => closeSync(descriptor));
    }
    runWriteStep(() => (replaced ? renameSync : moveExclusively)(temporaryPath, target));
  } finally {
    rmSync(temporaryPath, { force: true });
  }
}

/** The status of the regular file at `path`, or undefined if nothing is there. */
function statRegularFile(path: string, displayPath: string = path): Stats | undefined {
  if (path === '' || path.endsWith('/') || path.endsWith(sep))
    throw createWriteError(JSON.stringify(displayPath), 'it has no file name');
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw createWriteError(displayPath, 'it is not a plain file');
  return stats;
}

/** The status of the file that a write to `path` would replace. It throws if that must be kept. */
function requireReplaceable(
  path: string,
  kind: OutputKind | undefined,
  displayPath: string = path,
): Stats | undefined {
  const existing = statRegularFile(path, displayPath);
  if (!existing) return undefined;
  if (!kind || (existing.size > 0 && !isOutputOfKind(path, kind))) {
    throw createWriteError(
      displayPath,
      kind ? `it exists and is not ${describeOutputKind(kind)}` : 'it exists',
      'Choose another name, or delete it first.',
    );
  }
  // A rename would succeed over a read-only file.
  accessSync(path, constants.W_OK);
  return existing;
}

/** The real path that a write to `path` reaches. Unlike `realpath`, it follows a dangling link. */
function resolveSymbolicLinks(path: string): string {
  const directory = realpathSync.native(dirname(path));
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
    return join(directory, basename(path));
  const target = readlinkSync(path);
  // `join` would collapse a `..` that follows a link. Callers have ruled out a cycle with `stat`.
  return resolveSymbolicLinks(isAbsolute(target) ? target : `${directory}${sep}${target}`);
}

/** Copies the mode and, where permitted, the owner and group. Another group gets no access. */
function copyPermissions({ mode, uid, gid }: Stats, descriptor: number): void {
  for (const owner of [uid, -1]) {
    try {
      fchownSync(descriptor, owner, gid);
      break;
    } catch (error) {
      // Only root may change the owner; -1 leaves it and changes the group alone.
      if (getSystemErrorCode(error) === undefined) throw error;
    }
  }
  const current = fstatSync(descriptor);
  const expectedMode = mode & (current.gid === gid ? 0o777 : 0o707);
  // A file system with fixed modes rejects chmod.
  if ((current.mode & 0o777) !== expectedMode) fchmodSync(descriptor, expectedMode);
}

/** A hard link fails if `target` has appeared, where a rename would replace it. The caller removes `source`. */
function moveExclusively(source: string, target: string): void {
  try {
    linkSync(source, target);
  } catch (error) {
    if (getSystemErrorCode(error) === 'EEXIST') throw error;
    // FAT and some network file systems have no hard links.
    renameSync(source, target);
  }
}

function createWriteError(
  path: string,
  reason: string,
  remedy: string = 'Choose another name.',
): RidgelineError {
  return new RidgelineError('invalid-option', `Cannot write ${path}: ${reason}. ${remedy}`);
}
