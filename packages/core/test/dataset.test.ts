import { dataset, RidgelineError, readPoints, toRows, withResponse } from '@ridgeline/core';
import {
  computeCoding,
  decodePoint,
  encodeColumns,
  encodePoint,
  selectRuns,
} from '@ridgeline/core/internal';
import * as fc from 'fast-check';
import { Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import { expectRidgelineError, expectWithin } from '../../../test/support.js';

const rows = [
  [1, 10],
  [2, 30],
  [4, 20],
];
const y = [5, 6, 7];

test.each([
  ['rows', rows],
  ['a matrix', new Matrix(rows)],
  ['named columns', { b: [10, 30, 20], unused: [0, 0, 0], a: Int32Array.of(1, 2, 4) }],
  ['named rows', rows.map(([a, b]) => ({ b, a }))],
])('reads %s', (_, x) => {
  const data = dataset({ x, y, inputs: ['a', 'b'] });
  expect(toRows(data.columns)).toEqual(rows);
  expect([...data.x.b]).toEqual([10, 30, 20]);
});

test('copies its arguments, so a later change cannot affect it', () => {
  const [a, response] = [Float64Array.of(1, 2), Float64Array.of(3, 4)];
  const data = dataset({ x: { a }, y: response });
  a.fill(0);
  response.fill(0);
  expect([...data.x.a, ...data.y]).toEqual([1, 2, 3, 4]);
  expect(data).toSatisfy(Object.isFrozen);
});

test('names that are special to JavaScript are ordinary inputs', () => {
  const inputs = ['__proto__', 'constructor'];
  expect(toRows(readPoints(dataset({ x: rows, y, inputs }).x, inputs).columns)).toEqual(rows);
  expectRidgelineError(
    () => readPoints({ a: [1] }, ['constructor']),
    'unknown-column',
    'constructor',
  );
});

test.each([
  [{ x: [[1], [Number.NaN], [3]] }, 'x1 is NaN in row 2'],
  [{ x: { a: [1, '2', 3] } }, 'a is "2" in row 2'],
  [{ x: [{ a: 1 }, { b: 2 }, { a: 3 }] }, 'a is undefined in row 2'],
  [{ x: [[1, 2], [3], [4, 5]] }, 'Row 2 has 1 value, but row 1 has 2'],
  [{ x: [1, 2, 3] }, 'Cannot read [1, 2, 3] as points'],
  [{ y: [1, 2] }, 'y has 2 values for 3 rows'],
  [{ y: [1, 2, 1e200] }, 'y is 1e+200 in row 3'],
  [{ weights: [1, 0, 1] }, 'weight in row 2 is 0'],
  [{ weights: [1, 1e307, 1] }, 'in row 2, is 1e+307'],
  [{ weights: [1e-310, 1e-310, 2e-310] }, 'in row 3, is 2e-310'],
  [{ blocks: ['a', '', 'b'] }, 'block in row 2'],
  [{ inputs: ['a', 'a'] }, 'Two inputs are named "a"'],
])('rejects %j', (overrides: object, message) => {
  expectRidgelineError(() => dataset({ x: rows, y, ...overrides }), 'invalid-data', message);
});

test('another response has the same magnitude limit as the first', () => {
  const data = dataset({ x: rows, y });
  expectRidgelineError(
    () => withResponse(data, [1, 2, 1e200]),
    'invalid-data',
    'y is 1e+200 in row 3',
  );
});

test('a misspelt option is rejected, not ignored', () => {
  const options = { x: rows, y, weight: [1, 2, 3] };
  expectRidgelineError(() => dataset(options), 'invalid-option', 'no option "weight"');
});

test('a selection of runs keeps their weights and only their blocks', () => {
  const data = selectRuns(
    dataset({ x: rows, y, weights: [1, 2, 3], blocks: ['z', 7, 'a'] }),
    [2, 0],
  );
  expect([[...data.y], [...(data.weights ?? [])], data.blocks?.names]).toEqual([
    [7, 5],
    [3, 1],
    ['a', 'z'],
  ]);
});

test('coding maps each range to [0, 1] and back, and a constant to 0', async () => {
  const values = fc.array(fc.integer({ min: -1e6, max: 1e6 }), { minLength: 1 });
  const law = fc.property(values, (integers) => {
    const column = Float64Array.from(integers, (value) => value / 7);
    const coding = computeCoding([column]);
    const [coded] = encodeColumns(coding, [column]);
    expect([Math.min(...coded), Math.max(...coded)]).toEqual([
      0,
      new Set(integers).size > 1 ? 1 : 0,
    ]);
    expectWithin(decodePoint(coding, encodePoint(coding, [column[0]])), column[0], 1e-9);
  });
  await fc.assert(law, { seed: 1 });
});

test("an error from a plug-in's own copy of core is still a RidgelineError", () => {
  const foreign = Object.assign(new Error('Too few runs.'), { name: 'RidgelineError' });
  expect(foreign).toBeInstanceOf(RidgelineError);
  expect(new Error('Too few runs.')).not.toBeInstanceOf(RidgelineError);
});
