import { formatValue } from '@ridgeline/core/internal';
import { type Archive, openArchive, type Part } from './archive.js';
import { createCorruptionError, createFileTypeError } from './errors.js';
import { readRecords, type XmlRecord } from './records.js';
import { type Relationship, readRelationships } from './relationships.js';
import { createSharedStringLookup, type SharedStringLookup } from './shared-strings.js';
import { createFormatLookup, type FormatLookup } from './styles.js';
import { decodeEscapes, parseBoolean } from './xml.js';

export interface SheetEntry {
  readonly name: string;
  readonly path: string;
  readonly isHidden: boolean;
}

export interface Workbook {
  readonly archive: Archive;
  /** The worksheets in tab order, without chart, dialog and macro sheets. */
  readonly sheets: readonly SheetEntry[];
  readonly isDate1904: boolean;
  readonly getSharedString: SharedStringLookup;
  readonly getFormat: FormatLookup;
}

const DEFAULT_WORKBOOK_PATH = 'xl/workbook.xml';

/** Reads what the sheets of a workbook have in common, but none of the sheets. */
export async function openWorkbook(bytes: Uint8Array): Promise<Workbook> {
  const archive = await openArchive(bytes);
  const path = await findWorkbookPath(archive);
  const [sheetRecords, properties] = readRecords(await archive.readPart(path), [
    'sheets/sheet',
    'workbook/workbookPr',
  ]);
  const relationships = await readRelationships(archive, path);
  const readOptionalPart = async (type: string): Promise<Part | undefined> => {
    const target = relationships.find((relationship) => relationship.type === type)?.path;
    const partPath = target ?? `xl/${type}.xml`;
    return archive.hasPart(partPath) ? archive.readPart(partPath) : undefined;
  };
  return {
    archive,
    sheets: listWorksheets(sheetRecords, relationships),
    isDate1904: parseBoolean(properties.at(0)?.date1904),
    getSharedString: createSharedStringLookup(await readOptionalPart('sharedStrings')),
    getFormat: createFormatLookup(await readOptionalPart('styles')),
  };
}

async function findWorkbookPath(archive: Archive): Promise<string> {
  if (archive.hasPart('content.xml') && archive.hasPart('META-INF/manifest.xml'))
    throw createFileTypeError('an OpenDocument file (.ods)');
  if (archive.hasPart('xl/workbook.bin')) throw createFileTypeError('a binary workbook (.xlsb)');
  const relationships = archive.hasPart('_rels/.rels') ? await readRelationships(archive, '') : [];
  const path =
    relationships.find(({ type }) => type === 'officeDocument')?.path ?? DEFAULT_WORKBOOK_PATH;
  if (archive.hasPart(path)) return path;
  throw createFileTypeError(`a zip archive without ${formatValue(path)}`);
}

function listWorksheets(
  records: readonly XmlRecord[],
  relationships: readonly Relationship[],
): SheetEntry[] {
  const relationshipsById = new Map(relationships.map((target) => [target.id, target]));
  const usedPaths = new Set<string>();
  return records.flatMap(({ name = '', id = '', state = 'visible' }) => {
    // Excel lists a macro module as a hidden sheet with an empty id.
    if (id === '' && state !== 'visible') return [];
    const target = relationshipsById.get(id);
    if (!target || usedPaths.has(target.path.toLowerCase()))
      throw createCorruptionError(`sheet ${formatValue(name)} has no part of its own`);
    usedPaths.add(target.path.toLowerCase());
    if (target.type !== 'worksheet') return [];
    return [{ name: decodeEscapes(name), path: target.path, isHidden: state !== 'visible' }];
  });
}
