import { addMultiple, computeInnerProduct, getAddress } from './inlined/vectors';

/**
 * Reduces a symmetric matrix A to the tridiagonal Q'AQ by Householder reflections (Golub and Van
 * Loan, Matrix Computations, section 8.3.1). A is destroyed, and `vectors`, which must be zero,
 * becomes Q. `offDiagonal[i]` joins rows i and i + 1.
 */
export function tridiagonalize(
  matrix: usize,
  size: i32,
  diagonal: usize,
  offDiagonal: usize,
  vectors: usize,
): void {
  for (let k = 0; k < size - 1; k++) {
    const length = size - k - 1;
    const reflector = getAddress(matrix, k * size + k + 1);
    const head = load<f64>(reflector);
    const tailSquares = computeInnerProduct(
      getAddress(reflector, 1),
      getAddress(reflector, 1),
      length - 1,
    );
    if (tailSquares === 0) {
      store<f64>(getAddress(offDiagonal, k), head);
      store<f64>(reflector, 0);
      continue;
    }
    // The reflector v is scaled so that the reflection is I - vv'.
    const norm = -copysign(sqrt(head * head + tailSquares), head);
    store<f64>(getAddress(offDiagonal, k), norm);
    store<f64>(reflector, head - norm);
    const scale = 1 / sqrt(norm * (norm - head));
    for (let i = 0; i < length; i++)
      store<f64>(getAddress(reflector, i), scale * load<f64>(getAddress(reflector, i)));

    // The trailing block is reduced by vw' + wv', where w = Av - (v'Av / 2) v. `diagonal` is
    // temporary storage for w.
    const block = getAddress(reflector, size);
    for (let j = 0; j < length; j++)
      store<f64>(
        getAddress(diagonal, j),
        computeInnerProduct(getAddress(block, j * size), reflector, length),
      );
    addMultiple(
      diagonal,
      -0.5 * computeInnerProduct(diagonal, reflector, length),
      reflector,
      length,
    );
    for (let j = 0; j < length; j++) {
      addMultiple(
        getAddress(block, j * size),
        -load<f64>(getAddress(diagonal, j)),
        reflector,
        length,
      );
      addMultiple(
        getAddress(block, j * size),
        -load<f64>(getAddress(reflector, j)),
        diagonal,
        length,
      );
    }
  }
  for (let k = size - 1; k >= 0; k--) {
    store<f64>(getAddress(diagonal, k), load<f64>(getAddress(matrix, k * size + k)));
    store<f64>(getAddress(vectors, k * size + k), 1);
    const length = size - k - 1;
    const reflector = getAddress(matrix, k * size + k + 1);
    for (let j = k + 1; j < size; j++) {
      const column = getAddress(vectors, j * size + k + 1);
      addMultiple(column, -computeInnerProduct(reflector, column, length), reflector, length);
    }
  }
}

// @inline
function isNegligible(diagonal: usize, offDiagonal: usize, index: i32): bool {
  const scale =
    abs(load<f64>(getAddress(diagonal, index))) + abs(load<f64>(getAddress(diagonal, index + 1)));
  return !(abs(load<f64>(getAddress(offDiagonal, index))) > f64.EPSILON * scale + 1e-150);
}

/**
 * Overwrites `diagonal` with the eigenvalues of a symmetric tridiagonal matrix, unsorted, by the QR
 * method with Wilkinson's shift (section 8.3.5). `vectors`, of `rows` rows, is multiplied in place
 * by the eigenvectors.
 */
export function diagonalizeTridiagonal(
  diagonal: usize,
  offDiagonal: usize,
  size: i32,
  vectors: usize,
  rows: i32,
): void {
  for (let end = size - 1; end > 0;) {
    let start = end;
    while (start > 0 && !isNegligible(diagonal, offDiagonal, start - 1)) start--;
    if (start === end) {
      end--;
      continue;
    }
    const last = load<f64>(getAddress(diagonal, end));
    const coupling = load<f64>(getAddress(offDiagonal, end - 1));
    const half = (load<f64>(getAddress(diagonal, end - 1)) - last) / 2;
    const root = copysign(sqrt(half * half + coupling * coupling), half);
    // Each rotation removes the entry z that the previous rotation left outside the band.
    let x = load<f64>(getAddress(diagonal, start)) - (last - (coupling * coupling) / (half + root));
    let z = load<f64>(getAddress(offDiagonal, start));
    for (let k = start; k < end; k++) {
      const d = getAddress(diagonal, k);
      const e = getAddress(offDiagonal, k);
      const length = sqrt(x * x + z * z);
      const c = length > 0 ? x / length : 1;
      const s = length > 0 ? z / length : 0;
      if (k > start) store<f64>(e - 8, length);
      const gap = load<f64>(d, 8) - load<f64>(d);
      const change = s * (s * gap + 2 * c * load<f64>(e));
      store<f64>(d, load<f64>(d) + change);
      store<f64>(d, load<f64>(d, 8) - change, 8);
      x = c * s * gap + (c * c - s * s) * load<f64>(e);
      store<f64>(e, x);
      if (k + 1 < end) {
        z = s * load<f64>(e, 8);
        store<f64>(e, c * load<f64>(e, 8), 8);
      }
      rotateColumns(getAddress(vectors, k * rows), getAddress(vectors, (k + 1) * rows), rows, c, s);
    }
  }
}

function rotateColumns(first: usize, second: usize, rows: i32, cosine: f64, sine: f64): void {
  const c = f64x2.splat(cosine);
  const s = f64x2.splat(sine);
  const end = getAddress(first, rows);
  for (; first + 16 <= end; first += 16, second += 16) {
    const a = v128.load(first);
    const b = v128.load(second);
    v128.store(first, f64x2.add(f64x2.mul(c, a), f64x2.mul(s, b)));
    v128.store(second, f64x2.sub(f64x2.mul(c, b), f64x2.mul(s, a)));
  }
  if (first === end) return;
  const a = load<f64>(first);
  const b = load<f64>(second);
  store<f64>(first, cosine * a + sine * b);
  store<f64>(second, cosine * b - sine * a);
}
