// Finds room for a body at a place, which may be in the air, against a wall, inside one or off the map.

import { cellTypeAt, EYE_HEIGHT, type Camera, type Level } from '../level/level.ts';
import { tryPlace } from './collision.ts';
import { fits, gapInCell, survey, type Body } from './obstacles.ts';
import { CROUCHING_HEIGHT, MAX_STEP, RADIUS, STANDING_HEIGHT, type Walker } from './player.ts';

/** A player at rest, as near to a camera as there is room. */
export function spawnPlayer(level: Level, { x, y, z: eye }: Pick<Camera, 'x' | 'y' | 'z'>): Walker {
  const still = { velocityX: 0, velocityY: 0, velocityZ: 0, grounded: true, eyeLag: 0 };
  const player = { x, y, z: 0, height: CROUCHING_HEIGHT, radius: RADIUS, ...still };
  if (!standAt(level, player, x, y, eye)) standNear(level, player);
  const { floor, ceiling } = survey(level, player);
  player.height = Math.min(STANDING_HEIGHT, ceiling - player.z);
  player.grounded = player.z === floor;
  return player;
}

/** Frees a body that was put into something, or that something was put on, by as short a move as will do. */
export function makeRoom(level: Level, body: Body): void {
  if (!fits(level, body) && !tryPlace(level, body, body.x, body.y, MAX_STEP)) standNear(level, body);
}

function standAt(level: Level, body: Body, x: number, y: number, eye?: number): boolean {
  if (eye === undefined && cellTypeAt(level, x, y)?.kind !== 'open') return false;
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
  const roomy = cellTypes.map(
    (type) => type.kind === 'open' && type.ceilingHeight - type.floorHeight >= body.height,
  );
  let least = Infinity;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const squared = (column + 0.5 - x) * (column + 0.5 - x) + (row + 0.5 - y) * (row + 0.5 - y);
      if (
        squared < least &&
        roomy[cells[row * width + column]] &&
        standAt(level, body, column + 0.5, row + 0.5)
      )
        least = squared;
    }
  }
  if (least < Infinity) return;
  body.x = body.y = 0.5;
  body.z = survey(level, body, Infinity).floor;
  if (body.z === Infinity) body.z = gapInCell(level, 0, 0, Infinity).floor;
}
