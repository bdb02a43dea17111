import { buildLevel, createWorld, headingOf, TICK } from '../../src/api.ts';
import { thinWallsIn } from '../../src/level/thin-wall-grid.ts';
import { thinWallBottom, thinWallTop } from '../../src/level/thin-walls.ts';
import { CELL_SIZE, NO_CEILING, solidsOf } from '../../src/level/solids.ts';

const LEGEND = {
  '#': { wall: 'brick' },
  '.': {},
  D: { door: {} },
  K: { door: { key: 'gold' } },
  S: { wall: 'stone', push: 2 },
  G: { pane: 'grate' },
};

export const levelOf = (map, { legend, ...more } = {}) =>
  buildLevel({ map, legend: { ...LEGEND, ...legend }, start: { x: 1.5, y: 1.5, angle: 0 }, ...more });

/** A corridor from west to east, with the player in its first cell. */
export const corridor = (row, more) =>
  levelOf(['#'.repeat(row.length + 2), `#${row}#`, '#'.repeat(row.length + 2)], more);
export const worldOf = (row, more, rules) => createWorld(corridor(row, more), rules);

export function run(world, seconds, input = {}) {
  for (let tick = 0; tick < Math.round(seconds / TICK); tick++) world.step(input);
}

export function press(world, button) {
  world.step({ [button]: true });
  world.step();
}

export const toward = ({ player }, { x, y }) => headingOf(x - player.x, y - player.y);

export function randomInput(random) {
  return {
    forward: random.pick([1, 1, 1, 0, -1, 0.4]),
    right: random.pick([0, 0, 1, -1]),
    angle: random.chance(0.4) ? random.whole(0, 7) * 45 : random.between(0, 360),
    slope: random.between(-0.3, 0.3),
    ...{ run: random.chance(0.5), jump: random.chance(0.3), crouch: random.chance(0.15) },
    ...{ use: random.chance(0.5), fire: random.chance(0.1) },
  };
}

/** What a body is inside of, if anything. It shares no code with the collisions: thin walls are sampled point by point. */
export function overlapOf(level, { x, y, z, height, radius }) {
  const r = radius - 1e-6;
  if (!(x >= r && y >= r && x <= level.width - r && y <= level.height - r && Number.isFinite(z)))
    return 'the void';
  const solids = solidsOf(level);
  const [feet, head] = [z + 1e-6, z + height - 1e-6];
  for (let row = Math.floor(y - r); row <= y + r; row++) {
    for (let column = Math.floor(x - r); column <= x + r; column++) {
      const cell = row * level.width + column;
      const away = (value, low) => Math.max(0, low - value, value - low - 1);
      if (Math.hypot(away(x, column), away(y, row)) >= r) continue;
      const [floor, ceiling, top] = solids.cells.subarray(cell * CELL_SIZE);
      if (feet * 64 < floor || (ceiling !== NO_CEILING && head * 64 > ceiling && feet * 64 < top))
        return `cell ${column}, ${row}`;
      for (const thinWall of thinWallsIn(level, column, row)) {
        const [low, high] = [
          thinWallBottom(solids, thinWall, cell),
          thinWallTop(level, solids, thinWall, cell),
        ];
        if (thinWall.kind === 'decal' || low >= high || feet >= high || head <= low) continue;
        const length = Math.hypot(thinWall.x2 - thinWall.x1, thinWall.y2 - thinWall.y1);
        const [east, south] = [(thinWall.x2 - thinWall.x1) / length, (thinWall.y2 - thinWall.y1) / length];
        const nearest = (x - thinWall.x1) * east + (y - thinWall.y1) * south;
        for (let along = nearest - radius; along < nearest + radius; along += radius / 8) {
          const [px, py] = [thinWall.x1 + east * along, thinWall.y1 + south * along];
          const onThinWall =
            along > 1e-6 && along < length - 1e-6 && Math.floor(px) === column && Math.floor(py) === row;
          if (onThinWall && Math.hypot(px - x, py - y) < r) return `${thinWall.kind} in ${column}, ${row}`;
        }
      }
    }
  }
  return undefined;
}
