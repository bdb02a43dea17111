import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boxOf, floodOf, lineOf, paintCells } from '../../src/app/editor/model/cells.ts';
import { Doc } from '../../src/app/editor/model/doc.ts';
import { putThing } from '../../src/app/editor/model/things.ts';
import { newLevel, resize } from '../../src/app/editor/model/whole-level.ts';
import { PLAIN_ROOM, wallOf } from '../../src/app/editor/tools/brushes.ts';
import { buildLevel, copyLevel, floorAt, levelToJson } from '../../src/index.ts';
import { times } from '../support/length.ts';
import { contentOf, docs, edits, pictureOf } from './support.ts';

const wall = () => wallOf({ wall: 'brick' });
const mapOf = (doc) => levelToJson(doc.level).map;

it('goes back and forth through any history, and draws what it holds', async () => {
  const move = fc.oneof(
    fc.array(edits, { minLength: 1, maxLength: 3 }),
    fc.constantFrom('undo', 'undo', 'redo'),
  );
  const property = fc.asyncProperty(
    docs,
    fc.array(move, { minLength: 10, maxLength: 24 }),
    async (open, moves) => {
      const doc = open();
      const stateNow = () => [contentOf(doc.level), doc.level.images.get('a.png')?.data[0]];
      let [states, at] = [[stateNow()], 0];
      for (const move of moves) {
        if (typeof move === 'string') {
          doc[move]();
          at = move === 'undo' ? Math.max(at - 1, 0) : Math.min(at + 1, states.length - 1);
        } else {
          doc.onChange = () => (states = [...states.slice(0, ++at), stateNow()]);
          for (const edit of move) edit(doc);
          doc.commit();
          doc.onChange = undefined;
        }
        expect(stateNow()).toEqual(states[at]);
        expect([doc.canUndo, doc.canRedo]).toEqual([at > 0, at < states.length - 1]);
        // A copy has tables of its own, built from nothing.
        expect(await pictureOf(doc.level)).toBe(await pictureOf(copyLevel(doc.level)));
      }
      while (doc.canUndo) doc.undo();
      expect(stateNow()).toEqual(states[0]);
    },
  );
  await fc.assert(property, { seed: 8, numRuns: times(3, 25) });
});

it('leaves the level that it was opened from as it was', () => {
  const property = fc.property(fc.array(edits, { minLength: 5 }), (changes) => {
    const level = newLevel();
    const doc = new Doc(level);
    for (const edit of changes) edit(doc);
    expect(contentOf(level)).toEqual(contentOf(newLevel()));
  });
  fc.assert(property, { seed: 8, numRuns: times(8, 20) });
});

it('takes back the whole step when the engine refuses a part of it', () => {
  const doc = new Doc(newLevel());
  paintCells(doc, lineOf(doc.level, [2, 2], [9, 5]), wall);
  const unknown = { from: [1, 1], to: [2, 2], wall: 'nothing.png' };
  expect(() => putThing(doc, { kind: 'segment' }, unknown)).toThrow('no texture "nothing.png"');
  doc.commit();
  expect([contentOf(doc.level), doc.canUndo]).toEqual([contentOf(newLevel()), false]);
});

it('makes no step of a stroke that changes nothing', () => {
  const doc = new Doc(newLevel());
  paintCells(doc, boxOf(doc.level, [-5, 0], [40, 0]), wall);
  doc.commit();
  expect(doc.canUndo).toBe(false);
});

it('fills up to walls and corners, and not round the edge of the map', () => {
  const doc = new Doc(buildLevel(['.#..', '.#..', '#.#.']));
  paintCells(doc, floodOf(doc.level, [3.5, 0.5]), wall);
  expect(mapOf(doc)).toEqual(['.###', '.###', '#.##']);
});

it('resizes round an anchor, carries things along, and drops those that fall off', () => {
  const sprites = [0.5, 2.5].map((x) => ({ x, y: 1.5, texture: 'gem' }));
  const doc = new Doc(buildLevel({ map: ['###', '#..'], sprites, start: { x: 1.5, y: 1.5 } }));
  resize(doc, 4, 3, [-1, 1]);
  expect(mapOf(doc)).toEqual(['####', '####', '....']);
  expect([doc.level.sprites, doc.level.start]).toMatchObject([[{ x: 1.5, y: 2.5 }], { x: 0.5, y: 2.5 }]);
  expect(() => resize(doc, 2049, 3, [0, 0])).toThrow('from 1 to 2048');
});

it('fills the largest map in one step, and takes it back', () => {
  const doc = new Doc(buildLevel(Array(2048).fill('.'.repeat(2048))));
  paintCells(doc, floodOf(doc.level, [5, 5]), () => ({ ...PLAIN_ROOM, floorHeight: 0.5 }));
  expect(floorAt(doc.level, 2047, 2047)).toBe(0.5);
  doc.undo();
  expect(floorAt(doc.level, 2047, 2047)).toBe(0);
});
