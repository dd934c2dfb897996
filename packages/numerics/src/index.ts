export { type Dense, fromColumns } from './dense.js';
export { type LeastSquares, leastSquares, type RowSource } from './least-squares.js';
