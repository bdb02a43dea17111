// A recording is a list of beats, each a tenth of a second of one input: a heading, then a letter for each button
// held. `270wu*3` walks north and presses use for three beats. Browsers load this file too.

export const BEAT = 12;

export const inputOf = (beat) => ({
  angle: parseInt(beat),
  forward: Number(beat.includes('w')),
  right: Number(beat.includes('d')),
  use: beat.includes('u'),
  fire: beat.includes('f'),
  ...(beat.includes('t') && { torch: true }),
});

export const pack = (beats) =>
  `${beats.join(' ')} `
    .replace(/\b(\w+ )\1+/g, (run, beat) => `${beat.trim()}*${run.length / beat.length} `)
    .replace(/(.{1,110}) /g, '$1\n');

export const unpack = (text) =>
  text
    .trim()
    .split(/\s+/)
    .flatMap((run) => Array(Number(run.split('*')[1] ?? 1)).fill(run.split('*')[0]));

/** Returns the whole state, as text, after each minute and at the end. */
export function replay(world, beats) {
  const states = [];
  beats.forEach((beat, i) => {
    const input = inputOf(beat);
    for (let tick = 0; tick < BEAT; tick++) world.step(input);
    if (i % 600 === 599 || i === beats.length - 1) states.push(JSON.stringify(world.save()));
  });
  return states;
}
