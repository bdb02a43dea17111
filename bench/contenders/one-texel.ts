// A pass that fetches one texel per pixel: no textured frame can cost less.

import { createProgramInfo, createTexture } from 'twgl.js';
import { closeContext, openContext } from '../../src/render/gpu/context.ts';
import type { Level } from '../../src/level/level.ts';
import { bitmapOf } from '../../src/level/textures.ts';
import triangle from '../../shaders/triangle.glsl';
import { waitFor, type Contender } from './contender.ts';

const FRAGMENT = `#version 300 es
precision highp float;
uniform sampler2D u_texture;
out vec4 color;
void main() { color = texelFetch(u_texture, (ivec2(gl_FragCoord.xy) >> 2) & 63, 0); }`;

export function oneTexel(level: Level, width: number, height: number): Contender {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const gl = openContext(canvas) as WebGL2RenderingContext;
  gl.useProgram(createProgramInfo(gl, [`#version 300 es\n${triangle}`, FRAGMENT]).program);
  createTexture(gl, {
    src: bitmapOf(level, 'brick').data,
    width: 64,
    height: 64,
    minMag: gl.NEAREST,
    auto: false,
  });
  return {
    draw() {
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      waitFor(gl);
    },
    picture: () => canvas,
    dispose: () => closeContext(gl),
  };
}
