import type { Bounds, Eye, Point, LineSegment } from './geometry.ts';

/** Past this, a product of three coordinates would overflow. */
const MAX_COORDINATE = 1e100;

function checkNumbers(values: readonly number[], count: number, name: string, shape: string): void {
  if (values?.length !== count)
    throw new TypeError(`${name} must be ${shape}, not ${JSON.stringify(values)}`);
  for (const value of values) {
    if (!Number.isFinite(value)) {
      const shown = Array.from(values, (item) => (typeof item === 'number' ? item : JSON.stringify(item)));
      throw new RangeError(`${name} must hold finite numbers, not [${shown.map(String).join(', ')}]`);
    }
    if (Math.abs(value) > MAX_COORDINATE)
      throw new RangeError(`${name} must stay within ${MAX_COORDINATE} of zero, not reach ${value}`);
  }
}

export function checkEye(eye: Eye, name: string): void {
  if (eye?.length === 3 && eye[2] === undefined) checkPoint([eye[0], eye[1]], name);
  else checkNumbers(eye as Point, eye?.length === 3 ? 3 : 2, name, '[x, y] or [x, y, z]');
}

function checkPoint(point: Point, name: string): void {
  checkNumbers(point, 2, name, '[x, y]');
}

export function checkSegment(segment: LineSegment, id: number): void {
  checkPoint(segment?.from, `"from" of wall ${id}`);
  checkPoint(segment.to, `"to" of wall ${id}`);
}

export function checkBounds(bounds: Bounds): void {
  checkNumbers(bounds, 4, 'The bounds', '[minX, minY, maxX, maxY]');
  if (bounds[0] > bounds[2] || bounds[1] > bounds[3])
    throw new RangeError(`The bounds must have each minimum before its maximum, not [${bounds.join(', ')}]`);
}
