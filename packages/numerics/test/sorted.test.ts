import {
  countDistinct,
  createIntervalSearch,
  withDistinctValues,
} from '@ridgeline/numerics/internal';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

test('distinct values are sorted and counted, and intervals found, also for clustered values', async () => {
  const value = fc.oneof(fc.integer({ min: -50, max: 50 }), fc.integer({ min: -1e9, max: 1e9 }));
  const lists = fc.array(value, { minLength: 1, maxLength: 300, size: 'max' });
  await fc.assert(
    fc.property(lists, value, (list, x) => {
      const distinct = withDistinctValues(Float64Array.from(list), (values) => values.slice());
      expect(distinct).toEqual(Float64Array.from(new Set(list)).sort());
      expect(countDistinct(Float64Array.from(list), 40)).toBe(Math.min(40, distinct.length));
      expect(createIntervalSearch(distinct)(x)).toBe(distinct.filter((knot) => knot <= x).length);
    }),
    { seed: 1 },
  );
});
