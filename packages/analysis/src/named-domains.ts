import type { DomainCheck } from '@ridgeline/core';
import { DOMAIN_CHECKS } from '@ridgeline/domain/internal';
import { createNamedStrategy } from './named-strategy.js';

/** The names that the option `domain` accepts. */
export const DOMAIN_NAMES: readonly string[] = Object.keys(DOMAIN_CHECKS);

/** The check for the option `domain`: one of `DOMAIN_NAMES`, or a check itself. */
export function resolveDomainCheck(domain: string | DomainCheck = 'hull'): DomainCheck {
  return typeof domain === 'string' ? createNamedStrategy('domain', DOMAIN_CHECKS, domain) : domain;
}
