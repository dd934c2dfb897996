import { extent } from '@ridgeline/core';

/**
 * An increasing transformation of y, under which the surface may be closer to a quadratic. A Gaussian
 * peak is a quadratic under a logarithm, so a few runs on its sides can locate its maximum.
 */
export interface Warp {
  /** Its identifier in saved models. */
  readonly name: WarpName;
  readonly isLinear: boolean;
  readonly apply: (y: number) => number;
  /** The derivative of `apply`. It is 1 at the midpoint of y's range. */
  readonly differentiate: (y: number) => number;
  readonly invert: (warped: number) => number;
  /** The distance of y from the observed range. The warp's shape there is assumed, so this counts as error. */
  readonly measureOvershoot: (y: number) => number;
}

/** Saved models hold these names, so a warp that changes needs a new one. */
export type WarpName = 'identity' | 'bell' | 'spire' | 'step' | 'well' | 'funnel';

/** A warp of the interval [0, 1]. */
type UnitWarp = Pick<Warp, 'apply' | 'differentiate' | 'invert'>;

/** Suits a Gaussian peak, which decays to an asymptote just below the minimum of y. */
const LOGARITHM = extrapolateLinearly({
  apply: (fraction) => Math.log(fraction + 0.03),
  differentiate: (fraction) => 1 / (fraction + 0.03),
  invert: (warped) => Math.exp(warped) - 0.03,
});

/** Suits a sharper peak with longer tails, such as a Lorentzian or a rate law. */
const RECIPROCAL = extrapolateLinearly({
  apply: (fraction) => -1 / (fraction + 0.4),
  differentiate: (fraction) => 1 / (fraction + 0.4) ** 2,
  invert: (warped) => -1 / warped - 0.4,
});

/** Suits a response that saturates at both ends. */
const LOGIT: UnitWarp = {
  apply: (fraction) => Math.log((fraction + 0.1) / (1.1 - fraction)),
  differentiate: (fraction) => 1 / (fraction + 0.1) + 1 / (1.1 - fraction),
  invert: (warped) => 1.2 / (1 + Math.exp(-warped)) - 0.1,
};

type WarpFactory = (y: Float64Array) => Omit<Warp, 'name'>;

const WARP_FACTORIES: Readonly<Record<WarpName, WarpFactory>> = {
  identity: () => ({
    isLinear: true,
    apply: (value) => value,
    differentiate: () => 1,
    invert: (value) => value,
    measureOvershoot: () => 0,
  }),
  bell: (y) => scaleToRange(LOGARITHM, y),
  spire: (y) => scaleToRange(RECIPROCAL, y),
  step: (y) => scaleToRange(LOGIT, y),
  well: (y) => scaleToRange(reflectWarp(LOGARITHM), y),
  funnel: (y) => scaleToRange(reflectWarp(RECIPROCAL), y),
};

export const NONLINEAR_WARPS: readonly WarpName[] = ['bell', 'spire', 'step', 'well', 'funnel'];

export function createWarp(y: Float64Array, name: WarpName): Warp {
  return { name, ...WARP_FACTORIES[name](y) };
}

/** Maps the range of y to [0, 1] first, so that the fit is invariant to y's units and origin. */
function scaleToRange(
  { apply, differentiate, invert }: UnitWarp,
  y: Float64Array,
): Omit<Warp, 'name'> {
  const [min, max] = extent(y);
  const range = max - min;
  const unit = range / differentiate(0.5);
  return {
    isLinear: false,
    apply: (value) => unit * apply((value - min) / range),
    differentiate: (value) => differentiate((value - min) / range) / differentiate(0.5),
    invert: (warped) => min + range * invert(warped / unit),
    measureOvershoot: (value) => Math.max(min - value, value - max, 0),
  };
}

/** Above the maximum of y the inverse follows its tangent, so that no prediction diverges. */
function extrapolateLinearly(warp: UnitWarp): UnitWarp {
  const max = warp.apply(1);
  return {
    ...warp,
    invert: (warped) =>
      warped < max ? warp.invert(warped) : 1 + (warped - max) / warp.differentiate(1),
  };
}

function reflectWarp({ apply, differentiate, invert }: UnitWarp): UnitWarp {
  return {
    apply: (fraction) => -apply(1 - fraction),
    differentiate: (fraction) => differentiate(1 - fraction),
    invert: (warped) => 1 - invert(-warped),
  };
}
