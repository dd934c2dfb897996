import { getFormatFromId } from 'numfmt';
import type { Part } from './archive.js';
import { type NumberFormat, parseNumberFormat } from './number-format.js';
import { readRecords } from './records.js';
import { decodeEscapes } from './xml.js';

export type FormatLookup = (styleIndex: number) => NumberFormat;

/** Maps a cell's style index to its number format. An undefined style is General. */
export function createFormatLookup(part: Part | undefined): FormatLookup {
  const [formatRecords, styleRecords] = part
    ? readRecords(part, ['numFmts/numFmt', 'cellXfs/xf'])
    : [[], []];
  const customCodes = new Map(
    formatRecords.map(({ numFmtId, formatCode = '' }) => [
      Number(numFmtId),
      decodeEscapes(formatCode),
    ]),
  );
  const formatIds = styleRecords.map(({ numFmtId }) => Number(numFmtId) || 0);
  const formats = new Map<number, NumberFormat>();
  return (styleIndex) => {
    const id = formatIds[styleIndex] ?? 0;
    let format = formats.get(id);
    if (!format) {
      format = parseNumberFormat(customCodes.get(id) ?? getFormatFromId(id));
      formats.set(id, format);
    }
    return format;
  };
}
