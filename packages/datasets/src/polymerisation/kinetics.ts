// The model of Chiu, Carratt and Soong (Macromolecules 16, 348, 1983) for methyl methacrylate in
// bulk: isothermal, initiated by AIBN, terminated by disproportionation. Units are mol/L, minutes and K.
// No constant is from the paper itself. Each is from one of two programs on GitHub:
//   [1] HugoRedon/ReactorSimulation, ChiuModel.java (bc227b7)
//   [2] vsg2608/BTP2-Final, PMMA.m (b702bb1)

/** In g/mol. [2] */
const MONOMER_MASS = 100.12;
/** The fraction of the initiator's radicals that start a chain. [1] */
const EFFICIENCY = 0.58;
/** In kg/L. [1] */
const POLYMER_DENSITY = 1.2;
/** B of the Fujita-Doolittle free-volume law. [1] */
const FREE_VOLUME_B = 0.03;

/**
 * The remaining initiator, the conversion, and then moments 0, 1 and 2 of chain length for the live
 * chains and for the dead. Amounts are per litre of the starting volume.
 */
type State = readonly number[];

export function createInitialState(initiator: number): number[] {
  return [initiator, 0, 0, 0, 0, 0, 0, 0];
}

/** The rate of change of the state, in a batch that starts with `initiator` and is held at `T`. */
export function createRateFunction(initiator: number, T: number): (state: State) => number[] {
  // From [1].
  const decomposition = 6.32e16 * Math.exp(-15430 / T);
  const freePropagation = 2.95e7 * Math.exp(-4353 / (1.987 * T));
  const freeTermination = 5.88e9 * Math.exp(-701 / (1.987 * T));
  const density = 0.973 - 1.164e-3 * (T - 273);
  const expansion = density / POLYMER_DENSITY - 1;
  const propagationDelay = Math.exp(13976.6302 / T - 35.1285);
  const terminationDelay = Math.exp(
    (17075.6213 + 19095.0695 * initiator) / T - 44.466978 - 103.349419 * initiator,
  );
  // From [2].
  const freeTransfer = 60 * 4.661e9 * Math.exp(-74479 / (8.314 * T));
  const freeVolumeA = 0.168 - 8.21e-6 * (T - 387) ** 2;

  return ([remaining, conversion, live0, live1, live2]) => {
    const volume = 1 + expansion * conversion;
    const monomerFraction = (1 - conversion) / volume;
    const monomer = (1000 * density * monomerFraction) / MONOMER_MASS;
    const radicals = live0 / volume;

    // As viscosity rises, diffusion limits first termination (the gel effect) and then
    // propagation (the glass effect). That transfer slows in step with it is our assumption.
    const hindrance =
      radicals *
      Math.exp((-2.3 * monomerFraction) / (freeVolumeA + FREE_VOLUME_B * monomerFraction));
    const termination = 1 / (1 / freeTermination + terminationDelay * hindrance);
    const propagation = 1 / (1 / freePropagation + propagationDelay * hindrance);
    const transfer = (freeTransfer * propagation) / freePropagation;

    const initiationRate = 2 * EFFICIENCY * decomposition * remaining;
    const chainStopRate = termination * radicals + transfer * monomer;
    return [
      -decomposition * remaining,
      (propagation + transfer) * (1 - conversion) * radicals,
      initiationRate - termination * radicals * live0,
      initiationRate + (propagation + transfer) * monomer * live0 - chainStopRate * live1,
      initiationRate +
        monomer * (propagation * (2 * live1 + live0) + transfer * live0) -
        chainStopRate * live2,
      chainStopRate * live0,
      chainStopRate * live1,
      chainStopRate * live2,
    ];
  };
}

/** The observable responses. The molar masses are averages over all chains, live and dead. */
export function computeResponses(state: State): { conversion: number; Mn: number; Mw: number } {
  const [, conversion, live0, live1, live2, dead0, dead1, dead2] = state;
  return {
    conversion,
    Mn: (MONOMER_MASS * (live1 + dead1)) / (live0 + dead0),
    Mw: (MONOMER_MASS * (live2 + dead2)) / (live1 + dead1),
  };
}
