import { isMissing, isNumeric, matchesMark, parseNumber } from './numbers.js';
import { MARK_FLAGS, type RawColumn } from './raw-columns.js';
import type { Cell, Column, DecimalMark } from './table.js';

const MARKS: readonly DecimalMark[] = ['point', 'comma'];

/** How one column's numbers are read. */
export interface MarkChoice {
  /** The marks to try on each cell, in order. */
  readonly marks: readonly DecimalMark[];
  /** The marks that could be either decimal or thousands separators here. */
  readonly ambiguousMarks: readonly DecimalMark[];
}

/**
 * A column's decimal mark is the `requested` one, or else the one that its cells determine, or else
 * the one that the whole file determines. Failing that, a point is decimal unless the separator is a
 * semicolon, which spreadsheets use where the comma is the decimal mark and the point groups.
 */
export function chooseDecimalMarks(
  columns: readonly RawColumn[],
  requested: DecimalMark | undefined,
  separator: string,
): { fileMark: DecimalMark; choices: MarkChoice[] } {
  const proven = columns.map(findProvenMarks);
  const provenInFile = MARKS.filter((mark) => proven.some((marks) => marks.includes(mark)));
  const defaultMark = separator === ';' ? 'comma' : 'point';
  const pointIsDecimal = defaultMark === 'point' && !provenInFile.includes('comma');
  const selectMark = (marks: readonly DecimalMark[]): DecimalMark | undefined =>
    requested ?? [marks, provenInFile].find(({ length }) => length === 1)?.[0];
  return {
    fileMark: selectMark([]) ?? defaultMark,
    choices: proven.map((marks) => {
      const mark = selectMark(marks);
      if (mark) return { marks: [mark], ambiguousMarks: [] };
      return { marks: MARKS, ambiguousMarks: pointIsDecimal ? ['comma'] : MARKS };
    }),
  };
}

/** The decimal marks that some cells could only be read with. `1,5` proves one; `1,500` does not. */
function findProvenMarks({ markFlags, texts }: RawColumn): DecimalMark[] {
  return MARKS.filter(
    (mark, index) =>
      (markFlags & MARK_FLAGS[mark].proven) !== 0 ||
      texts.some((text) => matchesMark(text, mark) && !matchesMark(text, MARKS[1 - index])),
  );
}

/** Whether the column's plain numbers were read with a mark that is certainly decimal. */
export function areNumbersFinal({ markFlags }: RawColumn, choice: MarkChoice): boolean {
  return MARKS.every(
    (mark) =>
      (markFlags & MARK_FLAGS[mark].used) === 0 ||
      (choice.marks.includes(mark) && !choice.ambiguousMarks.includes(mark)),
  );
}

/** Reads a column's texts, and completes its cells in place. `rowNumbers` has one for each cell. */
export function completeColumn(
  name: string,
  raw: RawColumn,
  { marks, ambiguousMarks }: MarkChoice,
  rowNumbers: ArrayLike<number>,
): Column {
  const { numbers, numberCount, texts, textIndexes, knownValues, mergedIndexes } = raw;
  const ambiguousIndex = texts.findIndex(
    (text, index) =>
      ambiguousMarks.some((mark) => text.includes(mark === 'point' ? '.' : ',')) &&
      MARKS.every((mark) => matchesMark(text, mark)) &&
      !knownValues.has(textIndexes[index]),
  );
  // 12% is read as 12 only if every number in the column is a percentage. Next to 0.12 it stays
  // text, and is reported later.
  const isAllPercent =
    numberCount === 0 && texts.every((text) => text.endsWith('%') || !isNumeric(text));
  const readText = (text: string, index: number): Cell => {
    const mark =
      ambiguousIndex < 0 ? marks.find((candidate) => matchesMark(text, candidate)) : undefined;
    const value = knownValues.get(index) ?? (mark ? parseNumber(text, mark) : Number.NaN);
    if (Number.isFinite(value) && (isAllPercent || !text.endsWith('%'))) return value;
    return isMissing(text) ? null : text;
  };

  const cells: Cell[] = numbers;
  if (numberCount + texts.length < cells.length)
    for (let index = 0; index < cells.length; index++)
      if (Number.isNaN(cells[index])) cells[index] = null;
  textIndexes.forEach((index, position) => {
    cells[index] = readText(texts[position], index);
  });
  const column = { name, cells, ...(mergedIndexes.length > 0 && { mergedIndexes }) };
  if (ambiguousIndex < 0) return column;
  const text = texts[ambiguousIndex];
  const ambiguity = `"${text}" in row ${rowNumbers[textIndexes[ambiguousIndex]]} of ${name} could be ${parseNumber(text, 'point')} or ${parseNumber(text, 'comma')}.`;
  return { ...column, ambiguity };
}
