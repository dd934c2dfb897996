// A lease is a member of a sorted set, scored by its expiry time on the server's clock.
import type { Redis } from 'ioredis';

const LEASE_MILLISECONDS = 5000;

export interface Leases {
  readonly live: string[];
  readonly expired: string[];
}

export async function renewLease(redis: Redis, key: string, member: string): Promise<void> {
  await redis.zadd(key, (await getServerTime(redis)) + LEASE_MILLISECONDS, member);
}

export async function listLeases(redis: Redis, key: string): Promise<Leases> {
  const now = await getServerTime(redis);
  const [live, expired] = await Promise.all([
    redis.zrangebyscore(key, now, '+inf'),
    redis.zrangebyscore(key, '-inf', `(${now}`),
  ]);
  return { live, expired };
}

/** In milliseconds. The workers' local clocks may disagree. */
async function getServerTime(redis: Redis): Promise<number> {
  const [seconds, microseconds] = await redis.time();
  return 1000 * Number(seconds) + Math.floor(Number(microseconds) / 1000);
}
