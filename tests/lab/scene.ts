// A cub3D student's scene, as the textbook raycaster takes it and as Twinray does.

import { buildLevel } from '../../src/formats/level-json.ts';
import { createRenderer } from '../../src/render/create-renderer.ts';
import { bitmapOf } from '../../src/level/textures.ts';

const MAP = ['1111111', '1000001', '1000101', '1000001', '1010001', '1000001', '1111111'];
const TEXTURES = ['brick', 'moss', 'bookshelf', 'ivy'];
export const START = { x: 1.5, y: 2.5, angle: 0 };

const [south, north, east, west] = TEXTURES;
export const SCENE_JSON = {
  map: MAP,
  legend: { 0: { floor: '#64503c', ceiling: '#87ceeb' }, 1: { wall: { south, north, east, west } } },
  start: START,
};
const level = buildLevel(SCENE_JSON);

export const SCENE = {
  map: MAP,
  walls: TEXTURES.map((name) => bitmapOf(level, name)),
  floor: [100, 80, 60],
  ceiling: [135, 206, 235],
};

export async function drawOurs(camera, width, height) {
  const renderer = await createRenderer({ path: 'cpu', width, height, mipmaps: false });
  await renderer.render(level, camera);
  return { width, height, data: await renderer.readPixels() };
}
