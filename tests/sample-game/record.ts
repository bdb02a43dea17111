// Records the winning game again, after a change to the level or the rules: npx tsx tests/sample-game/record.ts

import { writeFileSync } from 'node:fs';
import { createWorld } from '../../src/index.ts';
import { sampleGame } from '../../src/app/sample-game/index.ts';
import { playBot, ROUTES } from './bot.ts';
import { pack } from './recording.ts';

const { level, rules } = sampleGame();
const world = createWorld(level, rules);
const beats = playBot(world, ROUTES.thorough);
if (world.status !== 'won')
  throw new Error(`The bot did not win: it is ${world.status} at ${world.player.x}, ${world.player.y}`);
writeFileSync(new URL('../fixtures/sample-game.txt', import.meta.url), pack(beats));
console.log(world.message);
