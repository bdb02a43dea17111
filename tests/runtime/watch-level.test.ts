import { expect, test } from 'vitest';
import { setDoor, setTexture } from '../../src/api.ts';
import { createLevelWatch } from '../../src/game/runtime/watch-level.ts';
import { corridor } from '../game/support.ts';

const CAMERA = { x: 10.5, y: 1.5, z: 0.5, angle: 0, look: 0, fov: 66 };
const textures = { blink: { frames: ['#000000', '#ffffff'], fps: 2 } };
const ahead = { x: 12, y: 1.5 };
const behind = { x: 2, y: 1.5 };
const blinking = { x: 8.5, y: 1.5, texture: 'blink' };

function changes(more, change, time = 0.6) {
  const level = corridor('............D.', { textures, ...more });
  const watch = createLevelWatch();
  watch(level, CAMERA, 0);
  change?.(level);
  return [watch(level, CAMERA, time), watch(level, CAMERA, time)];
}

test.each([
  ['time alone', false, { sprites: [{ ...ahead, texture: 'brick' }], lights: [ahead] }],
  ['an animated wall', true, { legend: { '#': { wall: 'blink' } } }],
  ['an animated wall within one frame', false, { legend: { '#': { wall: 'blink' } } }, undefined, 0.4],
  ['an animated door', true, { legend: { D: { door: { texture: 'blink' } } } }],
  ['an animated sprite', true, { sprites: [{ ...ahead, texture: 'blink' }] }],
  ['an animated sprite behind the player', false, { sprites: [{ ...behind, texture: 'blink' }] }],
  ['the same with its shadow in view', true, { sprites: [blinking], lights: [{ x: 8, y: 1.5, radius: 6 }] }],
  ['the same under the sun', true, { sprites: [blinking], sun: { angle: 180, elevation: 10 } }],
  ['the same, lit from far behind', false, { sprites: [blinking], lights: [{ x: 7, y: 1.5, radius: 1.8 }] }],
  ['the same, beyond the light', false, { sprites: [blinking], lights: [{ ...ahead, radius: 2 }] }],
  ['a flickering light', true, { lights: [{ ...ahead, flicker: 0.5 }] }],
  ['a flickering light far behind', false, { lights: [{ ...behind, radius: 3, flicker: 0.5 }] }],
  [
    'a moved sprite',
    true,
    { sprites: [{ ...ahead, texture: 'brick' }] },
    (level) => (level.sprites[0].x += 0.01),
  ],
  ['a removed sprite', true, { sprites: [{ ...ahead, texture: 'brick' }] }, (level) => level.sprites.pop()],
  ['a recoloured light', true, { lights: [ahead] }, (level) => (level.lights[0].color = '#ff0000')],
  ['new fog', true, {}, (level) => (level.fog = { color: '#000000', distance: 4 })],
  ['a door', true, {}, (level) => setDoor(level, 13, 1, 0.5)],
])('%s changes the view: %s', (_, changed, more, change, time) => {
  expect(changes(more, change, time)).toEqual([changed, false]);
});

test('a sprite beside the view counts once its picture is wide enough to reach in', () => {
  const picture = (width) => ({ width, height: 1, data: new Uint8Array(4 * width) });
  const level = corridor('............D.');
  const sprite = { x: 11, y: 4, texture: 'banner' };
  level.sprites.push(sprite);
  const watch = createLevelWatch();
  const shows = [1, 8].map((width) => {
    setTexture(level, 'banner', picture(width));
    watch(level, CAMERA, 0);
    sprite.x += 0.01;
    return watch(level, CAMERA, 0);
  });
  expect(shows).toEqual([false, true]);
});
