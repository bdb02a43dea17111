import type { HitBuffer } from './buffers.ts';
import type { Effect } from './effects/effect.ts';
import type { ShaderFiles } from './gpu/shader-files.ts';
import type { Camera, Color, Level } from '../level/level.ts';

export type RenderPath = 'gpu' | 'cpu';
export type Canvas = HTMLCanvasElement | OffscreenCanvas;

/** What can change between frames. */
export interface RenderSettings {
  /** In pixels, from 1 to 8192. The renderer sizes its canvas to match. */
  width: number;
  height: number;
  /** Casts this many rays across the frame. 0, the default, casts one per column. */
  strips: number;
  /** `false` makes every pixel trace its own rays, with no shortcut. It draws the same bytes, slowly. */
  prepass: boolean;
  /** `false` always takes the full-size texel, as most small raycasters do. Far surfaces then shimmer. */
  mipmaps: boolean;
  /** A colour for every floor, in place of the textures. `undefined` brings those back. */
  floorColor?: Color;
  /** Likewise for every ceiling, and the sky. */
  ceilingColor?: Color;
  /** Passes over the finished picture, in order. Each is from `createEffect`. */
  effects: readonly Effect[];
}

export interface RendererOptions extends Partial<RenderSettings> {
  /** `auto`, the default, takes the GPU where WebGL2 runs on hardware, and the CPU elsewhere. */
  path?: RenderPath | 'auto';
  /** Where to show the frames. A canvas serves one path for life, so switching paths takes two. */
  canvas?: Canvas;
  /** Your own copy of the shader files, for the GPU path. */
  shaders?: ShaderFiles;
}

export interface Renderer {
  readonly path: RenderPath;
  readonly settings: Readonly<RenderSettings>;
  /** The largest width and height that this device allows. */
  readonly maxSide: number;
  /** Whether a `render` is waiting for its shaders to compile. The page runs on meanwhile. */
  readonly compiling: boolean;
  /** The limits that the last frame reached, and its effects that have no twin. Each is also logged, once. */
  readonly warnings: readonly string[];
  /** Changes the settings of the frames to come. */
  configure(changes: Partial<RenderSettings>): void;
  /** Draws a frame. The GPU may still be at work when this resolves: see `finish`. */
  render(level: Level, camera: Camera, options?: { time?: number }): Promise<void>;
  /** Resolves once the last frame is complete, without blocking the page. */
  finish(): Promise<void>;
  /** The last frame as RGBA bytes, top row first. */
  readPixels(): Promise<Uint8Array>;
  /**
   * The depth of each pixel of the last frame along the view axis, top row first, with `Infinity` for the sky. It is
   * that of the first surface that is at least half opaque. Read it before the level changes.
   */
  readDepth(): Promise<Float32Array>;
  /** What that surface is, for each pixel. */
  readHits(): Promise<HitBuffer>;
  dispose(): void;
}
