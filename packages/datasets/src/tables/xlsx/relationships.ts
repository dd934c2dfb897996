import type { Archive } from './archive.js';
import { readRecords } from './records.js';

export interface Relationship {
  readonly id: string;
  /** The last segment of the type's URI, which strict and transitional OOXML share. */
  readonly type: string;
  /** The target's path in the archive. */
  readonly path: string;
}

/** Reads the relationships of the part at `sourcePath`, or of the package if that is `''`. */
export async function readRelationships(
  archive: Archive,
  sourcePath: string,
): Promise<Relationship[]> {
  const directory = sourcePath.slice(0, sourcePath.lastIndexOf('/') + 1);
  const part = await archive.readPart(
    `${directory}_rels/${sourcePath.slice(directory.length)}.rels`,
  );
  const [records] = readRecords(part, ['Relationships/Relationship']);
  return records.map(({ Id = '', Type = '', Target = '' }) => ({
    id: Id,
    type: Type.slice(Type.lastIndexOf('/') + 1),
    path: resolvePath(directory, Target.replaceAll('\\', '/')),
  }));
}

function resolvePath(directory: string, target: string): string {
  const segments: string[] = [];
  for (const segment of (target.startsWith('/') ? target : directory + target).split('/')) {
    if (segment === '..') segments.pop();
    else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  return segments.join('/');
}
