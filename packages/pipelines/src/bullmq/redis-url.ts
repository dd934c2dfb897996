import { isIP } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import { RidgelineError } from '@ridgeline/core';

export interface RedisAddress {
  /** The normalised URL. It holds the password, so it must never be printed. */
  readonly href: string;
  /** The host and port, for messages. */
  readonly host: string;
  /** Defined for the scheme `rediss`, in any letter case. */
  readonly tls: ConnectionOptions | undefined;
}

/** Validates a Redis URL. No error message quotes any part of it. */
export function parseRedisUrl(text: string): RedisAddress {
  const url = URL.parse(text);
  if (
    !url?.hostname ||
    !['redis:', 'rediss:'].includes(url.protocol) ||
    /@/.test(url.pathname + url.search + url.hash)
  ) {
    throw new RidgelineError(
      'invalid-option',
      'The Redis address is not a URL. Write it as redis://HOST:PORT or redis://:PASSWORD@HOST:PORT, with any special character of the password percent-encoded.',
    );
  }
  try {
    decodeURIComponent(`${url.username}:${url.password}`);
  } catch {
    throw new RidgelineError(
      'invalid-option',
      'The user name or password in the Redis URL is not valid percent-encoding. Write each % as %25.',
    );
  }
  if (!/^\/?\d{0,9}$/.test(url.pathname)) {
    throw new RidgelineError(
      'invalid-option',
      'The path of the Redis URL must be a database number, as in redis://HOST:PORT/0.',
    );
  }
  // RFC 6066, section 3: SNI carries a host name, never an IP address.
  const servername = isIP(url.hostname.replaceAll(/[[\]]/g, '')) ? undefined : url.hostname;
  return {
    href: url.href,
    host: url.host,
    tls: url.protocol === 'rediss:' ? { servername } : undefined,
  };
}
