import type { Kernels } from '../generated/kernels.js';

/** A function of the squared distance r^2, applied in place to an array in the kernels' memory. */
export type RadialProfile = (kernels: Kernels, address: number, count: number) => void;

/** exp(-r^2). */
export const gaussian: RadialProfile = (kernels, address, count) =>
  kernels.applyGaussian(address, count);

/** (1 + s) exp(-s), with s = sqrt(3) r. */
export const matern32: RadialProfile = (kernels, address, count) =>
  kernels.applyMatern(address, count, 3, 1, 1, 0);

/** (1 + s + s^2 / 3) exp(-s), with s = sqrt(5) r. */
export const matern52: RadialProfile = (kernels, address, count) =>
  kernels.applyMatern(address, count, 5, 1, 1, 1 / 3);

/** The derivative of `matern52` with respect to r^2. */
export const matern52Derivative: RadialProfile = (kernels, address, count) =>
  kernels.applyMatern(address, count, 5, -5 / 6, -5 / 6, 0);

/** r^3. */
export const cubedDistance: RadialProfile = (kernels, address, count) =>
  kernels.applyCubedDistance(address, count);

/** r^2 log(unit r), for distances measured in multiples of `unit`. */
export function createThinPlateProfile(unit: number): RadialProfile {
  return (kernels, address, count) => kernels.applyThinPlate(address, count, Math.log(unit));
}
