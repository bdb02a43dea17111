// The two draw calls of a frame, and the GL objects that they need. All of it goes with a lost context.

import { bindFramebufferInfo, setUniforms, type ProgramInfo } from 'twgl.js';
import type { Frame } from '../scene/frame.ts';
import { createPrograms, type Define } from './programs.ts';
import type { ShaderFiles } from './shader-files.ts';
import { createTarget } from './target.ts';
import { createTableTextures } from './textures.ts';

export interface Passes {
  readonly files: ShaderFiles;
  upload(frame: Frame): void;
  /** Draws the uploaded frame's colours to the canvas, or one layer to a texture, and leaves that bound. */
  draw(frame: Frame, prepass: boolean, layer?: number): void;
  dispose(): void;
}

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
  const headStarts = createTarget(gl, gl.RGBA32I);
  const layers = createTarget(gl, gl.RGBA8);
  let cells: Frame['cells'] | undefined;
  gl.disable(gl.DITHER);

  function run(program: ProgramInfo, frame: Frame, layer = 0): void {
    gl.useProgram(program.program);
    setUniforms(program, {
      ...tables.samplers,
      u_headStarts: headStarts.texture,
      u_mapWidth: frame.mapWidth,
      u_mapHeight: frame.mapHeight,
      u_highest: frame.highest,
      u_eyeX: frame.eyeX,
      u_eyeY: frame.eyeY,
      u_eyeZ: frame.eyeZ,
      u_logFocal: frame.logFocal,
      u_fogDensity: frame.fogDensity,
      u_fogColor: frame.fogColor,
      u_height: frame.height,
      u_bandBits: frame.bandBits,
      u_layer: layer,
    });
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  /** Shaders compile when a level is first drawn. If play then outgrows its shader, the general one takes over. */
  function pixelProgram(frame: Frame, prepass: boolean, layer?: number): ProgramInfo {
    const defines = definesOf(frame, prepass, layer !== undefined);
    const inPlay = prepass && layer === undefined && cells === frame.cells;
    return programs.get('pixel', inPlay && !programs.has('pixel', defines) ? GENERAL : defines);
  }

  return {
    files,
    upload: (frame) => tables.upload(frame),
    draw(frame, prepass, layer) {
      const { width, height } = frame;
      if (prepass) {
        headStarts.bind(width, ((height - 1) >> frame.bandBits) + 1);
        run(programs.get('prepass', []), frame);
      }
      if (layer === undefined) bindFramebufferInfo(gl, null);
      else layers.bind(width, height);
      if (layer === undefined && !programs.has('pixel', GENERAL)) {
        // Drivers put off the last of the compiling until a shader first draws, so it draws one pixel now.
        gl.viewport(0, 0, 1, 1);
        run(programs.get('pixel', GENERAL), frame);
        gl.viewport(0, 0, width, height);
      }
      run(pixelProgram(frame, prepass, layer), frame, layer);
      if (prepass && layer === undefined) cells = frame.cells;
    },
    dispose: () => [programs, tables, headStarts, layers].forEach((part) => part.dispose()),
  };
}
