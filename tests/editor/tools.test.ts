import { expect, test } from 'vitest';
import { Doc } from '../../src/app/editor/model/doc.ts';
import { resize } from '../../src/app/editor/model/whole-level.ts';
import { heightBrush, PLAIN_ROOM } from '../../src/app/editor/tools/brushes.ts';
import { hangDecal, heightOnWall } from '../../src/app/editor/tools/decals.ts';
import { finishBrush, finishFaceBrush, withFinish } from '../../src/app/editor/tools/finishes.ts';
import { isFreeFace, joinFaces, putPortal } from '../../src/app/editor/tools/portals.ts';
import { resizeMap } from '../../src/app/editor/tools/resize-map.ts';
import { changeSun, dimDaylight } from '../../src/app/editor/tools/sun.ts';
import { finishOf } from '../../src/index.ts';
import { corridor } from '../game/support.ts';

test.each([
  [0, { floorHeight: 0.25 }, [0.25, 2]],
  [2, { floorHeight: 3 }, [0, 3]],
  [0, { floorHeight: 2.5 }, [2, 2.5]],
  [0, { floorHeight: 2 }, [0, 2]],
  [0, { ceilingHeight: 5 }, [0, 2]],
])('a lift from 0 to 2 that rests at %d, given %j, stops at %j', (floorHeight, values, stops) => {
  expect(heightBrush(values)({ ...PLAIN_ROOM, floorHeight, lift: [0, 2] }).lift).toEqual(stops);
});

test('a decal keeps its height above the floor, or takes the middle of a low step', () => {
  const level = corridor('.a', { legend: { a: { floorHeight: 0.25 } } });
  const decal = { x: 1, y: 1.5, z: 0.625, face: 'east', size: 0.5, texture: 'sign' };
  const hang = (point) => hangDecal(level, decal, point, point, heightOnWall(level, decal));
  expect(hang([2.9, 1.5])).toEqual({ ...decal, x: 3, z: 0.875, face: 'west' });
  expect(hang([1.9, 1.5])).toEqual({ ...decal, x: 2, z: 0.125, face: 'west' });
});

test('portals move with a resize, go if an end is cut off, and come back with undo', () => {
  const ends = (west, east) => [
    { from: { x: west, y: 1, face: 'east' }, to: { x: east, y: 1, face: 'west' } },
  ];
  const doc = new Doc(corridor('...', { portals: ends(0, 4) }));
  resize(doc, 7, 3, [2, 0]);
  doc.commit();
  expect(doc.level.portals).toEqual(ends(2, 6));
  resize(doc, 6, 3, [0, 0]);
  expect(doc.level.portals).toEqual([]);
  doc.undo();
  expect(doc.level.portals).toEqual(ends(2, 6));
});

test('a finish replaces the last one, and none gives the picture its own name back', () => {
  const doc = new Doc(corridor('.'));
  const mirror = withFinish(doc, 'brick', { reflect: 1 });
  const lamp = withFinish(doc, mirror, { glow: true });
  expect(finishOf(doc.level, lamp)).toEqual({ image: 'brick', reflect: 0, ripple: 0, glow: true });
  expect([withFinish(doc, lamp, { reflect: 1 }), withFinish(doc, lamp, {})]).toEqual([mirror, 'brick']);
});

const BANDED = { ...PLAIN_ROOM, floorHeight: 1 };
const GLOW = { glow: true };

test.each([
  ['north', PLAIN_ROOM, { side: 'glow: cobble' }],
  ['north lintel', PLAIN_ROOM, { side: 'glow: planks' }],
  ['roof', PLAIN_ROOM, { side: 'glow: planks' }],
  ['north', BANDED, { floor: 'glow: cobble' }],
  ['north lintel', BANDED, { ceiling: 'glow: planks' }],
  ['north lintel', { ...BANDED, side: 'moss' }, { side: 'glow: moss' }],
])('a finish keeps the picture of the %s face that is clicked (%#)', (face, room, changes) => {
  expect(finishFaceBrush(new Doc(corridor('.')), face, GLOW)(room)).toEqual({ ...room, ...changes });
});

test("finishing sides keeps both bands of a banded wall, and no finish leaves a room's lintels alone", () => {
  const doc = new Doc(corridor('.'));
  const bands = { floor: 'glow: cobble', ceiling: 'glow: planks' };
  expect(finishBrush(doc, { surface: 'side', ...GLOW })(BANDED)).toEqual({ ...BANDED, ...bands });
  expect(finishBrush(doc, { surface: 'side' })(PLAIN_ROOM)).toEqual(PLAIN_ROOM);
});

test('the first light that shines dims white daylight, and a sun that has set does not', () => {
  const doc = new Doc(corridor('.', { ambient: '#FFF' }));
  changeSun(doc, { elevation: -10 });
  expect(doc.level.ambient).toBe('#FFFFFF');
  dimDaylight(doc);
  expect(doc.level.ambient).toBe('#606070');
});

test("a portal's first end is given up when another portal takes it, or the map moves", () => {
  const doc = new Doc(corridor('...'));
  const editor = { draft: { doc, camera: { x: 1.5, y: 1.5 } }, viewport: {} };
  joinFaces(editor, [2.5, 1.1]).end();
  expect(editor.firstFace).toEqual({ x: 2, y: 0, face: 'south' });
  expect(isFreeFace(doc.level, editor.firstFace)).toBe(true);
  putPortal(doc, 0, { from: { ...editor.firstFace }, to: { x: 0, y: 1, face: 'east' } });
  expect(isFreeFace(doc.level, editor.firstFace)).toBe(false);
  resizeMap(editor, 7, 3, [1, 0]);
  expect(editor.firstFace).toBeUndefined();
});
