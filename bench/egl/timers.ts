// The GPU's own clock, by timer queries.

import { currentShaders } from '../../src/render/gpu/shader-files.ts';
import type { Camera } from '../../src/level/level.ts';
import type { Contender } from '../contenders/contender.ts';

const TIME_ELAPSED_EXT = 0x88bf;
const NANOSECONDS = 1e-6;

/** The file that holds a program's `main`, and the switches that are on. */
function nameOf(gl: WebGL2RenderingContext, program: WebGLProgram): string {
  const source =
    gl
      .getAttachedShaders(program)
      ?.map((shader) => gl.getShaderSource(shader))
      .find((text) => !text?.includes('gl_Position')) ?? '';
  const [file = ''] =
    Object.entries(currentShaders()).find(
      ([, text]) => text.includes('void main') && source.includes(text.slice(text.indexOf('void main'))),
    ) ?? [];
  const switches = [...source.matchAll(/^#define (\w+)$/gm)].map(([, name]) => name);
  return [file.replace(/.*\/|\.glsl$/g, ''), ...switches].join(' ');
}

/** Milliseconds per frame in each of Twinray's programs. */
export async function timePasses(
  contender: Contender,
  cameras: readonly Camera[],
): Promise<Map<string, number>> {
  const gl = contender.gl as WebGL2RenderingContext;
  const { drawArrays } = gl;
  const names = new Map<string, string>();
  const queries: [name: string, query: WebGLQuery][] = [];
  gl.drawArrays = (...args) => {
    const program = gl.getParameter(gl.CURRENT_PROGRAM);
    if (!names.has(program.id)) names.set(program.id, nameOf(gl, program));
    const query = gl.createQuery();
    queries.push([names.get(program.id) as string, query]);
    gl.beginQuery(TIME_ELAPSED_EXT, query);
    drawArrays(...args);
    gl.endQuery(TIME_ELAPSED_EXT);
  };
  await contender.run(cameras);
  gl.drawArrays = drawArrays;
  const sums = new Map<string, number>();
  for (const [name, query] of queries)
    sums.set(name, (sums.get(name) ?? 0) + read(gl, query) / cameras.length);
  return sums;
}

/** Milliseconds per frame, from its first command to its last. */
export async function timeFrames(contender: Contender, cameras: readonly Camera[]): Promise<number> {
  const gl = contender.gl as WebGL2RenderingContext;
  const { flush } = gl;
  const queries: WebGLQuery[] = [];
  const begin = () => gl.beginQuery(TIME_ELAPSED_EXT, queries[queries.push(gl.createQuery()) - 1]);
  // A run flushes after each frame.
  gl.flush = () => {
    gl.endQuery(TIME_ELAPSED_EXT);
    flush();
    begin();
  };
  begin();
  await contender.run(cameras);
  gl.endQuery(TIME_ELAPSED_EXT);
  gl.flush = flush;
  gl.deleteQuery(queries.pop() as WebGLQuery);
  return queries.reduce<number>((sum, query) => sum + read(gl, query), 0) / cameras.length;
}

function read(gl: WebGL2RenderingContext, query: WebGLQuery): number {
  const nanoseconds = gl.getQueryParameter(query, gl.QUERY_RESULT) as number;
  gl.deleteQuery(query);
  return nanoseconds * NANOSECONDS;
}
