import { dataset } from '@ridgeline/core';
import { computeCanonicalOrder, selectCanonicalRows } from '@ridgeline/core/internal';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

test('selected ranks give the same rows as the whole canonical order', async () => {
  const value = fc.oneof(
    fc.integer({ min: -3, max: 3 }),
    fc.double({ min: -9, max: 9, noNaN: true }),
  );
  const runs = fc.array(fc.tuple(value, value, value, fc.boolean()), {
    minLength: 1,
    size: 'medium',
  });
  const law = fc.property(runs, (rows) => {
    const data = dataset({ x: rows.map(([a, b]) => [a, b]), y: rows.map((row) => row[2]) });
    const ranks = [...rows.keys()].filter((rank) => rows[rank][3]);
    const order = computeCanonicalOrder(data);
    expect(selectCanonicalRows(data, ranks)).toEqual(ranks.map((rank) => order[rank]));
  });
  await fc.assert(law, { seed: 1 });
});
