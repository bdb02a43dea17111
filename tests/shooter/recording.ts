// A recording of the example shooter: the sample game's beats, with `r` to reload and `s` to swap weapons.

import { readFileSync } from 'node:fs';
import { BEAT, inputOf, unpack } from '../sample-game/recording.ts';

export const FILE = 'tests/fixtures/shooter.txt';

export const toInput = (beat) => ({ ...inputOf(beat), reload: beat.includes('r'), swap: beat.includes('s') });

export const recordedInputs = () =>
  unpack(readFileSync(FILE, 'utf8')).flatMap((beat) => Array(BEAT).fill(toInput(beat)));

/** Returns the state, as text, after every fifth second and at the end. It is sent to browsers as source. */
export const replay = (world, inputs) =>
  inputs.flatMap((input, tick) => {
    world.step(input);
    return tick % 600 === 0 || tick === inputs.length - 1 ? JSON.stringify(world.save()) : [];
  });

/** The example imports the package by its name, so this needs a build. */
export async function startShooter() {
  const { createWorld, loadLevel } = await import('twinray');
  const { rules } = await import('../../examples/shooter/rules.js');
  const levels = ['cellar', 'yard'].map((name) => loadLevel(`examples/shooter/maps/${name}.json`));
  return createWorld(await Promise.all(levels), rules);
}
