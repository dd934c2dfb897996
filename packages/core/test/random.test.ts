import { createRng, mean, sumOfSquares } from '@ridgeline/core';
import { expect, test } from 'vitest';
import { expectRidgelineError, expectWithin } from '../../../test/support.js';

test('the first draws of neighbouring seeds are uniform and uncorrelated', () => {
  const draws = Array.from({ length: 10_000 }, (_, seed) => createRng(seed).uniform() - 0.5);
  expectWithin(mean(draws), 0, 0.01);
  expectWithin(12 * mean(draws.slice(1).map((draw, index) => draw * draws[index])), 0, 0.03);
});

test('normal draws have the requested mean and standard deviation', () => {
  const rng = createRng(2);
  const draws = Array.from({ length: 40_000 }, () => rng.normal(3, 2));
  expectWithin([mean(draws), Math.sqrt(sumOfSquares(draws, undefined, 3) / 40_000)], [3, 2], 0.03);
});

test('a fork depends on the seed and its labels, and not on earlier draws', () => {
  const used = createRng(7);
  used.uniform();
  expect(used.fork('wave', 3).uniform()).toBe(createRng(7).fork('wave', 3).uniform());
  const forks = [
    used.fork('wave', 3),
    used.fork('wave', 4),
    used.fork('wave3'),
    createRng(8).fork('wave', 3),
  ];
  expect(new Set(forks.map((rng) => rng.uniform())).size).toBe(4);
});

test('every order of three items is equally likely', () => {
  const rng = createRng(1);
  const orders = Array.from({ length: 6000 }, () => rng.shuffle([1, 2, 3]).join(''));
  const counts = [...new Set(orders)].map(
    (order) => orders.filter((candidate) => candidate === order).length,
  );
  expectWithin(counts, [1000, 1000, 1000, 1000, 1000, 1000], 100);
});

test('a non-integer seed is rejected', () => {
  expectRidgelineError(() => createRng(1.5), 'invalid-option', '1.5');
});
