// A brute-force float64 renderer of the documented geometry. It shares no code with the engine: it builds boxes
// straight from the level and intersects every ray with every box.

const roofed = (type) => type?.kind === 'open' && type.ceiling !== 'sky';

export function boxesOf(level) {
  const at = (x, y) =>
    x < 0 || y < 0 || x >= level.width || y >= level.height
      ? undefined
      : level.cellTypes[level.cells[y * level.width + x]];
  const openAround = (x, y, steps) =>
    steps.map(([dx, dy]) => at(x + dx, y + dy)).filter((type) => type?.kind === 'open');
  const edges = [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ];
  const corners = [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ];
  const boxes = [];
  for (let y = 0; y < level.height; y++) {
    for (let x = 0; x < level.width; x++) {
      const type = at(x, y);
      let rooms = openAround(x, y, edges);
      const tallest = () => Math.max(...rooms.map((room) => room.ceilingHeight));
      if (type.kind === 'open') {
        boxes.push({ x, y, from: -Infinity, to: type.floorHeight });
        const from = Math.max(type.ceilingHeight, type.floorHeight);
        if (roofed(type)) boxes.push({ x, y, from, to: Math.max(from, tallest()), slab: true });
        continue;
      }
      if (!rooms.length) rooms = openAround(x, y, corners);
      const to =
        type.height ??
        (rooms.length
          ? tallest()
          : Math.min(
              1,
              ...level.cellTypes.filter((each) => each.ceiling === 'sky').map((each) => each.ceilingHeight),
            ));
      boxes.push({ x, y, from: -Infinity, to });
      for (let west = x - 1; !rooms.length && type.height !== undefined && west >= x - 8; west--)
        rooms = openAround(west, y, [[0, 0]]);
      if (rooms.length && rooms.every(roofed) && to < tallest())
        boxes.push({ x, y, from: tallest(), to: tallest(), slab: true });
    }
  }
  return boxes;
}

const fraction = (value) => value - Math.floor(value);

/** Returns a function from a point of the frame to what is there: a cell, a face, a depth and u, v. */
export function createOracle(level, camera, width, height) {
  const boxes = boxesOf(level);
  const focal = width / 2 / Math.tan((camera.fov * Math.PI) / 360);
  const horizon = height / 2 + Math.floor(camera.look * height + 0.5);
  const cos = Math.cos((camera.angle * Math.PI) / 180);
  const sin = Math.sin((camera.angle * Math.PI) / 180);
  const pitch = ((camera.pitch ?? 0) * Math.PI) / 180;
  // A border belongs to what comes after it.
  const eye = [camera.x + 1e-9, camera.y + 1e-9, camera.z + 1e-9];
  const holds = (box) =>
    box.x === Math.floor(eye[0]) && box.y === Math.floor(eye[1]) && eye[2] > box.from && eye[2] < box.to;
  const blind = boxes.some(holds);

  return (across, down) => {
    const right = (across - width / 2) / focal;
    const up = (horizon - down) / focal;
    const ahead = Math.cos(pitch) - up * Math.sin(pitch);
    const dir = [
      cos * ahead - sin * right,
      sin * ahead + cos * right,
      Math.sin(pitch) + up * Math.cos(pitch),
    ];
    const ray = { eye, dir, forward: [cos, sin], slope: dir[2], blind };
    let best = { ...ray, face: 'sky', depth: Infinity };
    if (blind) return best;
    for (const box of boxes) {
      let enter = -Infinity;
      let leave = Infinity;
      let axis = 0;
      for (let i = 0; i < 3; i++) {
        const a = ((i === 0 ? box.x : i === 1 ? box.y : box.from) - eye[i]) / dir[i];
        const b = ((i === 0 ? box.x + 1 : i === 1 ? box.y + 1 : box.to) - eye[i]) / dir[i];
        if (Math.min(a, b) > enter) [enter, axis] = [Math.min(a, b), i];
        leave = Math.min(leave, Math.max(a, b));
      }
      if (enter < 0 || enter > leave || enter >= best.depth) continue;
      const [x, y, z] = eye.map((start, i) => start + dir[i] * enter);
      const side = axis === 0 ? (dir[0] > 0 ? 'west' : 'east') : dir[1] > 0 ? 'north' : 'south';
      const closed = boxes.some(
        (other) => other.slab && other.x === box.x && other.y === box.y && other.to === box.to,
      );
      const plane = dir[2] > 0 ? 'ceiling' : closed ? 'roof' : 'floor';
      const along = { west: y, east: -y, north: -x, south: x }[side];
      best = {
        ...ray,
        cell: [box.x, box.y],
        face: axis === 2 ? plane : box.slab ? `${side} lintel` : side,
        depth: enter,
        u: fraction(axis === 2 ? x : along),
        v: fraction(axis === 2 ? y : -z),
      };
    }
    return best;
  };
}
