/**
 * For Ridgeline's own packages. These exports may change in any release.
 *
 * @module
 * @hidden
 */

export { createArrayPool } from '../array-pool.js';
export {
  getColumn,
  getColumns,
  getDiagonal,
  identity,
  mirrorUpper,
  sumColumnSquares,
  transpose,
  zeros,
} from '../dense.js';
export { computeFTailProbability, computeTCriticalValue } from '../distributions.js';
export {
  computeLeadingEigenpairs,
  computeLeadingMatrixEigenpairs,
  type SymmetricOperator,
} from '../eigen/lanczos.js';
export { computeSymmetricEigensystem, type Eigensystem } from '../eigen/symmetric.js';
export { type GeneralisedFit, solveGeneralisedLeastSquares } from '../generalised-least-squares.js';
export type { Kernels } from '../generated/kernels.js';
export { generateHaltonPoints } from '../halton.js';
export { findCandidateVertices } from '../hull/candidate-vertices.js';
export { createHullTest } from '../hull/certificate-cache.js';
export { findMinimumProjection, SCAN_BATCH_SIZE } from '../hull/minimum-projection.js';
export { createHullSearch, type HullSearch } from '../hull/projection.js';
export {
  addOuterProduct,
  addToDiagonal,
  applyCongruence,
  createBlockDiagonal,
  createDiagonalMatrix,
  multiplyMatrices,
  multiplyTransposed,
  selectColumns,
  selectRows,
  selectSubmatrix,
} from '../matrices.js';
export { type DistinctRows, findDistinctRows } from '../neighbours/distinct-rows.js';
export { findNearestCentres, fitKMeans } from '../neighbours/k-means.js';
export { getTieThreshold, type Neighbours } from '../neighbours/neighbour-list.js';
export { createRepeatedSearch } from '../neighbours/pruned-search.js';
export { sortQueriesByLeaf } from '../neighbours/query-order.js';
export type { NeighbourSearch, SearchSettings } from '../neighbours/scanner.js';
export { indexPoints, type PointIndex } from '../neighbours/tree.js';
export { createTreeSearch } from '../neighbours/tree-search.js';
export {
  type Band,
  type BandedMatrix,
  computeBandedGram,
  computeBandedQuadraticForms,
  computeBandedScores,
  multiplyBanded,
  storeBand,
} from '../penalized/banded.js';
export { type Conjugates, computeConjugateDirections } from '../penalized/conjugate.js';
export { computeStirlingRemainder, logGamma } from '../penalized/special.js';
export { evaluatePolynomials } from '../polynomial.js';
export { combineColumns, computeCrossProduct } from '../products.js';
export { cubedDistanceLineKernel } from '../radial/cubed-distance-on-line.js';
export type { LineKernel } from '../radial/line-kernel.js';
export { createMaternLineKernel } from '../radial/matern-on-line.js';
export {
  computeRadialMatrix,
  computeRadialSums,
  type RadialExpansion,
} from '../radial/matrix-and-sums.js';
export {
  createThinPlateProfile,
  cubedDistance,
  gaussian,
  matern32,
  matern52,
  matern52Derivative,
  type RadialProfile,
} from '../radial/profiles.js';
export { isLowerBeyondTolerance, sortWithTolerance } from '../ranking.js';
export { type ScratchRequest, withScratch } from '../scratch.js';
export { type Curvature, minimizeNewton, type NewtonPoint } from '../search/newton.js';
export {
  type LbfgsOptions,
  type LbfgsResult,
  minimizeLbfgs,
  type SmoothProblem,
} from '../search/quasi-newton.js';
export {
  findDecreasingRoot,
  minimizeGoldenSection,
  minimizeScalarNewton,
} from '../search/scalar.js';
export type { DualGroup, DualProblem, DualSolution } from '../smo/dual.js';
export { computeLowRankMercerFactor } from '../smo/low-rank.js';
export {
  computeMercerDiagonal,
  computeMercerMatrix,
  computeMercerSums,
  type MercerKernel,
} from '../smo/mercer.js';
export { type SmoSolver, withSmo } from '../smo/solver.js';
export {
  computeQuantile,
  computeSortedQuantile,
  countDistinct,
  createIntervalSearch,
  withDistinctValues,
} from '../sorted.js';
export {
  computeCholeskyFactor,
  computeInverseDiagonal,
  computeInverseFactor,
  computeLogDeterminant,
  solveFactored,
  solveTransposed,
  solveUpper,
} from '../triangular.js';
