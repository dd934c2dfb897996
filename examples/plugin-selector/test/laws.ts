import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkBandwidthSelector } from '@ridgeline/core/testing';
import { neighbourBandwidth } from '../src/index.js';

await test('the selector satisfies the laws', () => {
  const { laws } = checkBandwidthSelector(neighbourBandwidth(), { trials: 50 });
  assert.deepEqual(
    laws.filter(({ ok }) => !ok),
    [],
  );
});
