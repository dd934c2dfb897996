import { createRng, type Domain, dataset, whichInside } from '@ridgeline/core';
import {
  box,
  convexHull,
  enclosingSimplex,
  enclosingSphere,
  loadDomain,
  restrict,
} from '@ridgeline/domain';
import { DOMAIN_CHECKS } from '@ridgeline/domain/internal';
import { maximize, recommend, surveyOf } from '@ridgeline/optimizers';
import { ols } from '@ridgeline/smoothers';
import { describe, expect, test } from 'vitest';
import { expectRidgelineError, expectWithin } from '../../../test/support.js';

/** The hull is the triangle a >= 0, b >= 0, a + b <= 1. */
const x = { a: [0, 1, 0, 0.2, 0.5], b: [0, 0, 1, 0.2, 0.1] };
const hull = convexHull().fit(x);
const rng = createRng();
const probes = Array.from({ length: 300 }, () => [rng.uniform(-0.2, 1.2), rng.uniform(-0.2, 1.2)]);

/** A copy of `domain` whose `contains` also requires `isAllowed`. */
function overrideContains(domain: Domain, isAllowed: (point: readonly number[]) => boolean) {
  return { ...domain, contains: (point) => domain.contains(point) && isAllowed(point) };
}

/** The recommended settings for maximising 2a + b over `domain`. */
function findMaximizer(domain: Domain, effort: 'full' | 'rough' = 'full') {
  const y = x.a.map((a, run) => 2 * a + x.b[run]);
  const models = { y: ols({ terms: 'linear' }).fit(dataset({ x, y })) };
  const { settings } = recommend({ models, goals: [maximize('y')], domain, effort });
  return [settings.a, settings.b];
}

function reloadDomain(domain: Domain) {
  return loadDomain(JSON.parse(JSON.stringify(domain.save())));
}

describe('restricting a hull', () => {
  const limits = { a: [0.1, 0.6], b: [0.2, 0.9] } as const;
  const expected = restrict(hull, limits);

  test.each([
    ['a copy', () => restrict({ ...hull }, limits)],
    ['a named copy', () => restrict({ ...hull, name: 'mine' } as Domain, limits)],
    ['a restricted hull', () => restrict(restrict(hull, { a: limits.a }), { b: limits.b })],
    ['a copy of one', () => restrict({ ...restrict(hull, { a: limits.a }) }, { b: limits.b })],
  ])('%s has the same points and the same exact projection', (_, createDomain) => {
    const domain = createDomain();
    expect(whichInside(domain, probes)).toEqual(whichInside(expected, probes));
    expect(probes.map((point) => domain.project(point))).toEqual(
      probes.map((point) => expected.project(point)),
    );
    expectWithin(domain.project([2, 1]), [0.6, 0.4], 1e-9);
  });
});

describe('a copy that overrides contains', () => {
  const halfPlane = overrideContains(hull, ([a]) => a <= 0.5);
  /** It contains neither a run nor their centroid. */
  const disc = overrideContains(hull, ([a, b]) => Math.hypot(a - 0.2, b - 0.6) <= 0.1);
  const discMaximizer = [0.2 + 0.2 / Math.sqrt(5), 0.6 + 0.1 / Math.sqrt(5)];

  test.each([
    ['a half-plane', halfPlane, [0.5, 0.5]],
    ['a restricted half-plane', restrict(halfPlane, { b: [0, 0.3] }), [0.5, 0.3]],
    ['a half-plane with a fixed input', restrict(halfPlane, { b: 0.2 }), [0.5, 0.2]],
    [
      'a half-plane of a restricted hull',
      overrideContains(restrict(hull, { b: [0, 0.3] }), ([a]) => a <= 0.5),
      [0.5, 0.3],
    ],
    ['a half-plane of a box', overrideContains(box().fit(x), ([a]) => a <= 0.5), [0.5, 1]],
    ['a disc', disc, discMaximizer],
    ['a restricted disc', restrict(disc, { a: [0.05, 0.95] }), discMaximizer],
  ])('is searched only inside, for %s', (_, domain, expected) => {
    const points = [findMaximizer(domain), findMaximizer(domain, 'rough'), ...surveyOf(domain)];
    expect(points.filter((point) => !domain.contains(point))).toEqual([]);
    expectWithin(points[0], expected, 1e-3);
  });

  test('projects into itself once restricted', () => {
    const domain = restrict(halfPlane, { b: [0, 0.3] });
    const projections = probes.map((point) => domain.project(point));
    expect(projections.filter((point) => !domain.contains(point))).toEqual([]);
  });

  test('is rejected by a search if it is empty', () => {
    const empty = overrideContains(hull, () => false);
    expectRidgelineError(() => findMaximizer(empty), 'invalid-option', 'rejects all its anchors');
    expectRidgelineError(() => restrict(empty, { a: 0.5 }), 'invalid-option', 'No tested settings');
  });

  test.each([enclosingSphere(), enclosingSimplex()])(
    'is not bypassed by the containsEach of $name',
    (check) => {
      const original = check.fit(x);
      const domain = overrideContains(original, ([a]) => a <= 0.2);
      const expected = probes.map((point) => domain.contains(point));
      expect(whichInside(original, probes)).not.toEqual(expected);
      expect(whichInside(domain, probes)).toEqual(expected);
      expect(domain.containsEach(probes)).toEqual(expected);
    },
  );
});

describe('saving a restricted domain', () => {
  test.each([box(), convexHull(), enclosingSphere({ gamma: 4 }), enclosingSimplex()])(
    '$name loads as the same region, after two restrictions',
    (check) => {
      const domain = restrict(restrict(check.fit(x), { a: [0.1, Infinity] }), { b: [0.05, 0.5] });
      const loaded = reloadDomain(domain);
      const { lower, upper, anchors } = domain;
      expect(loaded).toMatchObject({ lower, upper, anchors });
      expect(whichInside(loaded, probes)).toEqual(whichInside(domain, probes));
      expect(loaded.project?.([2, 1])).toEqual(domain.project?.([2, 1]));
      expect(loaded.save()).toEqual(domain.save());
    },
  );

  test('a reader that passes all the options to the check rejects the limits', () => {
    const { check, options } = restrict(hull, { a: 0.5 }).save();
    expect(options).toEqual({ limits: [{ a: [0.5, 0.5] }] });
    expectRidgelineError(
      () => DOMAIN_CHECKS[check](options),
      'invalid-option',
      'no option "limits"',
    );
  });

  test('throws if contains is overridden, before or after the restriction', () => {
    const isAllowed = ([a]: readonly number[]) => a <= 0.5;
    for (const domain of [
      restrict(overrideContains(hull, isAllowed), { b: 0.2 }),
      overrideContains(restrict(hull, { b: 0.2 }), isAllowed),
    ]) {
      expectRidgelineError(() => domain.save(), 'unsupported', 'overrides contains');
    }
    expect(restrict({ ...hull, save: undefined }, { b: 0.2 })).not.toHaveProperty('save');
  });

  test.each([['a'], [[null]], [[{ c: 1 }]], [[{ a: [5, 6] }]], [[{ a: [null, 1] }]]])(
    'the saved limits %j are unreadable',
    (limits) => {
      const saved = { ...hull.save(), options: { limits } };
      expectRidgelineError(() => loadDomain(saved), 'unreadable-model', 'cannot be loaded');
    },
  );
});
