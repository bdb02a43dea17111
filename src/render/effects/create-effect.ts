// Wraps a game's two functions into a fragment shader and a loop over the pixels.

import { OPAQUE } from '../../core/constants.ts';
import type { Effect, EffectInput, EffectOptions, EffectParams } from './effect.ts';

/** With the picture's own uniforms, they fit in the 224 vectors that WebGL2 guarantees. */
const MAX_NUMBERS = 200;
const MAX_INT = 2 ** 31 - 1;
const TAKEN_NAMES = /^(width|height|time|picture|pixel|red|green|blue|rgb)$/;
/** GLSL reserves names with two underscores in a row. */
const PARAM_NAME = /^[a-z](_?[a-z\d])*$/i;

/** Twin of `runTwin` below. The game's own source follows, as file 1. */
const PRELUDE = `precision highp float;
precision highp int;
uniform highp sampler2D u_picture;
uniform int u_width, u_height, u_time;
out vec4 outColor;
int red(int color) { return (color >> 16) & 255; }
int green(int color) { return (color >> 8) & 255; }
int blue(int color) { return color & 255; }
int rgb(int r, int g, int b) { return (clamp(r, 0, 255) << 16) | (clamp(g, 0, 255) << 8) | clamp(b, 0, 255); }
int pixel(int x, int y) {
  ivec2 last = ivec2(u_width, u_height) - 1;
  ivec3 color = ivec3(texelFetch(u_picture, clamp(ivec2(x, last.y - y), ivec2(0), last), 0).rgb * 255.0 + 0.5);
  return rgb(color.r, color.g, color.b);
}`;
const MAIN = `void main() {
  int color = effect(int(gl_FragCoord.x), u_height - 1 - int(gl_FragCoord.y));
  outColor = vec4(red(color), green(color), blue(color), 255) * (1.0 / 255.0);
}`;

const within = (value: number, max: number): number => (value < 0 ? 0 : value > max ? max : value | 0);
const red = (color: number): number => (color >> 16) & 255;
const green = (color: number): number => (color >> 8) & 255;
const blue = (color: number): number => color & 255;
const rgb = (r: number, g: number, b: number): number =>
  (within(r, 255) << 16) | (within(g, 255) << 8) | within(b, 255);
/** Between 0xRRGGBB and a picture's words, which have red in the low byte. */
const swapRedBlue = (color: number): number => ((color & 255) << 16) | (color & 0xff00) | red(color);

/** The picture before the effect. It is kept, so that a frame allocates none. */
let before = /* @__PURE__ */ new Int32Array(0);

function runTwin<Params>(
  twin: (x: number, y: number, input: EffectInput & Params) => number,
  numbers: Pick<EffectInput, 'width' | 'height' | 'time'> & Params,
  words: Int32Array,
): void {
  const { width, height } = numbers;
  if (before.length !== words.length) before = new Int32Array(words.length);
  const picture = before;
  picture.set(words);
  const pixel = (x: number, y: number): number =>
    swapRedBlue(picture[within(y, height - 1) * width + within(x, width - 1)]);
  const input = { pixel, red, green, blue, rgb, ...numbers };
  for (let y = 0, at = 0; y < height; y++)
    for (let x = 0; x < width; x++) words[at++] = swapRedBlue(twin(x, y, input)) | OPAQUE;
}

/** The length of a list, or `undefined` for one number. */
const lengthOf = (value: unknown): number | undefined => (Array.isArray(value) ? value.length : undefined);

/** Makes an effect, for the `effects` of a renderer or a game. */
export function createEffect<Params extends EffectParams = Record<never, never>>(
  options: EffectOptions<Params>,
): Effect<Params> {
  const { name, glsl, twin, samples = [], enabled = true } = options;
  if (typeof name !== 'string' || name === '') throw new TypeError('An effect needs a name');
  const fault = (text: string): string => `The effect "${name}" ${text}`;
  if (typeof glsl !== 'string')
    throw new TypeError(fault('needs "glsl": the source of "int effect(int x, int y)"'));
  if (twin !== undefined && typeof twin !== 'function')
    throw new TypeError(fault('needs a function as its "twin"'));
  const params = { ...options.params } as Params;
  const lengths = new Map(Object.entries(params).map(([key, value]) => [key, lengthOf(value)]));
  for (const [key, length] of lengths) {
    if (TAKEN_NAMES.test(key) || !PARAM_NAME.test(key))
      throw new RangeError(fault(`cannot have a parameter named "${key}"`));
    if (length === 0) throw new RangeError(fault(`has an empty list for "${key}"`));
  }
  if ([...lengths.values()].reduce((sum: number, length = 1) => sum + length, 0) > MAX_NUMBERS)
    throw new RangeError(fault(`has more than ${MAX_NUMBERS} numbers in its parameters`));

  function rounded(key: string, value: unknown): number | number[] {
    if (!lengths.has(key)) throw new RangeError(fault(`has no parameter "${key}"`));
    const length = lengths.get(key);
    const numbers = [value].flat();
    const fits = (each: unknown): each is number => typeof each === 'number' && Math.abs(each) <= MAX_INT;
    if (lengthOf(value) !== length || numbers.length !== (length ?? 1) || !numbers.every(fits)) {
      const wanted = length ? `a list of ${length} numbers` : 'a number';
      throw new RangeError(fault(`needs ${wanted} of 32 bits for "${key}", not ${String(value)}`));
    }
    const whole = numbers.map((each) => Math.round(each) | 0);
    return length ? whole : whole[0];
  }

  const declarations = [...lengths].map(
    ([key, length]) => `uniform int u_${key}${length ? `[${length}]` : ''};`,
  );
  const source = ['#version 300 es', PRELUDE, ...declarations, '#line 1 1', glsl, MAIN].join('\n');
  const effect: Effect<Params> = {
    name,
    params,
    samples,
    enabled,
    hasTwin: twin !== undefined,
    animated: /\bu_time\b/.test(glsl),
    passOver({ width, height, time }, sample) {
      const given = Object.entries({ ...effect.params, ...sample });
      const own = Object.fromEntries(given.map(([key, value]) => [key, rounded(key, value)])) as Params;
      const numbers = { width, height, time: Math.round(time * 1000) & MAX_INT, ...own };
      const uniforms = Object.fromEntries(
        Object.entries(numbers).map(([key, value]) => [key, [value].flat()]),
      );
      const run = twin && ((words: Int32Array) => runTwin(twin, numbers, words));
      return { name, enabled: effect.enabled, source, uniforms, run };
    },
  };
  // Faults in the values show here, and not in the first frame.
  for (const sample of [{}, ...samples]) effect.passOver({ width: 1, height: 1, time: 0 }, sample);
  return effect;
}
