/**
 * Six chains of multiplications and six of additions, on pairs of doubles: 24 operations a round.
 * The chains are independent, so that no unit waits for a result, and they all stay in registers.
 */
export function runArithmeticLoop(rounds: i32, factor: f64, term: f64): f64 {
  const factors = f64x2.splat(factor);
  const terms = f64x2.splat(term);
  // Each starts from a distinct value, or the compiler would merge them.
  let a = f64x2.splat(1),
    b = f64x2.splat(2),
    c = f64x2.splat(3),
    d = f64x2.splat(4),
    e = f64x2.splat(5),
    f = f64x2.splat(6);
  let u = a,
    v = b,
    w = c,
    x = d,
    y = e,
    z = f;
  for (let round = 0; round < rounds; round++) {
    a = f64x2.mul(a, factors);
    u = f64x2.add(u, terms);
    b = f64x2.mul(b, factors);
    v = f64x2.add(v, terms);
    c = f64x2.mul(c, factors);
    w = f64x2.add(w, terms);
    d = f64x2.mul(d, factors);
    x = f64x2.add(x, terms);
    e = f64x2.mul(e, factors);
    y = f64x2.add(y, terms);
    f = f64x2.mul(f, factors);
    z = f64x2.add(z, terms);
  }
  const all = f64x2.add(addSixVectors(a, b, c, d, e, f), addSixVectors(u, v, w, x, y, z));
  return f64x2.extract_lane(all, 0) + f64x2.extract_lane(all, 1);
}

function addSixVectors(a: v128, b: v128, c: v128, d: v128, e: v128, f: v128): v128 {
  return f64x2.add(f64x2.add(f64x2.add(a, b), f64x2.add(c, d)), f64x2.add(e, f));
}
