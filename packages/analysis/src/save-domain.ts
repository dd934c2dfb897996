import { type Domain, RidgelineError, type SavedDomain, whichInside } from '@ridgeline/core';
import { formatList, formatValue, sampleEvenly } from '@ridgeline/core/internal';
import { loadDomain } from '@ridgeline/domain';
import { DOMAIN_NAMES } from './named-domains.js';

/** Loading refits the region, so above this only the checks in the domain's own `save` apply. */
const MAX_RELOADED_RUN_COUNT = 2000;
const MAX_PROBED_RUN_COUNT = 40;
/** A probe is `run + step * (nextRun - run)`. */
const PROBE_STEPS = [0, 0.4, -0.3];

/** Returns `domain.save()`. It throws the code `unsupported` if that would not load as this region. */
export function saveDomain(domain: Domain): SavedDomain {
  const saved = domain.save?.();
  if (!saved || !DOMAIN_NAMES.includes(saved.check)) {
    throw new RidgelineError(
      'unsupported',
      `The domain cannot be saved, since a model file holds only ${formatList(DOMAIN_NAMES)}, with their options. Set domain to one of those.`,
    );
  }
  if (saved.runs.length <= MAX_RELOADED_RUN_COUNT) requireSameRegion(domain, saved);
  return saved;
}

function requireSameRegion(domain: Domain, saved: SavedDomain): void {
  const runs = sampleEvenly(saved.runs, MAX_PROBED_RUN_COUNT);
  const probes = PROBE_STEPS.flatMap((step) =>
    runs.map((run, row) =>
      run.map((value, input) => value + step * (runs[(row + 1) % runs.length][input] - value)),
    ),
  );
  const loaded = loadDomain(JSON.parse(JSON.stringify(saved)));
  const [expected, actual] = [domain, loaded].map((region) => whichInside(region, probes));
  const index = expected.findIndex((isInside, row) => isInside !== actual[row]);
  if (index < 0) return;
  throw new RidgelineError(
    'unsupported',
    `The domain changes when it is saved and loaded: contains(${formatValue(probes[index])}) is ${expected[index]} before and ${actual[index]} after. Use an unmodified built-in domain.`,
  );
}
