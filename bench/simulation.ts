// Times the ticks of a game with no screen. Usage: npm run bench:simulation

import { alertGuard, buildLevel, createWorld, guard, lightAt, projectile, type World } from '../src/api.ts';
import { startProcessorClock } from './processor-time.ts';
import { machine, publish, wantsWriting } from './publish.ts';
import { rank } from './rank.ts';
import { figure, tableOf } from './tables.ts';

const SIDE = 100;
const TICKS = 1200;
const kinds = {
  guard: guard({ health: 1e9, damage: 0, sight: 40 }),
  bolt: projectile({ damage: 0, light: { radius: 2 } }),
};

/** A hall with pillars. The player stands in the middle, on a crate of this height. */
function hall(crate: number, guards: number): World {
  const symbolAt = (x: number, y: number) =>
    x === 50 && y === 50 ? 'C' : x % 8 === 4 && y % 8 === 4 ? '#' : '.';
  const map = Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) => symbolAt(x, y)).join(''),
  );
  const legend = {
    '#': { wall: 'brick' },
    '.': { ceilingHeight: 3 },
    C: { floorHeight: crate, ceilingHeight: 3 },
  };
  const world = createWorld(buildLevel({ map, legend, start: { x: 50.5, y: 50.5 } }), { kinds });
  for (let i = 0; i < guards; i++) alertGuard(world.spawn('guard', placeIn(world)), world);
  return world;
}

const placeIn = (world: World) => ({ x: 20 + 60 * world.random(), y: 20 + 60 * world.random() });

function battle(): World {
  const world = hall(0, 500);
  world.on('update', () => {
    for (let flying = world.actors.filter(({ flight }) => flight).length; flying < 200; flying++)
      world.shoot('bolt', placeIn(world), placeIn(world));
  });
  return world;
}

function timeOf(work: () => void): number {
  const elapsed = startProcessorClock();
  work();
  return elapsed();
}

/** Each tick's least time of three runs, which are alike, so that neither the compiler nor other programs count. */
function rowOf(name: string, start: () => World): string[] {
  const times = Array<number>(TICKS).fill(Infinity);
  for (let run = 0; run < 3; run++) {
    const world = start();
    // This builds the level's tables, as `play` does before its first frame.
    lightAt(world.level, world.player);
    for (let tick = 0; tick < TICKS; tick++) {
      times[tick] = Math.min(
        times[tick],
        timeOf(() => world.step()),
      );
    }
  }
  return [name, figure(rank(times), ' ms'), figure(Math.max(...times), ' ms')];
}

const write = wantsWriting('bench:simulation');
const rows = [
  rowOf('500 guards that chase and shoot, 200 projectiles with lights', battle),
  rowOf('100 guards after a player in reach', () => hall(0, 100)),
  rowOf('100 guards after a player on a crate', () => hall(1, 100)),
];
const world = hall(0, 0);
for (let i = 0; i < 32_000; i++) world.spawn('gem', placeIn(world));
const removal = `Removing 32,000 actors takes ${figure(timeOf(() => world.actors.forEach(world.remove)))} ms.`;
await publish(
  'simulation',
  `${machine()}. ${removal}\n\n${tableOf(['scene', 'median tick', 'worst tick'], rows)}`,
  write,
);
