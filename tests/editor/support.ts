import fc from 'fast-check';
import { boxOf, floodOf, lineOf, paintCells } from '../../src/app/editor/model/cells.ts';
import { Doc } from '../../src/app/editor/model/doc.ts';
import { movedBy, putThing, slotOf } from '../../src/app/editor/model/things.ts';
import { addImages, changeSettings, resize } from '../../src/app/editor/model/whole-level.ts';
import { heightBrush, paintBrush, PLAIN_ROOM, wallOf, withDoor } from '../../src/app/editor/tools/brushes.ts';
import { finishBrush } from '../../src/app/editor/tools/finishes.ts';
import { freeFaceNear, putPortal } from '../../src/app/editor/tools/portals.ts';
import { changeSun } from '../../src/app/editor/tools/sun.ts';
import { createRenderer, levelToJson } from '../../src/index.ts';
import { randomLevel } from '../../src/validation/random-level.ts';
import { createRandom } from '../../src/validation/random.ts';

export const docs = fc
  .nat()
  .map((seed) => () => new Doc({ ...randomLevel(createRandom(seed)), name: 'Random' }));

/** All that a level file holds, with the things that have no order sorted. */
export function contentOf(level) {
  const { segments = [], decals = [], ...rest } = levelToJson(level);
  const sorted = (things) => things.map((thing) => JSON.stringify(thing)).sort();
  return { ...rest, segments: sorted(segments), decals: sorted(decals) };
}

export async function pictureOf(level, camera = level.start) {
  const renderer = await createRenderer({ path: 'cpu', width: 48, height: 32 });
  await renderer.render(level, camera);
  return Buffer.from(await renderer.readPixels()).toString('hex');
}

const whole = (min, max) => fc.noBias(fc.integer({ min, max }));
const point = fc.tuple(whole(-4, 60), whole(-4, 60)).map(([x, y]) => [x / 4, y / 4]);
const brush = fc.constantFrom(
  () => wallOf({ wall: '#aa5500' }),
  () => PLAIN_ROOM,
  () => withDoor(PLAIN_ROOM, { kind: 'rise', texture: '#00aa55', open: 0.5 }),
  paintBrush({ surface: 'either', texture: '#5500aa' }),
  heightBrush({ floorHeight: 0.3, height: 2 }),
);
const kind = fc.constantFrom('sprite', 'light', 'segment', 'decal');
const NEW = {
  sprite: ([x, y]) => ({ x, y, texture: '#ff00ff' }),
  light: ([x, y]) => ({ x, y, color: '#ffff00', radius: 3 }),
  segment: (from) => ({ from, to: [1, 2], wall: '#00ffff' }),
  decal: ([x, y]) => ({ x, y, z: 0.5, face: 'north', texture: '#ffffff', size: 1 }),
};

function changeThing(doc, kind, pick, change) {
  const things = [...doc.level[`${kind}s`]];
  const thing = things.at(-1 - (pick % things.length));
  if (thing) putThing(doc, slotOf(doc, kind, thing), change(thing));
}

const editOf = (run, ...inputs) => fc.tuple(...inputs).map((values) => (doc) => run(doc, ...values));

/** Any edit that the editor can make, as a function of a document. */
export const edits = fc.oneof(
  editOf((doc, a, b, brush) => paintCells(doc, lineOf(doc.level, a, b), brush), point, point, brush),
  editOf((doc, a, brush) => paintCells(doc, boxOf(doc.level, a, [99, 99]), brush), point, brush),
  editOf((doc, a, brush) => paintCells(doc, floodOf(doc.level, a), brush), point, brush),
  editOf(
    (doc, a, values) => paintCells(doc, boxOf(doc.level, a, [99, 99]), finishBrush(doc, values)),
    point,
    fc.constantFrom(
      { surface: 'either', reflect: 0.5, ripple: 1 },
      { surface: 'side', glow: true },
      { surface: 'either' },
    ),
  ),
  editOf((doc, elevation) => changeSun(doc, { elevation }), fc.constantFrom(20, 50, undefined)),
  editOf((doc) => {
    const faces = [...doc.level.cells.keys()].flatMap(
      (i) =>
        freeFaceNear(doc.level, [(i % doc.level.width) + 0.5, Math.floor(i / doc.level.width) + 0.1]) ?? [],
    );
    if (faces.length > 1) putPortal(doc, 0, { from: faces[0], to: faces.at(-1) });
  }),
  editOf((doc, kind, at) => putThing(doc, { kind }, NEW[kind](at)), kind, point),
  editOf(
    (doc, kind, pick) => changeThing(doc, kind, pick, (thing) => movedBy(thing, 0.5, -1)),
    kind,
    whole(0, 2),
  ),
  editOf((doc, kind, pick) => changeThing(doc, kind, pick, () => undefined), kind, whole(0, 2)),
  editOf((doc, [x, y]) => changeSettings(doc, { start: { x, y, angle: 45 }, name: `At ${x}` }), point),
  editOf(
    (doc, side, shift) => resize(doc, side, side + 3, [shift, -shift]),
    fc.constantFrom(3, 12, 80),
    whole(-2, 2),
  ),
  editOf(
    (doc, red) =>
      addImages(doc, new Map([['a.png', { width: 1, height: 1, data: Uint8Array.of(red, 0, 0, 255) }]])),
    whole(0, 255),
  ),
);
