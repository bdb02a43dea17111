// Records a win again, after a change to the example or the engine: npm run build && npx tsx tests/shooter/record.ts

import { writeFileSync } from 'node:fs';
import { BEAT, pack } from '../sample-game/recording.ts';
import { FILE, startShooter, toInput } from './recording.ts';

const world = await startShooter();
const { player } = world;
const distanceTo = ({ x, y }) => Math.hypot(x - player.x, y - player.y);
const heading = ({ x, y }) =>
  Math.round((Math.atan2(y - player.y, x - player.x) * 180) / Math.PI + 360) % 360;

function nextBeat(mayPress) {
  const enemies = world.actors
    .filter(({ health }) => health > 0)
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  const seen = enemies.find((enemy) => world.hitscan(player, enemy)?.actor === enemy);
  if (seen) {
    const best =
      distanceTo(seen) > 3 && enemies.length > 1 && world.count('rockets') > 0 ? 'launcher' : 'pistol';
    const button = player.weapon.name !== best ? 's' : world.count(player.weapon.ammo) > 0 ? 'f' : 'r';
    return heading(seen) + (mayPress ? button : '');
  }
  const goal = enemies[0] ?? world.actors.find(({ kind }) => kind === 'exit');
  const [[x, y]] = world.findPath(player, goal);
  return `${heading({ x, y })}w${mayPress ? (world.count('loaded') < 6 ? 'r' : 'u') : ''}`;
}

const beats = [];
while (world.status === 'playing' && beats.length < 3000) {
  beats.push(nextBeat(beats.length % 2 === 0));
  for (let tick = 0; tick < BEAT; tick++) world.step(toInput(beats.at(-1)));
}
if (world.status !== 'won')
  throw new Error(`The bot did not win: it is ${world.status} at ${player.x}, ${player.y}`);
writeFileSync(FILE, pack(beats));
console.log(world.message, player.health, player.items);
