import { sampleEvenly } from '@ridgeline/core/internal';
import { expect, test } from 'vitest';

test('a sample has the maximum size, and does not alias with a period in the items', () => {
  const items = Array.from({ length: 300 }, (_, index) => index);
  expect(sampleEvenly(items, 200)).toHaveLength(200);
  expect(sampleEvenly(items, 400)).toEqual(items);
  const phases = sampleEvenly(items, 100).map((item) => item % 3);
  for (const phase of [0, 1, 2]) {
    expect(phases.filter((value) => value === phase).length).toBeGreaterThan(30);
  }
});
