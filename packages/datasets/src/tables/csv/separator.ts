import { isNumeric } from '../numbers.js';
import { FieldReader } from './field-reader.js';

/** In order of preference, which breaks ties. */
const SEPARATORS = ['\t', ';', ',', '|', ' '];
const SAMPLE_LENGTH = 65_536;
/** With this many numbers in the short sample, the long sample is skipped. */
const SUFFICIENT_NUMBER_COUNT = 500;

/**
 * Selects the separator that yields the most numeric fields. Cell counts are unreliable with titles
 * or decimal commas.
 */
export function detectSeparator(text: string): string {
  const countNumbers = (length: number): number[] =>
    SEPARATORS.map((separator) => countNumericFields(text.slice(0, length), separator));
  let counts = countNumbers(SAMPLE_LENGTH / 8);
  if (text.length > SAMPLE_LENGTH / 8 && Math.max(...counts) < SUFFICIENT_NUMBER_COUNT)
    counts = countNumbers(SAMPLE_LENGTH);
  return SEPARATORS[counts.indexOf(Math.max(...counts))];
}

function countNumericFields(text: string, separator: string): number {
  const reader = new FieldReader(text, separator);
  let count = 0;
  for (let start = 0; start < text.length; start = reader.offset + 1) {
    for (reader.startRecord(start); reader.hasNextField;) {
      const field = reader.readField().trim();
      // "1," could be a number, but is far more likely to be one beside an empty cell.
      if (isNumeric(field) && !/^,|,$/.test(field)) count++;
    }
  }
  return count;
}
