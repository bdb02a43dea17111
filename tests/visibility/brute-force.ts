// Slow, plain answers that share no code with src/visibility.

/** A cross product, worked out in exact integers. Coordinates must be whole multiples of 2^-200. */
function cross(a, b, c) {
  const [ax, ay, bx, by, cx, cy] = [...a, ...b, ...c].map((value) => BigInt(value * 2 ** 200));
  return Number((bx - ax) * (cy - ay) - (by - ay) * (cx - ax)) / 2 ** 400;
}

const orientation = (a, b, c) => Math.sign(cross(a, b, c));
const within = (value, a, b) => value >= Math.min(a, b) && value <= Math.max(a, b);
const lies = (p, a, b) => within(p[0], a[0], b[0]) && within(p[1], a[1], b[1]) && orientation(a, b, p) === 0;

export function bruteCanSee(segments, a, b) {
  return !segments.some(({ from, to }) => {
    if ((from[0] === to[0] && from[1] === to[1]) || lies(a, from, to) || lies(b, from, to)) return false;
    if (lies(from, a, b) || lies(to, a, b)) return true;
    return (
      orientation(a, b, from) * orientation(a, b, to) < 0 &&
      orientation(from, to, a) * orientation(from, to, b) < 0
    );
  });
}

/** The borders between solid and open cells, joined into straight faces. `rows` hold '#' for solid. */
export function facesOf(rows) {
  const faces = [];
  const size = Math.max(rows.length, rows[0].length);
  for (const point of [(across, along) => [across, along], (across, along) => [along, across]]) {
    const solid = ([x, y]) => Number(rows[y]?.[x] === '#');
    for (let across = 0; across <= size; across++) {
      for (let along = 0, previous = 0; along < size; along++) {
        const facing = solid(point(across, along)) - solid(point(across - 1, along));
        if (facing && facing === previous) faces.at(-1).to = point(across, along + 1);
        else if (facing) faces.push({ from: point(across, along), to: point(across, along + 1) });
        previous = facing;
      }
    }
  }
  return faces;
}

/** With no face in the way, a line is in the open all along or in the solid all along: its middle tells. */
export function bruteCanSeeInMap(rows, a, b) {
  if (a[0] === b[0] && a[1] === b[1]) return true;
  const around = (value) => [Math.floor(value), Math.ceil(value) - 1];
  const [xs, ys] = [0, 1].map((axis) => around((a[axis] + b[axis]) / 2));
  return xs.some((x) => ys.some((y) => rows[y]?.[x] !== '#')) && bruteCanSee(facesOf(rows), a, b);
}

export function areaOf(polygon) {
  return polygon.reduce((sum, [x, y], i) => {
    const [nextX, nextY] = polygon[(i + 1) % polygon.length];
    return sum + (x * nextY - nextX * y) / 2;
  }, 0);
}

export function contains(polygon, [x, y]) {
  const crossings = polygon.filter(([x1, y1], i) => {
    const [x2, y2] = polygon[(i + 1) % polygon.length];
    return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  });
  return crossings.length % 2 === 1;
}

/** The visible area inside a box that surrounds the eye: one triangle between each two notable angles. */
export function bruteArea(segments, eye, [minX, minY, maxX, maxY]) {
  // prettier-ignore
  const corners = [[minX, minY], [maxX, minY], [maxX, maxY], [minX, maxY]];
  const walls = [...segments, ...corners.map((from, i) => ({ from, to: corners[(i + 1) % 4] }))]
    .map(({ from, to }) => ({
      x: from[0] - eye[0],
      y: from[1] - eye[1],
      dx: to[0] - from[0],
      dy: to[1] - from[1],
      offset: cross(eye, from, to),
    }))
    .filter(({ offset }) => offset !== 0);
  const angles = [-Math.PI, Math.PI];
  for (const a of walls) {
    const crossings = walls.map(
      (b) => ((b.x - a.x) * b.dy - (b.y - a.y) * b.dx) / (a.dx * b.dy - a.dy * b.dx),
    );
    for (const t of [0, 1, ...crossings.filter((t) => t > 0 && t < 1)])
      angles.push(Math.atan2(a.y + t * a.dy, a.x + t * a.dx));
  }
  angles.sort((a, b) => a - b);
  const meet = ({ x, y, dx, dy, offset }, angle) => {
    const slant = Math.cos(angle) * dy - Math.sin(angle) * dx;
    return { distance: offset / slant, t: (x * Math.sin(angle) - y * Math.cos(angle)) / slant };
  };
  return angles.slice(1).reduce((area, end, i) => {
    const start = angles[i];
    if (end - start < 1e-12) return area;
    const [{ wall, distance }] = walls
      .map((wall) => ({ wall, ...meet(wall, (start + end) / 2) }))
      .filter(({ distance, t }) => distance > 0 && t >= 0 && t <= 1)
      .sort((a, b) => a.distance - b.distance);
    // A wall within rounding of the eye encloses no area, and its far ends cannot be found by angle.
    if (distance < 1e-12) return area;
    return area + (meet(wall, start).distance * meet(wall, end).distance * Math.sin(end - start)) / 2;
  }, 0);
}
