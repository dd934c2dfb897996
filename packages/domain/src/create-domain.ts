import { type Domain, RidgelineError, type SavedDomain } from '@ridgeline/core';
import { defineGetters, formatList } from '@ridgeline/core/internal';
import type { TestedRuns } from './tested-runs.js';

/** The members that define a region. Overriding one gives a different region. */
const REGION_MEMBERS = ['inputs', 'lower', 'upper', 'contains', 'containsEach', 'project'] as const;

/**
 * A domain with the ranges of `runs`, unless `members` replaces them. Its anchors are computed when
 * first read. `descriptor` is the check and options from which `loadDomain` rebuilds it.
 */
export function createDomain<Members extends Pick<Domain, 'contains' | 'containsEach'>>(
  { inputs, lower, upper, getAnchors }: TestedRuns,
  descriptor: Pick<SavedDomain, 'check' | 'options'>,
  members: Members,
): Domain & Members {
  const domain: Domain & Members = defineGetters(
    { inputs, lower, upper, ...members },
    { anchors: getAnchors },
  );
  guardContainsEach(domain);
  defineSave(domain, descriptor.check, () => ({ ...descriptor, inputs, runs: getAnchors() }));
  return domain;
}

/** A copy that overrides `contains` inherits `containsEach`, which must then defer to the override. */
function guardContainsEach(domain: Domain): void {
  const testBatch = domain.containsEach?.bind(domain);
  if (!testBatch) return;
  const original: Record<'contains', unknown> = domain;
  const { contains } = original;
  domain.containsEach = function (this: Domain | undefined, points) {
    const receiver = this ?? domain;
    return receiver.contains === contains
      ? testBatch(points)
      : points.map((point) => receiver.contains(point));
  };
}

/**
 * Gives `domain` a `save` method that returns `serialize()`. On a copy that overrides one of
 * `REGION_MEMBERS` it throws the code `unsupported`, with `kind` in the message.
 */
export function defineSave(domain: Domain, kind: string, serialize: () => SavedDomain): void {
  const originalMembers = listRegionMembers(domain);
  domain.save = function (this: Domain | undefined) {
    const members = listRegionMembers(this ?? domain);
    const overridden = REGION_MEMBERS.filter(
      (_, index) => members[index] !== originalMembers[index],
    );
    if (overridden.length === 0) return serialize();
    throw new RidgelineError(
      'unsupported',
      `A ${kind} domain that overrides ${formatList(overridden)} cannot be saved, since it would load as the original. Use an unmodified built-in domain.`,
    );
  };
}

function listRegionMembers(domain: Domain): unknown[] {
  return REGION_MEMBERS.map((name) => domain[name]);
}
