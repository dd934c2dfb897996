import { formatValue } from '@ridgeline/core/internal';
import { type FileEntry, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { TABLE_LIMITS } from '../table.js';
import { createCorruptionError, createLimitError } from './errors.js';
import { MAX_ZIP_ENTRY_COUNT } from './limits.js';

/** One unpacked file of the archive. */
export interface Part {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** The parts of a workbook, unpacked on demand and within `TABLE_LIMITS.unpackedBytes`. */
export interface Archive {
  hasPart(path: string): boolean;
  readPart(path: string): Promise<Part>;
}

export async function openArchive(bytes: Uint8Array): Promise<Archive> {
  const entries = await listEntries(bytes);
  const contents = new Map<FileEntry, Promise<Uint8Array>>();
  return {
    hasPart: (path) => entries.has(normalizePath(path)),
    async readPart(path) {
      const entry = entries.get(normalizePath(path));
      if (!entry) throw createCorruptionError(`the part ${formatValue(path)} is missing`);
      return { path, bytes: await contents.getOrInsertComputed(entry, unpackEntry) };
    },
  };
}

async function listEntries(bytes: Uint8Array): Promise<Map<string, FileEntry>> {
  const reader = new ZipReader(new Uint8ArrayReader(bytes), { filenameValidation: 'tolerant' });
  const entries = new Map<string, FileEntry>();
  let [entryCount, unpackedSize] = [0, 0];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      unpackedSize += entry.uncompressedSize;
      if (unpackedSize > TABLE_LIMITS.unpackedBytes || ++entryCount > MAX_ZIP_ENTRY_COUNT) break;
      if (!entry.directory) entries.set(normalizePath(entry.filename), entry);
    }
  } catch (error) {
    throw createCorruptionError('its zip archive is truncated or corrupt', error);
  }
  if (entryCount > MAX_ZIP_ENTRY_COUNT)
    throw createLimitError(`The workbook exceeds the limit of ${MAX_ZIP_ENTRY_COUNT} parts`);
  if (unpackedSize <= TABLE_LIMITS.unpackedBytes) return entries;
  throw createLimitError(
    `The workbook unpacks to more than the limit of ${TABLE_LIMITS.unpackedBytes / 2 ** 20} MB`,
  );
}

async function unpackEntry(entry: FileEntry): Promise<Uint8Array> {
  const bytes = new Uint8Array(entry.uncompressedSize);
  let byteCount = 0;
  // `set` throws at the first chunk beyond the declared size, so an understated size costs nothing.
  const output = new WritableStream<Uint8Array>({
    write(chunk): void {
      bytes.set(chunk, byteCount);
      byteCount += chunk.length;
    },
  });
  try {
    await entry.getData(output, { useWebWorkers: false, checkCrc32: true });
    return bytes;
  } catch (error) {
    const location = `the part ${formatValue(entry.filename)}`;
    throw createCorruptionError(`${location} is encrypted or has corrupt compressed data`, error);
  }
}

/** Part names are case-insensitive, and some writers separate them with backslashes. */
function normalizePath(path: string): string {
  return path.toLowerCase().replaceAll('\\', '/').replace(/^\//, '');
}
