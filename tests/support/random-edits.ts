import * as engine from '../../src/api.ts';

/** Makes one seeded change of any kind, near the camera if the map is large. `api` holds the edit functions. */
export function randomEdit(level, random, api = engine) {
  const [x, y] = [
    random.between(0, Math.min(level.width, 12)),
    random.between(0, Math.min(level.height, 12)),
  ];
  const texture = random.pick(['a.png', 'b.png', 'film', '#12ab34', 'moss']);
  const open = {
    kind: 'open',
    floor: texture,
    ceiling: random.pick(['sky', 'c.png']),
    floorHeight: 0,
    ceilingHeight: 1,
  };
  const [width, height] = [random.whole(1, 80), random.whole(1, 80)];
  const alpha = random.pick([255, 0]);
  random.pick([
    () => api.setCell(level, x, y, random.pick(level.cellTypes)),
    () => api.setCell(level, x, y, open),
    () => api.setCell(level, x, y, { ...open, door: { kind: 'double', texture, frame: 'd.png', open: 0 } }),
    () => api.setHeights(level, x, y, { floor: random.between(-1, 1.5) }),
    () => api.setHeights(level, x, y, { ceiling: random.between(1, 4) }),
    () =>
      level.cells.forEach(
        (_, i) =>
          api.doorAt(level, i % level.width, i / level.width) !== undefined &&
          api.setDoor(level, i % level.width, i / level.width, random.between(0, 1)),
      ),
    () =>
      api.setTexture(level, random.pick(['a.png', 'b.png']), {
        width,
        height,
        data: new Uint8Array(width * height * 4).map((_, i) =>
          i % 8 === 3 ? alpha : i % 8 === 7 ? 255 : i * width,
        ),
      }),
    () =>
      api.setTexture(level, 'film', {
        frames: [random.pick(['a.png', 'c.png', 'grate'])],
        fps: 1,
        loop: true,
      }),
    () =>
      api.addSegment(level, {
        from: [x, y],
        to: [x + random.between(-3, 3), y + random.between(-3, 3)],
        wall: texture,
      }),
    () => api.removeSegment(level, random.pick([...level.segments])),
    () => api.addDecal(level, { x, y, z: 0.5, face: 'west', texture, size: 0.7 }),
    () => api.removeDecal(level, random.pick([...level.decals])),
    () => level.sprites.push({ x, y, texture }),
    () => level.lights.push({ x, y, color: '#ff8844', radius: 5 }),
    () => Object.assign(random.pick(level.lights) ?? {}, { x, y }),
    () => level.lights.pop(),
    () => (level.ambient = random.pick([undefined, '#406080'])),
  ])();
}
