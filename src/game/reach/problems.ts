// What keeps a level from being played, in words.

import { visitMatteUses } from '../../formats/json/matte-uses.ts';
import { cellTypeAt, headroomOf, type Decal, type Level, type Sprite } from '../../level/level.ts';
import { portalFaults } from '../../level/portal-faults.ts';
import { normalOf } from '../../level/portals.ts';
import { floorAt } from '../../level/solids.ts';
import { finishOf } from '../../level/textures.ts';
import { isKeyTo, labelOf } from '../kinds/items.ts';
import { cellOf, centerOf } from '../physics/cells.ts';
import { CROUCHING_HEIGHT } from '../physics/player.ts';
import { spawnPlayer } from '../physics/spawn.ts';

export interface Problem {
  readonly kind:
    'start' | 'floor' | 'headroom' | 'lock' | 'unreachable' | 'outside' | 'decal' | 'portal' | 'mirror';
  readonly text: string;
  /** Where it is, or the first of several places with the same fault. */
  readonly x: number;
  readonly y: number;
}

type Spot = Pick<Problem, 'x' | 'y'>;
/** Notes a fault at `count` places, of which `at` is the first. */
type Report = (kind: Problem['kind'], text: string, at: Spot, count?: number) => void;

const rounded = (value: number): number => Number(value.toFixed(2));

function checkStart(level: Level, report: Report): void {
  const { start } = level;
  const type = cellTypeAt(level, start.x, start.y);
  if (!type) report('start', 'The start is off the map', start);
  // A start with no room for the player is moved to another cell.
  else if (cellOf(level, spawnPlayer(level, start)) !== cellOf(level, start))
    report(
      'start',
      type.kind === 'wall' ? 'The start is in a wall' : 'The player does not fit at the start',
      start,
    );
}

function checkCells(level: Level, report: Report): void {
  const { cells, cellTypes, sprites } = level;
  const counts = new Int32Array(cellTypes.length);
  const firsts = new Int32Array(cellTypes.length);
  for (let cell = 0; cell < cells.length; cell++) if (counts[cells[cell]]++ === 0) firsts[cells[cell]] = cell;
  const items = [...new Set(sprites.flatMap(({ name }) => name ?? []))];
  cellTypes.forEach((type, i) => {
    if (type.kind !== 'open' || counts[i] === 0) return;
    const { floorHeight, ceilingHeight, door } = type;
    const at = centerOf(level, firsts[i]);
    if (headroomOf(type) < 0) {
      const text = `A floor at ${rounded(floorHeight)} is above its ceiling at ${rounded(ceilingHeight)}`;
      report('floor', text, at, counts[i]);
    }
    const key = door?.key;
    if (key !== undefined && !items.some((item) => isKeyTo(item, key)))
      report('lock', `A door needs the ${key} key, and no sprite is named key:${key}`, at, counts[i]);
  });
}

/** Whether there is air in front of a decal, and a floor or a ceiling in the cell behind it. */
function isOnWall(level: Level, { x, y, z, face, size }: Decal): boolean {
  const [east, south] = normalOf({ x, y, face });
  const [front, back] = [0.5, -0.5].map(
    (way) => [east ? Math.round(x) + way * east : x, south ? Math.round(y) + way * south : y] as const,
  );
  const behind = cellTypeAt(level, ...back);
  const isSolid =
    floorAt(level, ...back) > z - size / 2 ||
    (behind?.kind === 'open' && behind.floorHeight + headroomOf(behind) < z + size / 2);
  return isSolid && floorAt(level, ...front) < z + size / 2;
}

function checkThings(level: Level, canTouch: (sprite: Sprite) => boolean, report: Report): void {
  const { width, height } = level;
  const isOff = ({ x, y }: Spot): boolean => x < 0 || y < 0 || x > width || y > height;
  for (const sprite of level.sprites) {
    const { name = '' } = sprite;
    if (isOff(sprite)) report('outside', 'A sprite is off the map', sprite);
    else if ((name === 'exit' || name.startsWith('key:')) && !canTouch(sprite))
      report('unreachable', `The ${labelOf(name)} is out of reach`, sprite);
  }
  for (const light of level.lights) if (isOff(light)) report('outside', 'A light is off the map', light);
  for (const { from, to } of level.segments) {
    const ends = [from, to].map(([x, y]) => ({ x, y }));
    const isBeyond = (side: number, axis: number): boolean =>
      Math.max(from[axis], to[axis]) < 0 || Math.min(from[axis], to[axis]) > side;
    if ([width, height].some(isBeyond)) report('outside', 'A segment is off the map', ends[0]);
  }
  for (const decal of level.decals) {
    if (isOff(decal)) report('outside', 'A decal is off the map', decal);
    else if (!isOnWall(level, decal)) report('decal', 'A decal is on no wall', decal);
  }
}

function checkOptics(level: Level, report: Report): void {
  const { portals = [], cells, cellTypes, sky, sprites, start } = level;
  for (const { index, end, cause } of portalFaults(level)) {
    const { x, y } = portals[index][end];
    report('portal', `A portal is shut: ${cause}`, { x: x + 0.5, y: y + 0.5 });
  }
  const [segments, decals] = [[...level.segments], [...level.decals]];
  const legend = Object.fromEntries(
    cellTypes.flatMap((type, index) => (type.kind === 'open' ? [[index, type]] : [])),
  );
  visitMatteUses({ sky, legend, segments, decals, sprites }, (name, [list, key], what) => {
    if (!finishOf(level, name).reflect) return;
    const index = list === 'legend' ? cells.indexOf(Number(key)) : Number(key);
    if (index < 0) return;
    const places: Record<string, () => Spot> = {
      sky: () => start,
      legend: () => centerOf(level, index),
      segments: () => ({ x: segments[index].from[0], y: segments[index].from[1] }),
      decals: () => decals[index],
      sprites: () => sprites[index],
    };
    report('mirror', `"${name}" reflects on walls, floors and ceilings, but not on ${what}`, places[list]());
  });
}

/** `tooLow` has the height of the opening into each cell that the player cannot fit into. */
export function listProblems(
  level: Level,
  tooLow: ReadonlyMap<number, number>,
  canTouch: (sprite: Sprite) => boolean,
): Problem[] {
  const found = new Map<string, { kind: Problem['kind']; at: Spot; count: number }>();
  const report: Report = (kind, text, at, count = 1) => {
    const same = found.get(text);
    if (same) same.count += count;
    else found.set(text, { kind, at, count });
  };
  checkStart(level, report);
  checkCells(level, report);
  for (const [cell, opening] of tooLow) {
    const text = `No headroom: ${rounded(opening)} under the ceiling, and crouching needs ${CROUCHING_HEIGHT}`;
    report('headroom', text, centerOf(level, cell));
  }
  checkThings(level, canTouch, report);
  checkOptics(level, report);
  return [...found].map(([text, { kind, at, count }]) => {
    const more = count > 1 ? ` and ${count - 1} more` : '';
    return { kind, text: `${text} (at ${Math.floor(at.x)}, ${Math.floor(at.y)}${more})`, x: at.x, y: at.y };
  });
}
