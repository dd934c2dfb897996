import { RidgelineError } from '@ridgeline/core';
import { Redis } from 'ioredis';
import { parseRedisUrl } from './redis-url.js';

export interface Connection {
  readonly redis: Redis;
  /** The host and port, for messages. */
  readonly host: string;
  /** Settles as `operation` does, unless the server is lost first. Redis errors are translated. */
  readonly guardOperation: <Result>(operation: Promise<Result>) => Promise<Result>;
  readonly isOpen: () => boolean;
  readonly close: () => void;
}

interface RedisError extends NodeJS.ErrnoException {
  readonly command?: { readonly name: string };
}

const CONNECT_TIMEOUT_SECONDS = 4;
/** A restart or stall shorter than this does not end the connection. */
const RESPONSE_TIMEOUT_SECONDS = 15;
const RETRY_DELAY_MILLISECONDS = 500;
const CHECK_SERVER = 'Check the address, and that redis-server or valkey-server is running there.';

/**
 * Connects, or throws `unreachable` within `CONNECT_TIMEOUT_SECONDS`. No message contains the
 * password.
 */
export async function openConnection(url: string): Promise<Connection> {
  const { href, host, tls } = parseRedisUrl(url);
  let isEstablished = false;
  let socketErrorCode: string | undefined;
  let fatalError: RidgelineError | undefined;
  const pendingRejections = new Set<(error: RidgelineError) => void>();
  const redis = new Redis(href, {
    tls,
    connectTimeout: 1000 * CONNECT_TIMEOUT_SECONDS,
    // BullMQ's blocking commands must outlast a reconnection.
    maxRetriesPerRequest: null,
    retryStrategy: () => (isEstablished && !fatalError ? RETRY_DELAY_MILLISECONDS : null),
  });
  // Not 0, which also means no limit: BullMQ adds to the limit that it finds.
  redis.setMaxListeners(Infinity);

  const createError = (reason: string): RidgelineError =>
    new RidgelineError('unreachable', `Cannot use Redis at ${host}: ${reason}`);
  const closeWithError = (reason: string): void => {
    if (fatalError) return;
    fatalError = createError(reason);
    clearInterval(watchdog);
    for (const reject of pendingRejections) reject(fatalError);
    if (redis.status !== 'end') redis.disconnect();
  };
  const guardOperation = <Result>(operation: Promise<Result>): Promise<Result> =>
    new Promise((resolve, reject) => {
      if (fatalError) reject(fatalError);
      pendingRejections.add(reject);
      void operation
        .then(resolve, (error: RedisError) =>
          reject(
            error instanceof RidgelineError ? error : createError(describeCommandError(error)),
          ),
        )
        .finally(() => pendingRejections.delete(reject));
    });

  // Counts ticks instead of reading a clock, so that time spent suspended causes no timeout.
  let silentSeconds = 0;
  const resetWatchdog = (): void => {
    silentSeconds = 0;
    socketErrorCode = undefined;
  };
  const watchdog = setInterval(() => {
    const timeoutSeconds = isEstablished ? RESPONSE_TIMEOUT_SECONDS : CONNECT_TIMEOUT_SECONDS;
    if (++silentSeconds >= timeoutSeconds) {
      const detail = socketErrorCode ? ` (${socketErrorCode})` : '';
      closeWithError(
        `it did not answer within the timeout of ${timeoutSeconds} s${detail}. ${CHECK_SERVER}`,
      );
    } else if (isEstablished) void redis.ping().then(resetWatchdog, () => undefined);
  }, 1000);

  redis.on('error', (error: RedisError) => {
    if (error.name === 'ReplyError') closeWithError(describeCommandError(error));
    else socketErrorCode = error.code ?? socketErrorCode;
  });
  redis.on('end', () => closeWithError(describeSocketError(socketErrorCode)));

  await guardOperation(new Promise((resolve) => redis.once('ready', resolve)));
  isEstablished = true;
  resetWatchdog();
  return {
    redis,
    host,
    guardOperation,
    isOpen: () => !fatalError,
    close: () => closeWithError('the connection was closed.'),
  };
}

function describeSocketError(code: string | undefined): string {
  if (code && /CERT|UNABLE_TO_/.test(code))
    return `its TLS certificate was rejected (${code}). Use the host name on the certificate, and name a private authority's file in NODE_EXTRA_CA_CERTS.`;
  return `${code ?? 'it closed the connection'}. ${CHECK_SERVER} A TLS port needs rediss://, and any other redis://.`;
}

/** Keeps only the error's code, since a server may echo a command's arguments. */
function describeCommandError({ message, command }: RedisError): string {
  if (/^(NOAUTH|WRONGPASS)/.test(message))
    return 'it refused the password. Check the password in the URL.';
  if (command?.name === 'select')
    return 'it refused the database number in the URL. Use one below its `databases` setting (16 by default).';
  if (/\bOOM\b/.test(message))
    return 'it is out of memory (OOM). Raise its maxmemory, or delete other data.';
  const code = /^[A-Z]+\b/.exec(message)?.[0] ?? 'no error code';
  return `the command ${command?.name ?? 'that was sent'} failed (${code}). Check the server's log, and that this user may write to it.`;
}
