// The oracle's light, sky and fog, in float64 and from the docs alone. It tests every ray against every box and wall.

import { boxesOf } from './oracle.ts';
import { thingsOnRay, wallsOf } from './things-oracle.ts';

const NORMALS = {
  west: [-1, 0, 0],
  east: [1, 0, 0],
  north: [0, -1, 0],
  south: [0, 1, 0],
  ceiling: [0, 0, -1],
};

export const normalOf = (face) => NORMALS[face.split(' ')[0]] ?? [0, 0, 1];
export const channelsOf = (color) => [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16) / 255);

/** Returns whether nothing stands between two points. All pictures must be opaque and square. */
export function createSight(level) {
  const boxes = boxesOf(level);
  const walls = wallsOf({ ...level, decals: [] });
  const inCell = (x, y) => boxes.filter((box) => box.x === Math.floor(x) && box.y === Math.floor(y));
  const floorAt = (x, y) => inCell(x, y)[0]?.to ?? 0;
  const ceilingAt = (x, y) =>
    inCell(x, y)[1]?.from ??
    level.cellTypes[level.cells[Math.floor(y) * level.width + Math.floor(x)]].ceilingHeight ??
    -Infinity;

  return (eye, point) => {
    const dir = point.map((value, i) => value - eye[i]);
    const crosses = ({ x, y, from, to }) => {
      let [enter, leave] = [0, 1];
      for (const [i, low, high] of [
        [0, x, x + 1],
        [1, y, y + 1],
        [2, from, to],
      ]) {
        const [a, b] = [(low - eye[i]) / dir[i], (high - eye[i]) / dir[i]];
        [enter, leave] = [Math.max(enter, Math.min(a, b)), Math.min(leave, Math.max(a, b))];
      }
      return enter <= leave;
    };
    if (boxes.some(crosses)) return false;
    // Sprites turn to face the ray. Those that glow cast no shadow, and nor does one with the light inside it.
    const run = Math.hypot(dir[0], dir[1]);
    const unit = dir.map((part) => part / run);
    const ahead = ({ x, y }) => (x - eye[0]) * unit[0] + (y - eye[1]) * unit[1];
    const inside = Math.max(Math.abs(unit[0]), Math.abs(unit[1])) / 4;
    const sprites = level.sprites.filter((sprite) => !sprite.glow && ahead(sprite) > inside);
    const ray = { eye, dir: unit, forward: unit, depth: run };
    return thingsOnRay({ ...level, sprites }, walls, ray, floorAt, ceilingAt).length === 0;
  };
}

/** How much of a light a point takes if nothing is in the way. Without a normal it is on a thing. */
export function shareOf(light, point, normal) {
  const toLight = [light.x, light.y, light.z].map((value, i) => value - point[i]);
  const near = Math.max(0, 1 - (Math.hypot(...toLight) / light.radius) ** 2);
  const ahead = normal ? toLight.reduce((sum, part, i) => sum + part * normal[i], 0) : 1;
  return ((near ** 2 + near ** 8) / 2) * Math.max(0, Math.min(4 * ahead, 1));
}

/** Where a ray meets the panorama, as shares of its width and height. */
export function skyUV({ dir: [east, south], slope }) {
  const turns = Math.atan2(south, east) / (2 * Math.PI);
  return [turns - Math.floor(turns), 0.5 - Math.atan(slope) / Math.PI];
}
