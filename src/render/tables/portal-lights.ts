// A light that shines into a portal has an image behind the other end, which lights what it can see through there.

import * as C from '../../core/constants.ts';
import { fetchMaterial } from '../../core/tables.ts';
import { cos, sin } from '../../level/angles.ts';
import { cellTypeAt, MAX_MAP_SIDE, SIDES, type Level, type Point } from '../../level/level.ts';
import { carry, frontOf, middleOfFace, normalOf, type Passage } from '../../level/portals.ts';
import { CELL_SIZE, solidsOf } from '../../level/solids.ts';
import { WIDE_RADIUS } from './light-reach.ts';
import type { LightSource } from './light-source.ts';

/** Sunlight is followed until it has fallen this far below the opening. */
const SUN_DROP = 2;
const SLACK = 1 / 64;

const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];

/** Makes `image` the image of a light, and returns whether it has one: whether it is in front of the passage. */
export function projectLight(
  level: Level,
  passage: Passage,
  source: LightSource,
  image: LightSource,
): boolean {
  const { from, to, turns, rise } = passage;
  const [middleX, middleY] = middleOfFace(from);
  const sun = source.kind === C.SUN;
  const way: Point = sun ? [cos(source.angle), sin(source.angle)] : [source.x - middleX, source.y - middleY];
  if (dot(way, normalOf(from)) <= 0) return false;
  const [x, y] = sun ? [0, 0] : carry(passage, [source.x, source.y]);
  if (Math.max(Math.abs(x), Math.abs(y)) >= MAX_MAP_SIDE) return false;

  const portal = fetchMaterial(
    solidsOf(level),
    (to.y * level.width + to.x) * CELL_SIZE,
    SIDES.indexOf(to.face),
  );
  const angle = source.angle + 90 * turns;
  const turnsAway = sun && (image.angle !== angle || image.pitch !== source.pitch);
  const moves =
    image.x !== x || image.y !== y || image.z !== source.z + rise || image.radius !== source.radius;
  if (turnsAway || moves || image.portal !== portal || image.kind !== source.kind)
    image.place(x, y, source.z + rise, source.radius);
  [image.kind, image.tint, image.shines, image.portal] = [source.kind, source.tint, true, portal];
  [image.angle, image.pitch, image.cone] = [angle, source.pitch, source.cone];
  image.reach ??= cellsInShaft(level, passage, image);
  return true;
}

/** The cells in the shaft of light that leaves a passage, whatever is in the way, in rising order. */
function cellsInShaft(level: Level, { to, bottom, top }: Passage, image: LightSource): Int32Array {
  const forward = normalOf(to);
  const right: Point = [-forward[1], forward[0]];
  const [middleX, middleY] = middleOfFace(to);
  const [frontX, frontY] = frontOf(to);
  const sun = image.kind === C.SUN;
  const way: Point = sun ? [-cos(image.angle), -sin(image.angle)] : [middleX - image.x, middleY - image.y];
  const fall = ((top - bottom + SUN_DROP) * cos(image.pitch)) / sin(image.pitch);
  const reach = Math.min(sun ? fall : image.radius, WIDE_RADIUS);
  /** How far to the right one edge of the shaft is, so far in front of the opening. */
  const edgeAt = (edge: number, ahead: number): number =>
    edge + (ahead * (dot(way, right) + (sun ? 0 : edge))) / dot(way, forward);
  const cells: number[] = [];
  for (let row = 0; row <= reach; row++) {
    const first = Math.max(Math.min(edgeAt(-0.5, row), edgeAt(-0.5, row + 1)) - SLACK, -reach - 1);
    const last = Math.min(Math.max(edgeAt(0.5, row), edgeAt(0.5, row + 1)) + SLACK, reach + 1);
    for (let aside = Math.round(first); aside <= Math.round(last); aside++) {
      const [x, y] = [
        frontX + row * forward[0] + aside * right[0],
        frontY + row * forward[1] + aside * right[1],
      ];
      if (cellTypeAt(level, x, y)) cells.push(y * level.width + x);
    }
  }
  return Int32Array.from(cells).sort();
}
