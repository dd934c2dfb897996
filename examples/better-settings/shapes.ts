// The component functions of the surfaces.
export type Truth = (point: number[]) => number;

/** Surfaces on the unit cube, by kind. */
export type Kinds = Readonly<
  Record<string, readonly (readonly [name: string, inputs: number, truth: Truth])[]>
>;

const { exp } = Math;

export const evaluateGaussian = (offset: number, width: number): number =>
  exp(-((offset / width) ** 2) / 2);
export const evaluateLogistic = (value: number): number => 1 / (1 + exp(-value));

/** An Arrhenius rate over 400 to 450 K, relative to its value at 425 K. `activation` is E/R in kelvin. */
export const computeArrheniusRate = (activation: number, temperature: number): number =>
  exp(activation * (1 / 425 - 1 / (400 + 50 * temperature)));

/** The yield of B in a batch of A -> B -> C. The two rates must differ. */
export const computeIntermediateYield = (
  formationRate: number,
  decayRate: number,
  time: number,
): number =>
  (formationRate / (formationRate - decayRate)) *
  (exp(-decayRate * time) - exp(-formationRate * time));
