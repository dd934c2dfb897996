import { readFileSync } from 'node:fs';
import { createRng, dataset } from '@ridgeline/core';
import type { CheckReport } from '@ridgeline/core/testing';
import { expect } from 'vitest';

/** Results from other programs and from the papers. Each case names its source. */
export function readFixture(name: string) {
  return JSON.parse(readFileSync(`${import.meta.dirname}/fixtures/${name}.json`, 'utf8'));
}

/** The cases of a fixture that is a list, for `test.each`. */
export function readCases(name: string) {
  return Array.from(readFixture(name), (entry: ReturnType<typeof readFixture>) => entry);
}

/** One response of a case in rsm.json, as a data set. */
export function loadRsmDataset(name: string, response: string) {
  const { coding, block, data } = readFixture('rsm').cases[name];
  return dataset({ x: data, inputs: Object.keys(coding), y: data[response], blocks: data[block] });
}

const toNumberArray = (values): number[] =>
  typeof values === 'number' ? [values] : Array.from(values);

/** Each number is within `tolerance` of its expected value, relative to that value. */
export function expectRelative(actual, expected, tolerance: number, what = '') {
  const [actualValues, expectedValues] = [toNumberArray(actual), toNumberArray(expected)];
  expect(actualValues, what).toHaveLength(expectedValues.length);
  const errors = expectedValues.map((value, index) => Math.abs(actualValues[index] / value - 1));
  expect(Math.max(...errors), what).toBeLessThanOrEqual(tolerance);
}

/** Each number is within `tolerance` of its expected value. */
export function expectWithin(actual, expected, tolerance: number, what = '') {
  const [actualValues, expectedValues] = [toNumberArray(actual), toNumberArray(expected)];
  expect(actualValues, what).toHaveLength(expectedValues.length);
  const errors = expectedValues.map((value, index) => Math.abs(actualValues[index] - value));
  expect(Math.max(...errors), what).toBeLessThanOrEqual(tolerance);
}

export function expectLawsPassed({ ok, laws }: CheckReport) {
  expect(laws.filter((law) => !law.ok)).toEqual([]);
  expect(ok).toBe(true);
}

/** Throws Ridgeline's error with this code, and a message that matches. */
export function expectRidgelineError(
  action: () => unknown,
  code: string,
  message: string | RegExp,
) {
  const text =
    typeof message === 'string' ? expect.stringContaining(message) : expect.stringMatching(message);
  expect(action).toThrow(expect.objectContaining({ name: 'RidgelineError', code, message: text }));
}

/** Simulated runs: points uniform on the unit cube, and `truth` plus Gaussian noise. */
export function simulateRuns(
  truth: (point: number[]) => number,
  {
    runs,
    inputs,
    noise = 0,
    seed = 1,
  }: { runs: number; inputs: number; noise?: number; seed?: number },
) {
  const rng = createRng(seed);
  const x = Array.from({ length: runs }, () => Array.from({ length: inputs }, () => rng.uniform()));
  return { x, y: x.map((point) => truth(point) + rng.normal(0, noise)) };
}

export function computeRmse(actual: ArrayLike<number>, expected: ArrayLike<number>) {
  const squares = Array.from(actual, (value, index) => (value - expected[index]) ** 2);
  return Math.sqrt(squares.reduce((sum, square) => sum + square) / squares.length);
}

export function computeInnerProduct(first: number[], second: number[]) {
  return first.reduce((sum, value, index) => sum + value * second[index], 0);
}

/** The value, which the test needs to be there. */
export function requireDefined<Value>(value: Value | null | undefined) {
  if (value === null || value === undefined)
    throw new Error(`Expected a value, but found ${String(value)}.`);
  return value;
}
