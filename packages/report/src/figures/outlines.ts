import type { Interval, Slice } from '@ridgeline/analysis';
import { blur2, type ContourMultiPolygon, contours } from 'd3';
import type { Point } from './draw.js';

/** The geometry of one slice, in natural units. */
export interface Outlines {
  /** Where a grid of values is at least `level`. */
  readonly traceContour: (values: readonly number[], level: number) => ContourMultiPolygon;
  readonly untested: ContourMultiPolygon;
  /** The point of `outline` that is farthest from the occupied points. It becomes occupied too. */
  readonly findLabelPosition: (outline: ContourMultiPolygon) => Point | undefined;
}

/** As fractions of a slice's width. */
const LABEL_CLEARANCE = 0.05;
const FRAME_CLEARANCE = 0.05;

export function buildOutlines(
  { size, inside }: Slice,
  ranges: readonly [Interval, Interval],
  obstacles: readonly Point[],
): Outlines {
  const normalizePoint = (point: readonly number[]): number[] =>
    ranges.map(([low, high], axis) => (point[axis] - low) / (high - low));
  // d3 puts sample i at i + 0.5, and closes an outline half a cell beyond the last.
  const toNaturalUnits = (corner: readonly number[]): number[] =>
    ranges.map(
      ([low, high], axis) =>
        low + (high - low) * Math.min(Math.max((corner[axis] - 0.5) / (size - 1), 0), 1),
    );
  const traceContour = (values: readonly number[], level: number): ContourMultiPolygon => {
    const outline = contours()
      .size([size, size])
      .contour([...values], level);
    const coordinates = outline.coordinates.map((rings) =>
      rings.map((ring) => simplifyRing(ring).map(toNaturalUnits)),
    );
    return { ...outline, coordinates };
  };

  // Blurring smooths the grid's steps in the boundary. Inside cells stay below the contour level, so a thin region survives.
  const outside = inside.map((isInside) => (isInside ? 0 : 1));
  blur2({ data: outside, width: size, height: size }, 1);
  const untested = traceContour(
    outside.map((value, cell) => (inside[cell] ? Math.min(value, 0.55) : value)),
    0.6,
  );

  const occupied = obstacles.map(normalizePoint);
  const findLabelPosition = ({ coordinates }: ContourMultiPolygon): Point | undefined => {
    const candidates = coordinates.flat(2).flatMap((point) => {
      const [u, v] = normalizePoint(point);
      if (Math.min(u, v, 1 - u, 1 - v) < FRAME_CLEARANCE) return [];
      // A label is wider than it is tall.
      const clearance = Math.min(
        0.2,
        ...occupied.map(([x, y]) => Math.hypot(0.6 * (u - x), v - y)),
      );
      const isTested = inside[Math.round(v * (size - 1)) * size + Math.round(u * (size - 1))];
      return clearance < LABEL_CLEARANCE ? [] : [{ point, merit: clearance + (isTested ? 1 : 0) }];
    });
    const [best] = candidates.sort((a, b) => b.merit - a.merit);
    if (!best) return undefined;
    occupied.push(normalizePoint(best.point));
    return [best.point[0], best.point[1]];
  };
  return { traceContour, untested, findLabelPosition };
}

/** In grid cells: about a fifth of a pixel. */
const COLLINEARITY_TOLERANCE = 0.04;

/** Removes the vertices of `ring` that are nearly collinear with their neighbours. */
function simplifyRing(ring: readonly number[][]): number[][] {
  const kept = [ring[0]];
  for (let index = 1; index < ring.length - 1; index++) {
    const [[x0, y0], [x1, y1], [x2, y2]] = [kept[kept.length - 1], ring[index], ring[index + 1]];
    const chord = Math.hypot(x2 - x0, y2 - y0);
    const offset = Math.abs((x1 - x0) * (y2 - y0) - (y1 - y0) * (x2 - x0)) / chord;
    if (!(offset < COLLINEARITY_TOLERANCE) || chord > 6) kept.push(ring[index]);
  }
  return [...kept, ring[0]];
}
