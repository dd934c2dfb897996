import type { Part } from './archive.js';
import { RichTextBuilder } from './rich-text.js';
import { parseXmlIncrementally } from './xml.js';

export type SharedStringLookup = (index: number) => string | undefined;

/** The table is parsed only as far as the highest index requested, since it serves every sheet. */
export function createSharedStringLookup(part: Part | undefined): SharedStringLookup {
  if (!part) return () => undefined;
  const strings: string[] = [];
  const builder = new RichTextBuilder();
  const parsing = parseXmlIncrementally(part, {
    openElement: (name, parentName) => builder.openElement(name, parentName),
    appendText: (text, elementName) => builder.appendText(text, elementName),
    closeElement(name): void {
      if (name === 'si') strings.push(builder.flushText());
    },
  });
  return (index) => {
    while (index >= strings.length) if (parsing.next().done) break;
    return strings[index];
  };
}
