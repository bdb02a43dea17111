// Five lessons that build the starter shader from an empty one. Each lesson's first shader is made from its answer
// by taking out what it teaches, and is the answer to the lesson before.

import type { Scope } from '../../validation/lab/compare-drawing.ts';
import { OUTPUTS } from '../../validation/lab/drawing.ts';
import starter from './starter.frag?raw';

export const STARTER = starter.replaceAll('\r\n', '\n');

/** Text in backticks is code. */
export interface LessonStep {
  readonly text: string;
  /** Lines that a button puts into the shader, under a comment. */
  readonly insert?: { readonly under: string; readonly code: string };
}

export interface Lesson {
  readonly id: string;
  readonly title: string;
  readonly goal: string;
  readonly steps: readonly LessonStep[];
  readonly scope: Scope;
  /** Whether its cameras look up and down. */
  readonly looks?: boolean;
  readonly start: string;
  readonly answer: string;
}

/** From the start of the line with `first`, up to the start of the line with `next`. */
function linesOf(shader: string, first: string, next: string): string {
  const [from, to] = [first, next].map((text) => shader.lastIndexOf('\n', shader.indexOf(text)) + 1);
  return shader.slice(from, to);
}

const replaceLines = (shader: string, first: string, next: string, lines = ''): string =>
  shader.replace(linesOf(shader, first, next), lines);

const withFloors = STARTER.replace(' + u_look * u_resolution.y / focal', '');
const withTextures = replaceLines(withFloors, 'depth = 0.5 /', '  }\n  uint').replace(
  'texture(u_textures, vec3(uv, layer));',
  'face >= FLOOR ? vec4(0.2) : texture(u_textures, vec3(uv, layer));',
);
const withDepth = replaceLines(
  replaceLines(withTextures, 'vec2 point', 'if (height'),
  'uint layer',
  'o_cell = ',
  '  o_color = vec4(face >= FLOOR ? 0.2 : 0.9 - 0.15 * float(face));\n',
).replaceAll(/.*o_uv.*\n/g, '');
const withWalls = withDepth
  .replace('u_direction + right * screen.x', 'normalize($&)')
  .replaceAll(/.*o_depth.*\n/g, '');

const [AIM, WALK, PAINT] = withWalls.match(/\/\/ \d\. .*/g) as string[];
const [aim, walk, paint] = [
  linesOf(withWalls, 'float focal', WALK),
  linesOf(withWalls, 'ivec2 cell =', PAINT),
  withWalls.slice(withWalls.indexOf('  float height'), withWalls.lastIndexOf('}')),
].map((lines) => lines.trimEnd());
const empty = [aim, walk, paint].reduce((shader, lines) => shader.replace(`${lines}\n`, ''), withWalls);
const halfWalk = walk.replace(/( +)depth = next\.y[^}]*NORTH;/, '$1// Your turn: the same for y.');

export const LESSONS: readonly Lesson[] = [
  {
    id: 'walls',
    title: 'Walls',
    goal: 'Find the wall that each column of pixels looks at. The check reads `o_cell` and `o_face` along the horizon.',
    steps: [
      {
        text: 'The shader runs once for each pixel. Its ray leaves the eye through a screen one unit ahead.',
        insert: { under: AIM, code: aim },
      },
      {
        text:
          '`next` holds how far along the ray the next grid line of each kind is, and `delta` how far apart such ' +
          'lines are. Crossing the nearer one, again and again, is the DDA.',
        insert: { under: WALK, code: halfWalk },
      },
      {
        text: 'If the ray is between heights 0 and 1 when it gets to the wall, the pixel shows the wall.',
        insert: { under: PAINT, code: paint },
      },
      {
        text: 'The loop cannot cross lines of y yet. Write its `else`. A ray with `ray.y < 0.0` goes north, and hits a `SOUTH` face.',
      },
    ],
    scope: { walls: ['cell', 'face'], planes: [], horizonOnly: true },
    start: empty,
    answer: withWalls,
  },
  {
    id: 'fisheye',
    title: 'Fisheye',
    goal: 'Make straight walls straight. The check reads their outline, and their depth.',
    steps: [
      { text: 'Declare `out float o_depth;` and set it to `depth`.' },
      {
        text:
          'A wall that you face is further from the eye at its ends, yet a flat screen shows it equally high all ' +
          'along. What counts is the depth along the view axis.',
      },
      { text: 'The DDA counts in lengths of `ray`. Which ray goes exactly 1 along the view axis?' },
    ],
    scope: { walls: ['cell', 'face', 'depth'], planes: ['face'] },
    start: withWalls,
    answer: withDepth,
  },
  {
    id: 'textures',
    title: 'Textures',
    goal: 'Paint the walls. The check reads their texture coordinates and colours.',
    steps: [
      {
        text:
          'The ray hits at `u_position + ray * depth`. Take the `fract` of its y on a west or an east face, and of ' +
          'its x on the others.',
      },
      {
        text:
          '`uv.x` runs from left to right for someone who faces the wall, so two of the four faces need it ' +
          'reversed. `uv.y` runs down from the top. Declare `out vec2 o_uv;` and set it.',
      },
      {
        text:
          "`uint layer = texelFetch(u_faces, ivec3(cell, face), 0).r;` is the number of the face's texture, and " +
          '`texture(u_textures, vec3(uv, layer))` is its colour.',
      },
    ],
    scope: { walls: OUTPUTS, planes: ['face'] },
    start: withDepth,
    answer: withTextures,
  },
  {
    id: 'floors',
    title: 'Floors',
    goal: 'Paint the floor and the ceiling. The check reads every output in every pixel.',
    steps: [
      {
        text: 'The ray rises by `slope` for each unit of depth. At what `depth` has it risen or fallen by 0.5?',
      },
      { text: 'The `floor` of the point at that depth is the `cell`, and its `fract` is `uv`.' },
      { text: '`u_faces` has a texture for `FLOOR` and `CEILING` too.' },
    ],
    scope: { walls: OUTPUTS, planes: OUTPUTS },
    start: withTextures,
    answer: withFloors,
  },
  {
    id: 'look',
    title: 'Looking up',
    goal: 'Look up and down. The check now has cameras that do.',
    steps: [
      { text: 'A raycaster does not tilt its rays. It slides the picture, so that walls stay upright.' },
      {
        text:
          'Move the horizon down by `u_look * u_resolution.y` pixels. Only `slope` changes, and a pixel is ' +
          '`1.0 / focal` of it.',
      },
    ],
    scope: { walls: OUTPUTS, planes: OUTPUTS },
    looks: true,
    start: withFloors,
    answer: STARTER,
  },
];
