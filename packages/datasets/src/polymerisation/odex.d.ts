// odex ships its TypeScript source in place of declarations, and that source fails strict checks.
// tsconfig.json points the compiler here instead.
export declare class Solver {
  constructor(equations: number);
  relativeTolerance: number;
  absoluteTolerance: number;
  maxSteps: number;
  denseOutput: boolean;
  solve(
    computeRates: (time: number, state: number[]) => number[],
    from: number,
    start: number[],
    to: number,
    /** Called after each step. Returning false ends the solution. */
    observe: (
      step: number,
      from: number,
      to: number,
      state: number[],
      interpolate?: (component: number, time: number) => number,
    ) => boolean,
  ): unknown;
}
