import { format as formatValue } from 'numfmt';
import type { NumberFormat } from './number-format.js';

const DAY_MILLISECONDS = 86_400_000;
/** Serial 0 of the 1900 system, as extrapolated from dates after February 1900. */
const EPOCH_1900 = Date.UTC(1899, 11, 30);
const EPOCH_1904 = Date.UTC(1904, 0, 1);
/** The 1900 system counts 29 February 1900, which did not exist, so earlier serials are one less. */
const MARCH_1900_SERIAL = 61;
const MIN_TIMESTAMP = Date.parse('0001-01-01');
const MAX_TIMESTAMP = Date.parse('9999-12-31T23:59:59.999Z');
const ISO_PATTERN = /^(\d{4}-\d\d-\d\d)?T?(\d\d:\d\d(?::\d\d(?:\.\d+)?)?)?Z?$/;

/** Formats a serial day number as ISO 8601, or returns undefined outside the years 1 to 9999. */
export function formatDate(serial: number, isDate1904: boolean): string | undefined {
  if (isDate1904) return formatTimestamp(EPOCH_1904 + Math.round(serial * DAY_MILLISECONDS));
  // Day 0 is not a date: it is how a time of day is stored.
  if (serial >= 0 && serial < 1) return formatTime(serial, 'h:mm:ss');
  const dayCount = serial > 0 && serial < MARCH_1900_SERIAL - 1 ? serial + 1 : serial;
  return formatTimestamp(EPOCH_1900 + Math.round(dayCount * DAY_MILLISECONDS));
}

/** Formats a duration or a time of day, given in days, as a spreadsheet shows it. */
export function formatTime(dayCount: number, code: string): string {
  // Without a section for negative values, numfmt would wrap -1:30 to 22:30.
  if (dayCount < 0 && !code.includes(';')) return `-${formatTime(-dayCount, code)}`;
  return formatValue(code, dayCount, { nbsp: false, throws: false }).trim();
}

/** Formats a `t="d"` cell like the equivalent serial number. Other ISO forms are returned as stored. */
export function formatIsoValue(text: string, format: NumberFormat, isDate1904: boolean): string {
  const [, date, time] = ISO_PATTERN.exec(text) ?? [];
  if (!date && !time) return text;
  const timestamp = Date.parse(`${date ?? '1899-12-30'}T${time ?? '00:00'}Z`);
  if (Number.isNaN(timestamp)) return text;
  if (format.kind === 'time')
    return formatTime(convertToSerial(timestamp, isDate1904), format.code);
  if (!date) return formatTime(convertToSerial(timestamp, isDate1904), 'h:mm:ss');
  return formatTimestamp(timestamp) ?? text;
}

function convertToSerial(timestamp: number, isDate1904: boolean): number {
  if (isDate1904 && timestamp >= EPOCH_1904) return (timestamp - EPOCH_1904) / DAY_MILLISECONDS;
  const dayCount = (timestamp - EPOCH_1900) / DAY_MILLISECONDS;
  return dayCount >= 1 && dayCount < MARCH_1900_SERIAL ? dayCount - 1 : dayCount;
}

/** A workbook has no time zone, so none is written. Midnight and zero milliseconds are omitted. */
function formatTimestamp(timestamp: number): string | undefined {
  if (timestamp < MIN_TIMESTAMP || timestamp > MAX_TIMESTAMP) return undefined;
  const text = new Date(timestamp).toISOString();
  if (timestamp % DAY_MILLISECONDS === 0) return text.slice(0, 'yyyy-mm-dd'.length);
  return text.slice(0, timestamp % 1000 === 0 ? -'.000Z'.length : -'Z'.length);
}
