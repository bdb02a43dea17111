// Times the ticks of a game with no screen. Usage: npm run bench:simulation

import {
  alertGuard,
  buildLevel,
  createWorld,
  guard,
  lightAt,
  projectile,
  TICK,
  type World,
} from '../src/api.ts';
import { rank } from './rank.ts';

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

/** Processor time in milliseconds, which other programs disturb less than the time on the clock. */
function timeOf(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Each tick's least time of three runs, which are alike, so that neither the compiler nor other programs count. */
function report(name: string, start: () => World): void {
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
  const [median, worst] = [rank(times), Math.max(...times)];
  const share = Math.round(median / TICK / 10);
  console.log(`${name}: median ${median.toFixed(2)} ms (${share}% of a tick), worst ${worst.toFixed(2)} ms`);
}

report('500 guards, 200 projectiles with lights', battle);
report('100 guards, player in reach', () => hall(0, 100));
report('100 guards, player on a crate', () => hall(1, 100));

const world = hall(0, 0);
for (let i = 0; i < 32_000; i++) world.spawn('gem', placeIn(world));
const removal = timeOf(() => world.actors.forEach(world.remove));
console.log(`removing 32,000 actors: ${removal.toFixed(0)} ms`);
