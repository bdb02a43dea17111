// Finds room for a player at a camera, which may be in the air, against a wall, inside one or off the map.

import { cellTypeAt, type Camera, type Level } from '../level/level.ts';
import { EYE_HEIGHT } from '../scene/view.ts';
import { gapAround, gapInCell, tryPlace } from './collision.ts';
import { CROUCHING_HEIGHT, RADIUS, STANDING_HEIGHT, type Player } from './player.ts';

type Place = Pick<Camera, 'x' | 'y' | 'z'>;

/** A player at rest, as near to a camera as there is room. */
export function spawnPlayer(level: Level, camera: Place): Player {
  return standAt(level, camera) ?? standNear(level, camera);
}

function standAt(level: Level, { x, y, z: eye }: Place): Player | undefined {
  if (eye === undefined && cellTypeAt(level, x, y)?.kind !== 'open') return undefined;
  const { floor, ceiling } = gapInCell(level, Math.floor(x), Math.floor(y), eye ?? -Infinity);
  if (eye !== undefined && (eye < floor || eye > ceiling)) return undefined;
  const height = Math.min(STANDING_HEIGHT, ceiling - floor);
  if (height < CROUCHING_HEIGHT) return undefined;
  const z = eye === undefined ? floor : Math.max(floor, Math.min(eye - EYE_HEIGHT, ceiling - height));
  const player = restingPlayer(x, y, z, height);
  if (!tryPlace(level, player, x, y, 0)) return undefined;
  player.grounded = player.z === gapAround(level, player).floor;
  return player;
}

/** Stands in the middle of the nearest open cell with head room, or failing that on top of the map. */
function standNear(level: Level, { x, y }: Place): Player {
  const { width, cells, cellTypes } = level;
  const roomy = cellTypes.map(
    (type) => type.kind === 'open' && type.ceilingHeight - type.floorHeight >= CROUCHING_HEIGHT,
  );
  let nearest = { x: 0.5, y: 0.5 };
  let least = Infinity;
  for (let row = 0; row < level.height; row++) {
    for (let column = 0; column < width; column++) {
      const squared = (column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2;
      if (squared >= least || !roomy[cells[row * width + column]]) continue;
      least = squared;
      nearest = { x: column + 0.5, y: row + 0.5 };
    }
  }
  const roof = gapInCell(level, 0, 0, Infinity).floor;
  return standAt(level, nearest) ?? restingPlayer(0.5, 0.5, roof, STANDING_HEIGHT);
}

function restingPlayer(x: number, y: number, z: number, height: number): Player {
  const still = { velocityX: 0, velocityY: 0, velocityZ: 0, grounded: true, eyeLag: 0 };
  return { x, y, z, height, radius: RADIUS, ...still };
}
