// Finds room for a body at a place, which may be in the air, against a wall, inside one or off the map.

import { typesInUse } from '../../level/cell-types.ts';
import { cellTypeAt, EYE_HEIGHT, headroomOf, SKY, type Camera, type Level } from '../../level/level.ts';
import { clamp, lengthOf } from '../../level/scalar.ts';
import { gapInCell, type Body } from './body.ts';
import { tryPlace } from './collision.ts';
import { findContacts, fits } from './obstacles.ts';
import { CROUCHING_HEIGHT, MAX_STEP, RADIUS, STANDING_HEIGHT, type Walker } from './player.ts';

/** A player at rest, as near to a camera as there is room. */
export function spawnPlayer(level: Level, { x, y, z: eye }: Pick<Camera, 'x' | 'y' | 'z'>): Walker {
  const still = { velocityX: 0, velocityY: 0, velocityZ: 0, grounded: true, eyeLag: 0 };
  const player = { x, y, z: 0, height: CROUCHING_HEIGHT, radius: RADIUS, ...still };
  if (!standAt(level, player, x, y, eye)) standNear(level, player);
  const { floor, ceiling } = findContacts(level, player);
  player.height = Math.min(STANDING_HEIGHT, ceiling - player.z);
  player.grounded = player.z === floor;
  return player;
}

/** Frees a body that was put into something, or that something was put on, by as short a move as will do. */
export function makeRoom(level: Level, body: Body): void {
  if (!fits(level, body) && !tryPlace(level, body, body.x, body.y, MAX_STEP)) standNear(level, body);
}

/**
 * Whether a body may spawn here: in an open cell, or on a wall with its own height, unless that is outside an
 * indoor level.
 */
function isGround(level: Level, x: number, y: number): boolean {
  const type = cellTypeAt(level, x, y);
  if (type?.kind !== 'wall') return type !== undefined;
  if (type.height === undefined) return false;
  const covered = gapInCell(level, Math.floor(x), Math.floor(y), -Infinity).ceiling < Infinity;
  return covered || hasSky(level);
}

function hasSky(level: Level): boolean {
  const used = typesInUse(level);
  return level.cellTypes.some((type, i) => used[i] && type.kind === 'open' && type.ceiling === SKY);
}

function standAt(level: Level, body: Body, x: number, y: number, eye?: number): boolean {
  if (eye === undefined && !isGround(level, x, y)) return false;
  const { floor, ceiling } = gapInCell(level, Math.floor(x), Math.floor(y), eye ?? -Infinity);
  if (eye !== undefined && (eye < floor || eye > ceiling)) return false;
  const z =
    eye === undefined ? floor : Math.max(floor, Math.min(eye - EYE_HEIGHT, ceiling - STANDING_HEIGHT));
  const height = Math.max(body.height, Math.min(STANDING_HEIGHT, ceiling - z));
  const trial = { x, y, z, height, radius: body.radius };
  if (!tryPlace(level, trial, x, y, 0)) return false;
  Object.assign(body, { x: trial.x, y: trial.y, z: trial.z });
  return true;
}

/** Stands in the middle of the nearest open cell with room, or failing that on top of the map. */
function standNear(level: Level, body: Body): void {
  const { width, height, cells, cellTypes } = level;
  const { x, y } = body;
  const roomy = cellTypes.map((type) => type.kind === 'open' && headroomOf(type) >= body.height);
  let least = Infinity;
  let best = -1;
  function tryCell(column: number, row: number): void {
    const cell = row * width + column;
    if (column < 0 || column >= width || !roomy[cells[cell]]) return;
    const squared = (column + 0.5 - x) * (column + 0.5 - x) + (row + 0.5 - y) * (row + 0.5 - y);
    // Of two that are equally near, the first in reading order wins.
    const nearer = squared < least || (squared === least && cell < best);
    if (nearer && standAt(level, body, column + 0.5, row + 0.5)) [least, best] = [squared, cell];
  }

  // Square rings spread from the map's nearest cell, until all of a ring is further away than the best so far.
  const [middleX, middleY] = [clamp(Math.floor(x), 0, width - 1), clamp(Math.floor(y), 0, height - 1)];
  const offMap = lengthOf(x - clamp(x, 0, width), y - clamp(y, 0, height));
  for (let ring = 0; ring < Math.max(width, height); ring++) {
    if (lengthOf(ring - 1, offMap) > Math.sqrt(least)) break;
    for (let row = Math.max(middleY - ring, 0); row <= Math.min(middleY + ring, height - 1); row++) {
      const step = Math.abs(row - middleY) === ring ? 1 : 2 * ring;
      for (let column = middleX - ring; column <= middleX + ring; column += step) tryCell(column, row);
    }
  }
  if (least < Infinity) return;
  body.x = body.y = 0.5;
  body.z = findContacts(level, body, Infinity).floor;
  if (body.z === Infinity) body.z = gapInCell(level, 0, 0, Infinity).floor;
}
