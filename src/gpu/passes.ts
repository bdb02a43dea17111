// The two draw calls of a frame, and the GL objects that they need. All of it goes with a lost context.

import type { Frame } from '../scene/frame.ts';
import { createPrograms, type Define, type Program } from './programs.ts';
import type { ShaderFiles } from './shader-files.ts';
import { createTarget } from './target.ts';
import { createTableTextures, TABLES } from './textures.ts';

export interface DrawOptions {
  readonly prepass: boolean;
  readonly layer?: number;
  /** Always runs the frame's own variant, as validation must, even if that means compiling it. */
  readonly exact?: boolean;
}

export interface Passes {
  readonly files: ShaderFiles;
  upload(frame: Frame): void;
  /** Draws the uploaded frame's colours to the canvas, or one layer to a texture, and leaves that bound. */
  draw(frame: Frame, options: DrawOptions): void;
  dispose(): void;
}

const UNITS: readonly string[] = [...TABLES, 'headStarts'];

/** This shader draws any level. */
const GENERAL: readonly Define[] = ['PREPASS', 'LIT', 'LIGHTS', 'SLICES'];

/** The least that a frame needs. */
function definesOf(frame: Frame, prepass: boolean, layers: boolean): Define[] {
  const { flat, lit, hasLights, hasSlices } = frame;
  const switches = {
    PREPASS: prepass,
    FLAT: prepass && flat,
    LIT: lit,
    LIGHTS: hasLights,
    SLICES: hasSlices,
    LAYERS: layers,
  };
  return (Object.keys(switches) as Define[]).filter((name) => switches[name]);
}

export function createPasses(gl: WebGL2RenderingContext, files: ShaderFiles): Passes {
  const programs = createPrograms(gl, files);
  const tables = createTableTextures(gl);
  const headStarts = createTarget(gl, UNITS.indexOf('headStarts'), gl.RGBA32I, gl.RGBA_INTEGER, gl.INT);
  const layers = createTarget(gl, UNITS.length, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE);
  let cells: Frame['cells'] | undefined;
  gl.disable(gl.DITHER);

  function run({ program, uniforms }: Program, frame: Frame, layer = 0): void {
    gl.useProgram(program);
    // Each uniform is the sampler of a table, or one of the frame's own numbers, with `u_` before its name.
    for (const [name, location] of uniforms) {
      const unit = UNITS.indexOf(name);
      gl.uniform1i(
        location,
        unit >= 0 ? unit : name === 'layer' ? layer : Number(frame[name as keyof Frame] ?? 0),
      );
    }
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  /** Shaders compile when a level is first drawn. If play then outgrows its shader, the general one takes over. */
  function pixelProgram(frame: Frame, { prepass, layer, exact }: DrawOptions): Program {
    const defines = definesOf(frame, prepass, layer !== undefined);
    const inPlay = prepass && !exact && cells === frame.cells;
    return programs.get('pixel', inPlay && !programs.has('pixel', defines) ? GENERAL : defines);
  }

  return {
    files,
    upload: (frame) => tables.upload(frame),
    draw(frame, options) {
      const { prepass, layer, exact } = options;
      const { width, height } = frame;
      if (prepass) {
        headStarts.bind(width, ((height - 1) >> frame.bandBits) + 1);
        run(programs.get('prepass', []), frame);
      }
      if (layer === undefined) gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      else layers.bind(width, height);
      if (!exact && !programs.has('pixel', GENERAL)) {
        // Drivers put off the last of the compiling until a shader first draws, so it draws one pixel now.
        gl.viewport(0, 0, 1, 1);
        run(programs.get('pixel', GENERAL), frame);
      }
      gl.viewport(0, 0, width, height);
      run(pixelProgram(frame, options), frame, layer);
      if (prepass && !exact) cells = frame.cells;
    },
    dispose: () => [programs, tables, headStarts, layers].forEach((part) => part.dispose()),
  };
}
