import type { Domain } from '@ridgeline/core';
import { expect } from 'vitest';

export function expectInside(domain: Domain, point: readonly number[]) {
  expect(point).toSatisfy(() => domain.contains(point), 'inside the domain');
}

export function expectOutside(domain: Domain, point: readonly number[]) {
  expect(point).toSatisfy(() => !domain.contains(point), 'outside the domain');
}
