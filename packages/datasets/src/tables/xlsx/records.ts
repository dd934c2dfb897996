import { formatValue } from '@ridgeline/core/internal';
import type { Part } from './archive.js';
import { createLimitError } from './errors.js';
import { MAX_RECORD_COUNT } from './limits.js';
import { decodeText, parseXml, removePrefix } from './xml.js';

/** The decoded attributes of an element, by name without a namespace prefix. */
export type XmlRecord = Readonly<Record<string, string | undefined>>;

/** Collects the elements of a metadata part that match each of `selectors`, given as `parent/name`. */
export function readRecords(part: Part, selectors: readonly string[]): XmlRecord[][] {
  const recordLists = selectors.map((): XmlRecord[] => []);
  parseXml(part, {
    openElement(name, parentName, getAttributes): void {
      const selectorIndex = selectors.indexOf(`${parentName}/${name}`);
      if (selectorIndex < 0) return;
      const attributes = Object.entries(getAttributes()).map(([key, value = '']) => [
        removePrefix(key),
        decodeText(value),
      ]);
      if (recordLists[selectorIndex].push(Object.fromEntries(attributes)) > MAX_RECORD_COUNT)
        throw createLimitError(
          `The part ${formatValue(part.path)} exceeds the limit of ${MAX_RECORD_COUNT} ${name} elements`,
        );
    },
  });
  return recordLists;
}
