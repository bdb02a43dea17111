// An effect is a pass over the finished picture. Renderers know only these types, so a bundle without
// `createEffect` holds none of its code.

/** Whole numbers of 32 bits, or lists of them. Fractions are rounded. */
export type EffectParams = Record<string, number | readonly number[]>;

/** What a twin is given. Colours are 0xRRGGBB. The shader has the same functions, and the numbers with `u_` before their names. */
export interface EffectInput {
  readonly width: number;
  readonly height: number;
  /** In whole milliseconds. */
  readonly time: number;
  /** The picture before this effect. Row 0 is the top, and past an edge the nearest pixel repeats. */
  readonly pixel: (x: number, y: number) => number;
  readonly red: (color: number) => number;
  readonly green: (color: number) => number;
  readonly blue: (color: number) => number;
  /** Each channel is clamped from 0 to 255. */
  readonly rgb: (red: number, green: number, blue: number) => number;
}

export interface EffectOptions<Params extends EffectParams = EffectParams> {
  /** Messages name it, and a shader's faults are given as `NAME.glsl:LINE`. */
  readonly name: string;
  /** Defines `int effect(int x, int y)`, which returns the colour of one pixel. */
  readonly glsl: string;
  /** The same function for the CPU. Without it, the effect runs on the GPU alone. */
  twin?(this: void, x: number, y: number, input: EffectInput & Params): number;
  readonly params?: Params;
  /** Other values of the parameters, at which `verify` also compares the two. */
  readonly samples?: readonly Partial<Params>[];
  /** Defaults to `true`. */
  readonly enabled?: boolean;
}

export interface Effect<Params extends EffectParams = EffectParams> {
  readonly name: string;
  /** Change them at any time. A list keeps its length. */
  readonly params: Params;
  readonly samples: readonly Partial<Params>[];
  /** While it is `false` the effect costs nothing, and stays compiled. */
  enabled: boolean;
  readonly hasTwin: boolean;
  /** Whether it reads the time. */
  readonly animated: boolean;
  /** For renderers: the effect as it stands now, in a frame. */
  passOver(frame: { width: number; height: number; time: number }, sample?: Partial<Params>): EffectPass;
}

/** An effect in one frame. All but `run` is plain data. */
export interface EffectPass {
  readonly name: string;
  readonly enabled: boolean;
  /** The whole fragment shader. */
  readonly source: string;
  /** By name, less the `u_`. */
  readonly uniforms: Readonly<Record<string, readonly number[]>>;
  /** Applies the twin to a picture of RGBA words, in place. */
  readonly run?: (words: Int32Array) => void;
}

export function describeTwinless({ name }: Effect): string {
  return `The effect "${name}" has no twin, so it runs on the GPU alone. The CPU path leaves it out`;
}

export function runTwins(passes: readonly EffectPass[], words: Int32Array): void {
  for (const { enabled, run } of passes) if (enabled) run?.(words);
}
