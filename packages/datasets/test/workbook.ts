import { strToU8, zipSync } from 'fflate';

export interface CellOptions {
  readonly value?: string | number | boolean;
  /** A format code, or the id of a built-in format. */
  readonly format?: string | number;
  readonly formula?: string;
  /** Overrides the `t` attribute: `e` for an error, `d` for an ISO date. */
  readonly type?: string;
}

/** Null writes no cell. */
export type CellInput = string | number | boolean | null | CellOptions;

export interface SheetOptions {
  readonly name?: string;
  readonly rows?: readonly (readonly CellInput[])[];
  /** The contents of `sheetData` as XML, in place of `rows`. */
  readonly sheetData?: string;
  /** Ranges such as `A2:A4`. */
  readonly merges?: readonly string[];
  /** Zero-based, as is `hiddenColumns`. */
  readonly hiddenRows?: readonly number[];
  readonly hiddenColumns?: readonly number[];
  readonly state?: 'hidden' | 'veryHidden';
  readonly type?: 'worksheet' | 'chartsheet' | 'dialogsheet';
}

export interface WorkbookOptions {
  readonly date1904?: string;
  /** The contents of the first `si` elements, as XML. */
  readonly sharedStrings?: readonly string[];
}

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const FIRST_CUSTOM_FORMAT_ID = 164;

/** Builds an xlsx file. */
export function buildWorkbook(sheets: readonly SheetOptions[], options: WorkbookOptions = {}) {
  return zipParts(buildParts(sheets, options));
}

export function zipParts(parts: Record<string, string | Uint8Array>, level: 0 | 1 = 1) {
  const entries = Object.entries(parts).map(([path, content]) => [
    path,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return zipSync(Object.fromEntries(entries), { level, mtime: '2026-01-01' });
}

/** Builds the XML of an xlsx file by path, for a test to alter before `zipParts`. */
export function buildParts(
  sheets: readonly SheetOptions[],
  { date1904, sharedStrings = [] }: WorkbookOptions = {},
): Record<string, string> {
  const strings = [...sharedStrings];
  const formats: (string | number)[] = [0];

  function buildCell(input: CellInput, reference: string) {
    if (input === null) return '';
    const cell: CellOptions = typeof input === 'object' ? input : { value: input };
    const { value, format = 0, formula } = cell;
    if (!formats.includes(format)) formats.push(format);
    const stringType = formula === undefined ? 's' : 'str';
    const type = cell.type ?? { string: stringType, boolean: 'b' }[typeof value as string] ?? 'n';
    const text = escapeXml(String(typeof value === 'boolean' ? Number(value) : value));
    const stored = type === 's' ? strings.push(`<t xml:space="preserve">${text}</t>`) - 1 : text;
    const formulaXml = formula === undefined ? '' : `<f>${escapeXml(formula)}</f>`;
    const valueXml = value === undefined ? '' : `<v>${stored}</v>`;
    return `<c r="${reference}" s="${formats.indexOf(format)}" t="${type}">${formulaXml}${valueXml}</c>`;
  }

  function buildSheet(sheet: SheetOptions) {
    const { type = 'worksheet', rows = [], merges = [], hiddenRows, hiddenColumns = [] } = sheet;
    if (type !== 'worksheet') return `<${type} xmlns="${MAIN}"/>`;
    const rowsXml = rows.map((row, rowIndex) => {
      const cells = row.map((cell, index) => buildCell(cell, formatColumn(index) + (rowIndex + 1)));
      const hidden = hiddenRows?.includes(rowIndex) ? ' hidden="1"' : '';
      return `<row r="${rowIndex + 1}"${hidden}>${cells.join('')}</row>`;
    });
    const columnsXml = hiddenColumns.map(
      (index) => `<col min="${index + 1}" max="${index + 1}" hidden="1"/>`,
    );
    const mergesXml = merges.map((range) => `<mergeCell ref="${range}"/>`);
    return `<worksheet xmlns="${MAIN}">${wrapElements('cols', columnsXml)}<sheetData>${sheet.sheetData ?? rowsXml.join('')}</sheetData>${wrapElements('mergeCells', mergesXml)}</worksheet>`;
  }

  const sheetTargets = sheets.map(({ type = 'worksheet' }, index) => [
    type,
    `${type}s/sheet${index + 1}.xml`,
  ]);
  const sheetParts = sheets.map((sheet, index) => [
    `xl/${sheetTargets[index][1]}`,
    buildSheet(sheet),
  ]);
  const targets = [
    ...sheetTargets,
    ['styles', 'styles.xml'],
    ['sharedStrings', 'sharedStrings.xml'],
  ];
  const sheetsXml = sheets.map(
    ({ name, state = 'visible' }, index) =>
      `<sheet name="${escapeXml(name ?? `Sheet${index + 1}`)}" sheetId="${index + 1}" state="${state}" r:id="rId${index + 1}"/>`,
  );
  return {
    '[Content_Types].xml': buildContentTypes([['sheet.main', 'workbook.xml'], ...targets]),
    '_rels/.rels': buildRelationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONSHIPS}"><workbookPr date1904="${date1904 ?? 0}"/>${wrapElements('sheets', sheetsXml)}</workbook>`,
    'xl/_rels/workbook.xml.rels': buildRelationships(targets),
    'xl/styles.xml': buildStyles(formats),
    'xl/sharedStrings.xml': `<sst xmlns="${MAIN}">${strings.map((xml) => `<si>${xml}</si>`).join('')}</sst>`,
    ...Object.fromEntries(sheetParts),
  };
}

function buildStyles(formats: readonly (string | number)[]) {
  const codesXml = formats.flatMap((format, index) =>
    typeof format === 'string'
      ? `<numFmt numFmtId="${FIRST_CUSTOM_FORMAT_ID + index}" formatCode="${escapeXml(format)}"/>`
      : [],
  );
  const stylesXml = formats.map(
    (format, index) =>
      `<xf numFmtId="${typeof format === 'string' ? FIRST_CUSTOM_FORMAT_ID + index : format}"/>`,
  );
  return `<styleSheet xmlns="${MAIN}">${wrapElements('numFmts', codesXml)}<cellStyleXfs><xf numFmtId="0"/></cellStyleXfs>${wrapElements('cellXfs', stylesXml)}</styleSheet>`;
}

function buildRelationships(targets: readonly string[][]) {
  const elements = targets.map(
    ([type, path], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONSHIPS}/${type}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${PACKAGE}/relationships">${elements.join('')}</Relationships>`;
}

function buildContentTypes(targets: readonly string[][]) {
  const elements = targets.map(
    ([type, path]) =>
      `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  return `<Types xmlns="${PACKAGE}/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${elements.join('')}</Types>`;
}

function wrapElements(name: string, elements: readonly string[]) {
  return elements.length === 0 ? '' : `<${name}>${elements.join('')}</${name}>`;
}

function formatColumn(index: number): string {
  if (index < 0) return '';
  return formatColumn(Math.floor(index / 26) - 1) + String.fromCharCode(65 + (index % 26));
}

function escapeXml(text: string) {
  return text.replaceAll(/[&<>"\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}
