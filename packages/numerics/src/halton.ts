/**
 * The first `count` points of a Halton sequence in the open unit cube: a deterministic
 * low-discrepancy sample.
 *
 * In the plain sequence, axes with large bases are correlated over dozens of points. Multiplying
 * each digit by about 0.38 of its base removes the correlation (linear scrambling; Matoušek 1998).
 */
export function generateHaltonPoints(count: number, dimensions: number): number[][] {
  const bases = generatePrimes(dimensions);
  return Array.from({ length: count }, (_, index) =>
    bases.map((base) => {
      const multiplier = Math.round(0.382 * base);
      let value = 0;
      for (let quotient = index + 1, unit = 1 / base; quotient > 0; unit /= base) {
        value += ((quotient * multiplier) % base) * unit;
        quotient = Math.floor(quotient / base);
      }
      return value;
    }),
  );
}

function generatePrimes(count: number): number[] {
  const primes: number[] = [];
  for (let candidate = 2; primes.length < count; candidate++) {
    if (primes.every((prime) => candidate % prime !== 0)) primes.push(candidate);
  }
  return primes;
}
