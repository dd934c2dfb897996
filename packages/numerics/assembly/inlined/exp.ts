import { addProduct, getAddress, lookUpPair } from './vectors';

const STEP_BITS = 11;
const STEPS = 1 << STEP_BITS;
/** The left shift that aligns the integer part of `steps / STEPS` with a double's exponent. */
const SHIFT = 52 - STEP_BITS;
/** Adding 1.5 * 2^52 rounds to an integer and leaves it in the low bits. */
export const ROUNDING_CONSTANT: f64 = 6755399441055744;

/** The bits of 2^(j / STEPS), minus the `j << SHIFT` that `computeExpPair` adds back for j. */
const POWERS = memory.data(8 * STEPS, 16);
for (let j = 0; j < STEPS; j++) {
  store<u64>(
    getAddress(POWERS, j),
    reinterpret<u64>(Math.exp2(<f64>j / STEPS)) - ((<u64>j) << SHIFT),
  );
}

/** Loading a constant is cheaper than the three instructions that engines build one with. */
const CONSTANTS = memory.data<f64>(
  [
    -300,
    -300,
    STEPS / Math.LN2,
    STEPS / Math.LN2,
    ROUNDING_CONSTANT,
    ROUNDING_CONSTANT,
    -0.6931471803691238 / STEPS,
    -0.6931471803691238 / STEPS, // ln 2 in two parts, so that
    -1.9082149292705877e-10 / STEPS,
    -1.9082149292705877e-10 / STEPS, // the first product is exact
    1.0 / 6,
    1.0 / 6,
    0.5,
    0.5,
  ],
  16,
);

/**
 * e^x in both lanes, to about one unit in the last place, for x up to 700: a tabulated power of two
 * times a short series (Tang 1989). Below -300 it returns 0, so that products of weights never
 * become subnormal, which is slow.
 */
// @inline
export function computeExpPair(x: v128): v128 {
  const rounded = addProduct(v128.load(CONSTANTS, 32), x, v128.load(CONSTANTS, 16));
  const steps = f64x2.sub(rounded, v128.load(CONSTANTS, 32));
  const remainder = addProduct(
    addProduct(x, steps, v128.load(CONSTANTS, 48)),
    steps,
    v128.load(CONSTANTS, 64),
  );

  const power = i64x2.add(lookUpPair(POWERS, rounded, STEPS - 1), i64x2.shl(rounded, SHIFT));
  const quadratic = addProduct(v128.load(CONSTANTS, 96), remainder, v128.load(CONSTANTS, 80));
  const series = addProduct(remainder, f64x2.mul(remainder, remainder), quadratic);
  return v128.andnot(addProduct(power, power, series), f64x2.lt(x, v128.load(CONSTANTS)));
}
