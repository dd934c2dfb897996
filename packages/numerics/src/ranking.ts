/** The approximate relative accuracy of an ill-conditioned fit's score. */
const RELATIVE_TOLERANCE = 1e-9;

/**
 * Whether `value` is below `reference` by more than rounding error. A search that compares with
 * this takes the same path when rows are reordered or units are changed, both of which perturb the
 * last digits of every value.
 */
export function isLowerBeyondTolerance(value: number, reference: number): boolean {
  return Number.isFinite(reference)
    ? value < reference - RELATIVE_TOLERANCE * Math.abs(reference)
    : value < reference;
}

/** A copy sorted by value. Items that differ only by rounding keep their order. */
export function sortWithTolerance<Item extends { readonly value: number }>(
  items: readonly Item[],
): Item[] {
  return items.toSorted(
    (a, b) =>
      Number(isLowerBeyondTolerance(b.value, a.value)) -
      Number(isLowerBeyondTolerance(a.value, b.value)),
  );
}
