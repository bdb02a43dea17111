// The sounds that any game can use by name. Each is synthesised the first time that it is asked for.

import { SAMPLE_RATE, bell, buzz, hiss, sine, synthesize, type Note, type Wave } from './synth.ts';

export interface SoundBuffer {
  readonly sampleRate: number;
  /** One channel, from -1 to 1. */
  readonly samples: Float32Array;
}

/** The frequency that is some semitones above the A of 440 Hz. */
const hertzOf = (semitones: number): number => 440 * 2 ** (semitones / 12);

/** Notes `gap` seconds apart. The last one rings on. */
const tune = (wave: Wave, gap: number, ring: number, volume: number, semitones: number[]): Note[] =>
  semitones.map((semitone, i) => ({
    wave,
    pitch: hertzOf(semitone),
    at: i * gap,
    length: i < semitones.length - 1 ? ring / 2 : ring,
    volume,
  }));

/** The clicks of a cog. */
const ratchet = (count: number, gap: number, volume: number): Note[] =>
  Array.from({ length: count }, (_, i) => ({
    wave: hiss,
    pitch: i & 1 ? 2200 : 3200,
    at: i * gap,
    length: 0.03,
    volume,
  }));

const thud = (at: number, volume: number): Note => ({
  wave: sine,
  pitch: 170,
  to: 50,
  at,
  length: 0.2,
  volume,
});

/** Seconds per quaver. */
const QUAVER = 0.24;

/** Eight bars in A minor. Every note ends within the last bar, so that it loops in time. */
function march(): Note[] {
  const note = (wave: Wave, semitone: number, quaver: number, quavers: number, volume: number): Note => ({
    wave,
    pitch: hertzOf(semitone),
    at: quaver * QUAVER,
    length: quavers * QUAVER,
    volume,
  });
  const melody = [
    [0, 7],
    [3, 2],
    [0, 8],
    [7, 3],
    [5, 8],
    [12, 8],
    [7, 11],
    [14, 11],
  ];
  return [-24, -24, -28, -28, -31, -31, -29, -29].flatMap((root, bar) => [
    ...[0, 0, 12, 0, 7, 0, 12, 7].map((step, i) => note(buzz, root + step, 8 * bar + i, 1, 0.22)),
    ...melody[bar].map((semitone, i) => note(bell, semitone, 8 * bar + 3 * i, 5, 0.16)),
    ...[0, 4].map((i) => thud((8 * bar + i) * QUAVER, 0.3)),
    ...[2, 6].map((i) => note(hiss, 36, 8 * bar + i, 0.4, 0.1)),
  ]);
}

const SCORES: Readonly<Record<string, () => Note[]>> = {
  shot: () => [
    { wave: hiss, pitch: 6000, to: 900, length: 0.16, volume: 0.8 },
    { wave: hiss, pitch: 900, to: 120, length: 0.55, volume: 0.7 },
    thud(0, 0.7),
  ],
  'enemy-shot': () => [
    { wave: hiss, pitch: 4000, to: 500, length: 0.3, volume: 0.7 },
    { wave: buzz, pitch: 900, to: 90, length: 0.22, volume: 0.45 },
  ],
  launch: () => [{ wave: hiss, pitch: 500, to: 2600, length: 0.6, volume: 0.6 }, thud(0, 0.7)],
  explosion: () => [
    { wave: hiss, pitch: 3000, to: 400, length: 0.3, volume: 0.7 },
    { wave: hiss, pitch: 500, to: 90, length: 1.2, volume: 0.8 },
    thud(0, 0.7),
  ],
  swipe: () => [{ wave: hiss, pitch: 2200, to: 500, length: 0.22, volume: 0.4, swells: true }],
  march,
  empty: () => ratchet(2, 0.07, 0.5),
  hit: () => [
    { wave: bell, pitch: 620, to: 580, length: 0.25, volume: 0.45 },
    { wave: bell, pitch: 910, length: 0.15, volume: 0.25 },
    ...ratchet(1, 0, 0.5),
  ],
  hurt: () => [{ wave: buzz, pitch: 240, to: 90, length: 0.32, volume: 0.55 }, thud(0, 0.5)],
  die: () => [
    { wave: buzz, pitch: 520, to: 45, length: 0.9, volume: 0.35 },
    ...ratchet(6, 0.06, 0.25),
    thud(0.4, 0.6),
    ...[410, 730, 560].map((pitch, i) => ({
      wave: bell,
      pitch,
      at: 0.4 + 0.09 * i,
      length: 0.3,
      volume: 0.3,
    })),
  ],
  alert: () => [...ratchet(3, 0.04, 0.25), ...tune(buzz, 0.12, 0.4, 0.4, [0, 6])],
  pickup: () => tune(sine, 0.07, 0.3, 0.4, [10, 17]),
  key: () => tune(bell, 0.07, 0.7, 0.3, [7, 12, 16, 19]),
  door: () => [
    { wave: hiss, pitch: 260, to: 520, length: 0.6, volume: 0.3, swells: true },
    ...ratchet(8, 0.07, 0.12),
    thud(0.55, 0.4),
  ],
  locked: () => [...ratchet(2, 0.13, 0.3), thud(0, 0.5), thud(0.13, 0.4)],
  lift: () => [
    { wave: buzz, pitch: 70, to: 110, length: 1.1, volume: 0.25, swells: true },
    ...ratchet(11, 0.1, 0.15),
  ],
  secret: () => [
    { wave: hiss, pitch: 160, length: 1.3, volume: 0.3, swells: true },
    ...tune(bell, 0.13, 0.9, 0.25, [3, 7, 9, 13, 15]),
  ],
  step: () => [{ wave: hiss, pitch: 900, to: 250, length: 0.09, volume: 0.2 }, thud(0, 0.1)],
  jump: () => [
    { wave: hiss, pitch: 400, to: 1400, length: 0.16, volume: 0.12, swells: true },
    { wave: sine, pitch: 170, to: 420, length: 0.2, volume: 0.3 },
  ],
  win: () => [
    ...tune(buzz, 0.14, 1.2, 0.25, [-2, 3, 7, 10, 7, 15]),
    ...tune(sine, 0.35, 1.2, 0.25, [-14, -9, -5]),
  ],
  lose: () => tune(buzz, 0.3, 1.3, 0.35, [-5, -8, -11, -17]),
};

export const BUILT_IN_SOUNDS: readonly string[] = /* @__PURE__ */ Object.keys(SCORES);

const made = /* @__PURE__ */ new Map<string, SoundBuffer>();

/** The built-in sound of that name, if there is one. Callers share the samples, so none may change them. */
export function builtInSound(name: string): SoundBuffer | undefined {
  if (!made.has(name) && BUILT_IN_SOUNDS.includes(name))
    made.set(name, { sampleRate: SAMPLE_RATE, samples: synthesize(SCORES[name]()) });
  return made.get(name);
}
