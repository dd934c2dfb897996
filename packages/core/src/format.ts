/** `value` for a message: strings are quoted, and the result is truncated to 60 characters. */
export function formatValue(value: unknown): string {
  const text = stringifyValue(value);
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}

function stringifyValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.slice(0, 30).map(stringifyValue).join(', ')}]`;
  if (typeof value === 'function') return 'a function';
  if (value instanceof Promise) return 'a Promise';
  if (ArrayBuffer.isView(value) && 'length' in value)
    return `a ${value.constructor.name} of length ${String(value.length)}`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** "a", "a and b", "a, b and c"; a list of more than 12 items is truncated. */
export function formatList(items: readonly (string | number)[]): string {
  const displayed =
    items.length > 12 ? [...items.slice(0, 10), `${items.length - 10} more`] : items;
  if (displayed.length < 2) return displayed.join('');
  return `${displayed.slice(0, -1).join(', ')} and ${displayed.at(-1)}`;
}

/** "1 run", "2 runs". */
export function formatCount(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "Row 4", "Rows 4 and 9". */
export function formatRowNumbers(rows: readonly number[]): string {
  return `${rows.length === 1 ? 'Row' : 'Rows'} ${formatList(rows)}`;
}

/** `value` to `digits` significant digits, without trailing zeros. */
export function formatNumber(value: number, digits: number = 4): string {
  return String(Number(value.toPrecision(digits)));
}

/** A value, to the decimal place at which `scale` shows `digits` significant digits. */
export function formatToScale(value: number, scale: number, digits: number): string {
  const decimalCount = digits - 1 - Math.floor(Math.log10(scale));
  const isTooFine = !(scale > 1e-9 * Math.abs(value)) || decimalCount > 12;
  if (isTooFine || Math.abs(value) >= 1e15) return formatNumber(value, 6);
  return value.toFixed(Math.max(decimalCount, 0)).replace(/^-(?=[0.]+$)/, '');
}
