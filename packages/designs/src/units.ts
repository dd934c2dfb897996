import { RidgelineError } from '@ridgeline/core';

/** A factor's settings at coded -1 and +1. */
export type Range = readonly [low: number, high: number];

/** Digits of the half-range that a setting keeps, which leave it within 5e-6 coded units. */
const CODED_DIGITS = 6;
/** Significant digits that are preserved by a few double-precision sums, and by a spreadsheet. */
const SAFE_DIGITS = 15;
const MIN_RELATIVE_WIDTH = 1e-8;
const [MIN_MAGNITUDE, MAX_MAGNITUDE] = [1e-100, 1e100];

/** Throws for a range whose settings cannot be represented to `CODED_DIGITS` digits. */
export function requireRange(name: string, [low, high]: Range): void {
  const magnitude = Math.max(Math.abs(low), Math.abs(high));
  const throwRangeError = (remedy: string): never => {
    throw new RidgelineError('invalid-option', `${name} runs from ${low} to ${high}. ${remedy}`);
  };
  if (low === high) throwRangeError('Give it two different levels, or leave it out.');
  if (low > high) throwRangeError('Give the lower level first.');
  if (magnitude < MIN_MAGNITUDE || magnitude > MAX_MAGNITUDE)
    throwRangeError('Give it in units that bring it nearer to 1.');
  if (high - low < MIN_RELATIVE_WIDTH * magnitude)
    throwRangeError(
      'That is too narrow to divide: give it as the difference from a reference value.',
    );
}

/**
 * Coded units to natural ones, as short decimals. The ends are returned as they were given, and
 * one more decimal digit than they have is always kept, so that the centre is exact.
 */
export function createDecoder([low, high]: Range): (coded: number) => number {
  const [centre, half] = [(low + high) / 2, (high - low) / 2];
  const preferredExponent = Math.min(
    getLeadingExponent(half) - CODED_DIGITS + 1,
    getTrailingExponent(low) - 1,
    getTrailingExponent(high) - 1,
  );
  const roundingExponent = Math.max(
    preferredExponent,
    getLeadingExponent(Math.abs(centre) + half) - SAFE_DIGITS + 1,
  );
  return (coded) => {
    if (Math.abs(coded) === 1) return coded < 0 ? low : high;
    const value = centre + coded * half;
    const digits = getLeadingExponent(value) - roundingExponent + 1;
    if (Math.abs(value) < 10 ** roundingExponent / 2) return 0;
    return Number(value.toPrecision(Math.min(Math.max(digits, 1), SAFE_DIGITS)));
  };
}

/** The power of ten of a number's leading digit. */
function getLeadingExponent(value: number): number {
  return Number(value.toExponential().split('e')[1]);
}

/** The power of ten of the last digit in a number's shortest decimal form. Zero has none. */
function getTrailingExponent(value: number): number {
  if (value === 0) return Infinity;
  const [, fraction = ''] = /\.(\d+)/.exec(value.toExponential()) ?? [];
  return getLeadingExponent(value) - fraction.length;
}
