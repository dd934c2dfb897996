import type { Connection } from './connection.js';

export const EVICTION_REMEDY: string = 'Set its maxmemory-policy to noeviction.';

export interface EvictionStatus {
  /** The eviction policy, if the server has a memory limit and evicts keys at it. */
  readonly policy: string | undefined;
  /** Since the server started. */
  readonly evictedKeyCount: number;
}

/** A server that denies the INFO command is reported as not evicting. */
export async function getEvictionStatus({ redis }: Connection): Promise<EvictionStatus> {
  const info = await redis.info().catch(() => '');
  const getField = (name: string): string | undefined =>
    new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1];
  const policy = getField('maxmemory_policy');
  return {
    policy: policy === 'noeviction' || getField('maxmemory') === '0' ? undefined : policy,
    evictedKeyCount: Number(getField('evicted_keys') ?? 0),
  };
}
