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
  /** The limits that the last frame reached, such as too many lights. Each is also logged, once. */
  readonly warnings: readonly string[];
  /** Changes the settings of the frames to come. */
  configure(changes: Partial<RenderSettings>): void;
  /** Draws a frame. The GPU may still be at work when this resolves: see `finish`. */
  render(level: Level, camera: Camera, options?: { time?: number }): Promise<void>;
  /** Resolves once the last frame is complete, without blocking the page. */
  finish(): Promise<void>;
  /** The last frame as RGBA bytes, top row first. */
  readPixels(): Promise<Uint8Array>;
  dispose(): void;
}
