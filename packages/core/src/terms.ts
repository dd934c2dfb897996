/** A product of inputs, by index: `[]` is the intercept, `[0, 0]` a square, `[0, 1]` an interaction. */
export type Term = readonly number[];

/** Each input, then (for degree 2) each square, then each interaction. No intercept. */
export function buildPolynomialTerms(inputCount: number, degree: 1 | 2): Term[] {
  const terms: Term[] = [];
  for (let input = 0; input < inputCount; input++) terms.push([input]);
  if (degree === 1) return terms;
  for (let input = 0; input < inputCount; input++) terms.push([input, input]);
  for (let first = 0; first < inputCount; first++) {
    for (let second = first + 1; second < inputCount; second++) terms.push([first, second]);
  }
  return terms;
}

/** A term's value at each row, written into `target` if one is given. */
export function evaluateTerm(
  term: Term,
  columns: readonly Float64Array[],
  target: Float64Array = new Float64Array(columns[0].length),
): Float64Array {
  if (term.length === 0) return target.fill(1);
  target.set(columns[term[0]]);
  for (let index = 1; index < term.length; index++) {
    const factor = columns[term[index]];
    for (let row = 0; row < target.length; row++) target[row] *= factor[row];
  }
  return target;
}
