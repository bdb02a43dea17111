// The oracle's doors, panes, segments, decals and sprites, by brute force and from the docs alone.

const typeAt = (level, x, y) =>
  x >= 0 && y >= 0 && x < level.width && y < level.height
    ? level.cellTypes[level.cells[Math.floor(y) * level.width + Math.floor(x)]]
    : undefined;
const fraction = (value) => value - Math.floor(value);

/** Upright rectangles. `uv` takes the distance from `from`, the height, and whether `from` is on the viewer's left. */
export function wallsOf(level, aspect = 1) {
  const walls = [];
  for (const segment of level.segments) {
    const length = Math.hypot(segment.to[0] - segment.from[0], segment.to[1] - segment.from[1]);
    walls.push({
      ...segment,
      is: segment,
      uv: (along, z, front) => [fraction(front ? along : length - along), fraction(-z)],
    });
  }
  for (const decal of level.decals) {
    const [east, south] = { north: [0, -1], south: [0, 1], east: [1, 0], west: [-1, 0] }[decal.face];
    const x = east ? Math.round(decal.x) + east / 2048 : decal.x;
    const y = south ? Math.round(decal.y) + south / 2048 : decal.y;
    const half = (decal.size * aspect) / 2;
    const top = decal.z + decal.size / 2;
    const uv = (along, z, front) => [front ? along / 2 / half : 1 - along / 2 / half, (top - z) / decal.size];
    walls.push({
      from: [x - south * half, y + east * half],
      to: [x + south * half, y - east * half],
      bottom: top - decal.size,
      top,
      is: decal,
      uv,
    });
  }
  for (let y = 0; y < level.height; y++) {
    for (let x = 0; x < level.width; x++) {
      const { door, pane, floorHeight, ceilingHeight } = typeAt(level, x, y);
      if (!door && !pane) continue;
      const support = (near) =>
        near?.kind !== 'open'
          ? 3
          : near.door || near.pane
            ? 1
            : near.floorHeight >= near.ceilingHeight
              ? 3
              : 0;
      const [west, east, north, south] = [
        [-1, 0],
        [1, 0],
        [0, -1],
        [0, 1],
      ].map(([dx, dy]) => support(typeAt(level, x + dx, y + dy)));
      const point = (share) => (west + east >= north + south ? [x + share, y + 0.5] : [x + 0.5, y + share]);
      const open = door?.open ?? 0;
      const size = ceilingHeight - floorHeight;
      const bottom = floorHeight + (door?.kind === 'rise' ? open * size : 0);
      // Each leaf: where it starts and ends in the doorway, and how far it has slid.
      const leaves = {
        slide: [[open, 1, open]],
        double: [
          [0, 0.5 - open / 2, -open / 2],
          [0.5 + open / 2, 1, open / 2],
        ],
      }[door?.kind] ?? [[0, 1, 0]];
      for (const [start, end, slid] of leaves) {
        const uv = (along, z, front) => [
          front ? start + along - slid : 1 - (start + along - slid),
          door ? 1 - (z - bottom) / size : fraction(-z),
        ];
        walls.push({
          from: point(start),
          to: point(end),
          bottom,
          top: door && ceilingHeight,
          is: door ? 'door' : 'pane',
          uv,
        });
      }
    }
  }
  return walls;
}

/** Where a line from `origin` meets a wall: how many times `dir` away, how far along the wall, and from which side. */
function meet({ from, to }, origin, dir) {
  const [spanX, spanY] = [to[0] - from[0], to[1] - from[1]];
  const cross = dir[0] * spanY - dir[1] * spanX;
  const depth = ((from[0] - origin[0]) * spanY - (from[1] - origin[1]) * spanX) / cross;
  const share = ((from[0] - origin[0]) * dir[1] - (from[1] - origin[1]) * dir[0]) / cross;
  return depth > 0 && share >= 0 && share <= 1
    ? { depth, along: share * Math.hypot(spanX, spanY), front: cross > 0 }
    : undefined;
}

/** Everything that a ray meets up to a depth, nearest first. All pictures must be opaque and square. */
export function thingsOnRay(level, walls, { eye, dir, forward, depth: furthest }, floorAt, ceilingAt) {
  const found = [];
  for (const wall of walls) {
    const hit = meet(wall, eye, dir);
    if (!hit || hit.depth > furthest + 1e-7) continue;
    // A wall on a border takes its heights from the cell in front of it.
    const [x, y, z] = eye.map((start, i) => start + dir[i] * (hit.depth - 1e-6));
    if (!typeAt(level, x, y) || z < (wall.bottom ?? -Infinity) || z >= (wall.top ?? ceilingAt(x, y)))
      continue;
    found.push({ is: wall.is, depth: hit.depth, uv: wall.uv(hit.along, z, hit.front) });
  }
  for (const sprite of level.sprites) {
    const { x, y, size = 1, z = floorAt(x, y) } = sprite;
    const depth = (x - eye[0]) * forward[0] + (y - eye[1]) * forward[1];
    const [east, south, up] = [
      eye[0] + dir[0] * depth - x,
      eye[1] + dir[1] * depth - y,
      eye[2] + dir[2] * depth - z,
    ];
    const uv = [0.5 + (south * forward[0] - east * forward[1]) / size, 1 - up / size];
    if (depth >= 1 / 64 && depth < furthest && uv.every((share) => share >= 0 && share < 1))
      found.push({ is: sprite, depth, uv });
  }
  return found.sort((a, b) => a.depth - b.depth);
}
