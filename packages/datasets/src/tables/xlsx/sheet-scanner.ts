import type { RidgelineError } from '@ridgeline/core';
import { formatValue } from '@ridgeline/core/internal';
import { createCorruptionError } from './errors.js';
import { type CellPosition, parseRange, parseReference } from './references.js';
import { RichTextBuilder } from './rich-text.js';
import type { CellRange } from './types.js';
import type { SheetEntry, Workbook } from './workbook.js';
import { type Attributes, parseBoolean, parseXml, type XmlHandler } from './xml.js';

/** A `c` element as it is stored. */
export interface StoredCell extends CellPosition {
  /** The `t` attribute. */
  readonly type: string;
  readonly styleIndex: number;
  /** The text of `v`, if there is one. */
  readonly value: string | undefined;
  readonly inlineText: string | undefined;
  readonly formula: string | undefined;
}

export interface SheetVisitor {
  /** Not called for a cell that has only a style. */
  visitCell(cell: StoredCell): void;
  visitHiddenRow?(rowIndex: number): void;
  visitHiddenColumns?(firstIndex: number, lastIndex: number): void;
  visitMergedRange?(range: CellRange): void;
  /** Polled between chunks of XML, to stop the scan early. */
  isDone?(): boolean;
}

/** Streams the contents of a sheet to `visitor`, and retains none of them. `xml` overrides the sheet's stored XML. */
export async function scanSheet(
  workbook: Workbook,
  sheet: SheetEntry,
  visitor: SheetVisitor,
  xml?: Uint8Array,
): Promise<void> {
  const { path, bytes } = await workbook.archive.readPart(sheet.path);
  parseXml(
    { path, bytes: xml ?? bytes },
    new SheetScanner(sheet.name, visitor),
    () => visitor.isDone?.() ?? false,
  );
}

class SheetScanner implements XmlHandler {
  readonly #sheetName: string;
  readonly #visitor: SheetVisitor;
  readonly #richText = new RichTextBuilder();
  #rowIndex = -1;
  #columnIndex = -1;
  #cellAttributes: Attributes = {};
  #value: string | undefined;
  #inlineText: string | undefined;
  #formula: string | undefined;

  constructor(sheetName: string, visitor: SheetVisitor) {
    this.#sheetName = sheetName;
    this.#visitor = visitor;
  }

  openElement(name: string, parentName: string, getAttributes: () => Attributes): void {
    if (parentName === 'c') {
      if (name === 'v') this.#value = '';
      else if (name === 'f') this.#formula = '';
    } else if (name === 'c' && parentName === 'row') this.#openCell(getAttributes());
    else if (name === 'row' && parentName === 'sheetData') this.#openRow(getAttributes());
    else if (name === 'col' && parentName === 'cols') this.#readColumns(getAttributes());
    else if (name === 'mergeCell') this.#readMergedRange(getAttributes());
    else this.#richText.openElement(name, parentName);
  }

  appendText(text: string, elementName: string): void {
    if (elementName === 'v') this.#value += text;
    else if (elementName === 'f') this.#formula += text;
    else this.#richText.appendText(text, elementName);
  }

  closeElement(name: string, parentName: string): void {
    if (name === 'is') this.#inlineText = this.#richText.flushText();
    if (name !== 'c' || parentName !== 'row') return;
    if (!this.#value && !this.#inlineText && this.#formula === undefined)
      if (this.#cellAttributes.t !== 'e') return;
    this.#visitor.visitCell({
      rowIndex: this.#rowIndex,
      columnIndex: this.#columnIndex,
      type: this.#cellAttributes.t ?? 'n',
      styleIndex: Number(this.#cellAttributes.s ?? 0),
      value: this.#value,
      inlineText: this.#inlineText,
      formula: this.#formula,
    });
  }

  #openRow({ r, hidden, ht }: Attributes): void {
    this.#rowIndex = r === undefined ? this.#rowIndex + 1 : Number(r) - 1;
    if (!Number.isSafeInteger(this.#rowIndex) || this.#rowIndex < 0)
      throw this.#createReferenceError('row number', r);
    this.#columnIndex = -1;
    if (isHidden(hidden, ht)) this.#visitor.visitHiddenRow?.(this.#rowIndex);
  }

  #openCell(attributes: Attributes): void {
    this.#cellAttributes = attributes;
    this.#value = undefined;
    this.#inlineText = undefined;
    this.#formula = undefined;
    this.#columnIndex++;
    if (attributes.r === undefined) return;
    const position = parseReference(attributes.r);
    if (!position) throw this.#createReferenceError('cell reference', attributes.r);
    this.#rowIndex = position.rowIndex;
    this.#columnIndex = position.columnIndex;
  }

  #readColumns({ min, max = min, hidden, width }: Attributes): void {
    if (isHidden(hidden, width))
      this.#visitor.visitHiddenColumns?.(Math.max(0, Number(min) - 1), Number(max) - 1);
  }

  #readMergedRange({ ref = '' }: Attributes): void {
    if (!this.#visitor.visitMergedRange) return;
    const range = parseRange(ref);
    if (!range) throw this.#createReferenceError('merged range', ref);
    this.#visitor.visitMergedRange(range);
  }

  #createReferenceError(description: string, value: string | undefined): RidgelineError {
    return createCorruptionError(
      `sheet ${formatValue(this.#sheetName)} has the invalid ${description} ${formatValue(value)}`,
    );
  }
}

/** A row or column is also invisible if its height or width is zero. */
function isHidden(hidden: string | undefined, size: string | undefined): boolean {
  return parseBoolean(hidden) || (size !== undefined && Number.parseFloat(size) === 0);
}
