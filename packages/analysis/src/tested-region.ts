import { type Domain, type DomainCheck, extent, type Warning } from '@ridgeline/core';
import { type Limits, restrict } from '@ridgeline/domain';
import { selectRepresentativeRuns } from '@ridgeline/domain/internal';
import { resolveLimitNames } from './columns/limits.js';
import type { Runs } from './columns/runs.js';
import type { RegionKind } from './result.js';
import { createSampledDomainNote } from './wording/notes.js';

const MAX_DOMAIN_RUN_COUNT = 2000;
/** Beyond this many inputs, the probed corners repeat the pattern of the first ones. */
const MAX_CORNER_INPUT_COUNT = 6;

/** A search queries the domain thousands of times, so a large table is reduced to its outermost runs and a sample. */
export function fitTestedRegion(
  { inputs, tested }: Runs,
  check: DomainCheck,
): { domain: Domain; notes: Warning[] } {
  if (tested[inputs[0]].length <= MAX_DOMAIN_RUN_COUNT)
    return { domain: check.fit(tested), notes: [] };
  const points = selectRepresentativeRuns(tested);
  return { domain: check.fit(points), notes: [createSampledDomainNote(points.length)] };
}

/** Restricts `domain` to `requestedLimits`, and returns those keyed by the names in `inputs`. */
export function applyLimits(
  domain: Domain,
  inputs: readonly string[],
  requestedLimits: Limits = {},
): { domain: Domain; limits: Limits } {
  const limits = resolveLimitNames(inputs, requestedLimits);
  return { domain: Object.keys(limits).length > 0 ? restrict(domain, limits) : domain, limits };
}

/** Classifies `domain` by its geometry: `ranges` if it fills the box of the tested ranges, untested corners included. */
export function classifyRegion(domain: Domain, { tested }: Runs): RegionKind {
  const columns = domain.inputs.map((name) => tested[name] ?? []);
  const ranges = columns.map((column) => extent(column));
  const cornerCount = 2 ** Math.min(ranges.length, MAX_CORNER_INPUT_COUNT);
  const corners = Array.from({ length: cornerCount }, (_, bits) =>
    ranges.map((range, axis) => range[(bits >> (axis % MAX_CORNER_INPUT_COUNT)) & 1]),
  );
  const isTested = (corner: readonly number[]): boolean =>
    columns[0].some((_, row) => corner.every((value, axis) => columns[axis][row] === value));
  const fillsRanges =
    ranges.every(([min, max], axis) => domain.lower[axis] === min && domain.upper[axis] === max) &&
    corners.every((corner) => domain.contains(corner));
  return fillsRanges && !corners.every(isTested) ? 'ranges' : 'region';
}
