/** A 32-bit hash of `text`, with the constants of MurmurHash3's finaliser. Not cryptographic. */
export function hashText(text: string, seed: number): number {
  let hash = Math.imul(seed, 0x9e3779b9);
  for (let index = 0; index < text.length; index++) {
    hash ^= text.charCodeAt(index);
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  }
  return hash ^ (hash >>> 16);
}

/** A checksum of JSON data that does not depend on formatting or on the order of keys. */
export function computeChecksum(data: unknown): number {
  return hashText(JSON.stringify(sortKeys(data ?? null)), 1);
}

function sortKeys(value: unknown): unknown {
  if (!isNested(value) || 'toJSON' in value) return value;
  if (Array.isArray(value)) return value.some(isNested) ? value.map(sortKeys) : value;
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([key, child]) => [key, sortKeys(child)]));
}

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
