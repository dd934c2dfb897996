import { addScaled, dot, gatherValues } from '@ridgeline/core/internal';
import { type Dense, getColumns, zeros } from '../dense.js';
import { computeSymmetricEigensystem } from '../eigen/symmetric.js';
import { addOuterProduct, selectSubmatrix } from '../matrices.js';
import { combineColumns } from '../products.js';

/** A function of one variable at a point. */
export interface Curvature {
  readonly value: number;
  readonly slope: number;
  readonly curvature: number;
}

/** A function of several variables at a point. The gradient is exact; the Hessian need not be. */
export interface NewtonPoint {
  readonly point: Float64Array;
  readonly value: number;
  readonly computeDerivatives: () => { readonly gradient: Float64Array; readonly hessian: Dense };
}

interface NewtonProblem<Point extends NewtonPoint> {
  /** Undefined where the function is not defined. `from` is the start of the step. */
  readonly evaluate: (point: Float64Array, from: Point) => Point | undefined;
  /** Equal bounds hold a variable fixed. */
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  /** A gradient component up to this magnitude counts as zero. */
  readonly gradientTolerance: number;
  /** A change of value up to this may be rounding error. */
  readonly valueTolerance: number;
  /** Whether the Hessian omits a term, which is then estimated from the gradient differences. */
  readonly isHessianPartial: boolean;
}

interface NewtonResult<Point extends NewtonPoint> {
  readonly minimum: Point;
  readonly maxGradient: number;
}

const MAX_ITERATIONS = 200;
const MAX_HALVINGS = 20;
const MAX_STEP_LENGTH = 2;

/**
 * Newton's method within bounds, for variables on a logarithmic scale: negative curvature is
 * flipped, steps are capped and halved, and a variable whose gradient has vanished is held fixed.
 * Returns the last point, with the maximum absolute gradient of its free variables.
 */
export function minimizeNewton<Point extends NewtonPoint>(
  problem: NewtonProblem<Point>,
  start: Point,
): NewtonResult<Point> {
  const { evaluate, lower, upper, gradientTolerance, valueTolerance } = problem;
  const correction = zeros(lower.length, lower.length);
  let [current, derivatives] = [start, start.computeDerivatives()];
  for (let iteration = 0, stallCount = 0; ; iteration++) {
    const { point, value } = current;
    const { gradient } = derivatives;
    const free = [...point.keys()].filter((index) =>
      gradient[index] > 0
        ? gradient[index] > gradientTolerance / 10 && point[index] > lower[index]
        : gradient[index] < -gradientTolerance / 10 && point[index] < upper[index],
    );
    const maxGradient = Math.max(0, ...free.map((index) => Math.abs(gradient[index])));
    const result: NewtonResult<Point> = { minimum: current, maxGradient };
    if (maxGradient <= gradientTolerance || stallCount > 25 || iteration === MAX_ITERATIONS)
      return result;

    const step = computeNewtonStep(gradient, addMatrices(derivatives.hessian, correction), free);
    let next: Point | undefined;
    for (let halvings = 0; !(next && next.value <= value + valueTolerance); halvings++) {
      if (halvings > MAX_HALVINGS) return result;
      const trial = point.map((coordinate, index) =>
        Math.min(upper[index], Math.max(lower[index], coordinate + step[index] / 2 ** halvings)),
      );
      next = evaluate(trial, current);
    }
    stallCount = next.value < value - valueTolerance ? 0 : stallCount + 1;
    [current, derivatives] = [next, next.computeDerivatives()];
    if (!problem.isHessianPartial) continue;
    const displacement = current.point.map((coordinate, index) => coordinate - point[index]);
    const gradientChange = derivatives.gradient.map(
      (component, index) => component - gradient[index],
    );
    updateHessianCorrection(correction, derivatives.hessian, displacement, gradientChange);
  }
}

function addMatrices(first: Dense, second: Dense): Dense {
  return { ...first, values: first.values.map((value, index) => value + second.values[index]) };
}

function computeNewtonStep(gradient: Float64Array, hessian: Dense, free: number[]): Float64Array {
  const { values, vectors } = computeSymmetricEigensystem(selectSubmatrix(hessian, free));
  const freeGradient = gatherValues(gradient, free);
  const lengths = getColumns(vectors).map((vector, index) => {
    const length = -dot(vector, freeGradient) / Math.max(Math.abs(values[index]), Number.EPSILON);
    return Math.min(MAX_STEP_LENGTH, Math.max(-MAX_STEP_LENGTH, length));
  });
  const step = new Float64Array(gradient.length);
  combineColumns(vectors, lengths).forEach((length, index) => {
    step[free[index]] = length;
  });
  return step;
}

/**
 * The symmetric rank-one update of the Hessian's missing part (Nocedal and Wright, Numerical
 * Optimization, section 6.2). A long step resets `correction`, since the known part changes too
 * much over it.
 */
function updateHessianCorrection(
  correction: Dense,
  partialHessian: Dense,
  displacement: Float64Array,
  gradientChange: Float64Array,
): void {
  if (displacement.some((length) => Math.abs(length) > 0.2)) return void correction.values.fill(0);
  addScaled(
    gradientChange,
    -1,
    combineColumns(addMatrices(partialHessian, correction), displacement),
  );
  const denominator = dot(gradientChange, displacement);
  if (
    Math.abs(denominator) <=
    0.01 * Math.sqrt(dot(gradientChange, gradientChange) * dot(displacement, displacement))
  )
    return;
  addOuterProduct(correction, 1 / denominator, gradientChange);
}
