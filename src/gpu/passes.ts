// The two draw calls of a frame, and the GL objects that they need. All of it goes with a lost context.

import { bindFramebufferInfo, setUniforms, type ProgramInfo } from 'twgl.js';
import type { Frame } from '../scene/frame.ts';
import { createPrograms, type Define } from './programs.ts';
import type { ShaderFiles } from './shader-files.ts';
import { createTarget } from './target.ts';
import { createTableTextures } from './textures.ts';

export interface Passes {
  readonly files: ShaderFiles;
  /** Draws the colours to the canvas, or one layer to a texture, and leaves that bound for reading. */
  draw(frame: Frame, prepass: boolean, layer?: number): void;
  dispose(): void;
}

function definesOf(prepass: boolean, flat: boolean, lit: boolean, layers: boolean): Define[] {
  const switches = { PREPASS: prepass, FLAT: prepass && flat, LIT: lit, LAYERS: layers };
  return (Object.keys(switches) as Define[]).filter((name) => switches[name]);
}

export function createPasses(gl: WebGL2RenderingContext, files: ShaderFiles): Passes {
  const programs = createPrograms(gl, files);
  const tables = createTableTextures(gl);
  const headStarts = createTarget(gl, gl.RGBA32I);
  const layers = createTarget(gl, gl.RGBA8);
  gl.disable(gl.DITHER);

  function run(program: ProgramInfo, frame: Frame, more: object): void {
    gl.useProgram(program.program);
    setUniforms(program, {
      ...tables.samplers,
      ...more,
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
    });
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  return {
    files,
    draw(frame, prepass, layer) {
      const { width, height } = frame;
      // A jump can take the eye over a flat level's walls. The general shader is ready, so that play never stalls.
      programs.get('pixel', definesOf(true, false, frame.lit, false));
      tables.upload(frame);
      if (prepass) {
        headStarts.bind(width, ((height - 1) >> frame.bandBits) + 1);
        run(programs.get('prepass', []), frame, {});
      }
      if (layer === undefined) bindFramebufferInfo(gl, null);
      else layers.bind(width, height);
      const program = programs.get('pixel', definesOf(prepass, frame.flat, frame.lit, layer !== undefined));
      run(program, frame, { u_headStarts: headStarts.texture, u_layer: layer ?? 0 });
    },
    dispose: () => [programs, tables, headStarts, layers].forEach((part) => part.dispose()),
  };
}
