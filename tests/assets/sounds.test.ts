import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILT_IN_SOUNDS, builtInSound, type SoundBuffer } from '../../src/assets/sounds/built-in.ts';
import { SAMPLE_RATE, sine, synthesize } from '../../src/assets/sounds/synth.ts';

const peak = (samples: Float32Array) => samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

test.each(BUILT_IN_SOUNDS)('%s is audible, unclipped and centred, and starts and ends in silence', (name) => {
  const { samples } = builtInSound(name) as SoundBuffer;
  expect(peak(samples)).toBeGreaterThan(0.1);
  expect(peak(samples)).toBeLessThan(0.99);
  expect(Math.abs(samples.reduce((sum, value) => sum + value) / samples.length)).toBeLessThan(0.01);
  expect(peak(samples.subarray(0, 2))).toBeLessThan(0.03);
  expect(peak(samples.subarray(-8))).toBeLessThan(0.002);
});

test('a note has the pitch that it was given', () => {
  const hasPitch = fc.property(fc.integer({ min: 40, max: 4000 }), (pitch) => {
    const samples = synthesize([{ wave: sine, pitch, length: 2, volume: 0.5 }]).subarray(0, SAMPLE_RATE);
    const cycles = samples.filter((value, i) => value < 0 && samples[i - 1] >= 0).length;
    expect(Math.abs(cycles - pitch)).toBeLessThanOrEqual(1);
  });
  fc.assert(hasPitch, { seed: 1, numRuns: 20 });
});

test('a sound is made once', () => {
  expect(builtInSound('shot')).toBe(builtInSound('shot'));
});

test.each(['constructor', '', 'bang'])('there is no sound "%s"', (name) => {
  expect(builtInSound(name)).toBeUndefined();
});

test('every sound is in the docs', () => {
  const page = readFileSync(new URL('../../docs/textures.md', import.meta.url), 'utf8').split('## Sounds')[1];
  expect(BUILT_IN_SOUNDS.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
