// Learners' shaders: right ones in several styles, and wrong ones that are each an edit or two away from those.

import { readFileSync } from 'node:fs';

export const STARTER = readFileSync('src/app/lab/starter.frag', 'utf8');

/** Replaces pieces of a shader, which must be there. */
export function edit(shader, ...pairs) {
  return pairs.reduce((text, [from, to]) => {
    if (text.replace(from, '') === text) throw new Error(`The shader has no ${from}`);
    return text.replace(from, to);
  }, shader);
}

const colorOnly = (shader) => shader.replaceAll(/.*o_(cell|face|depth|uv).*\n/g, '');

const TABLES = `uniform vec2 u_resolution, u_position;
uniform float u_fov, u_look;
uniform sampler2D u_map;
uniform highp usampler2DArray u_faces;
uniform highp sampler2DArray u_textures;`;

/** A camera plane, side distances, and a wall's first and last row, counted from the top. */
export const TEXTBOOK = `#version 300 es
precision highp float;
${TABLES}
uniform vec2 u_direction;
layout(location = 0) out vec4 fragColor;

vec4 fetch(ivec2 cell, int face, vec2 uv) {
  ivec2 size = textureSize(u_textures, 0).xy;
  int number = int(texelFetch(u_faces, ivec3(cell, face), 0).x);
  return texelFetch(u_textures, ivec3(min(ivec2(uv * vec2(size)), size - 1), number), 0);
}

void main() {
  float w = u_resolution.x, h = u_resolution.y, y = h - gl_FragCoord.y;
  vec2 plane = vec2(-u_direction.y, u_direction.x) * tan(u_fov / 2.0);
  vec2 rayDir = u_direction + plane * (2.0 * gl_FragCoord.x / w - 1.0);
  int mapX = int(u_position.x), mapY = int(u_position.y), side = 0;
  float deltaX = rayDir.x == 0.0 ? 1e30 : abs(1.0 / rayDir.x);
  float deltaY = rayDir.y == 0.0 ? 1e30 : abs(1.0 / rayDir.y);
  int stepX = rayDir.x < 0.0 ? -1 : 1, stepY = rayDir.y < 0.0 ? -1 : 1;
  float sideX = (stepX < 0 ? u_position.x - float(mapX) : float(mapX) + 1.0 - u_position.x) * deltaX;
  float sideY = (stepY < 0 ? u_position.y - float(mapY) : float(mapY) + 1.0 - u_position.y) * deltaY;
  bool hit = false;
  while (!hit) { /* for (ever) */
    if (sideX < sideY) { sideX += deltaX; mapX += stepX; side = 0; }
    else { sideY += deltaY; mapY += stepY; side = 1; }
    hit = texelFetch(u_map, ivec2(mapX, mapY), 0).r > 0.5;
  }
  float distance = side == 0 ? sideX - deltaX : sideY - deltaY;
  float scale = w / 2.0 / length(plane);
  float lineHeight = scale / distance;
  float horizon = h / 2.0 + u_look * h;
  float top = horizon - lineHeight / 2.0;
  if (y < top || y > top + lineHeight) {
    vec2 at = u_position + rayDir * (0.5 * scale / abs(y - horizon));
    fragColor = fetch(ivec2(at), y > horizon ? 4 : 5, fract(at));
    return;
  }
  float wallX = fract(side == 0 ? u_position.y + distance * rayDir.y : u_position.x + distance * rayDir.x);
  if (side == 0 && rayDir.x < 0.0 || side == 1 && rayDir.y > 0.0) wallX = 1.0 - wallX;
  int face = side == 0 ? (stepX > 0 ? 0 : 1) : (stepY > 0 ? 2 : 3);
  fragColor = fetch(ivec2(mapX, mapY), face, vec2(wallX, (y - top) / lineHeight));
}`;

/** Angles, a ray of length 1 with the cosine correction, and one search for each kind of grid line. */
const ANGLES = `${TABLES}
uniform float u_angle;
out vec4 colour;
out float o_depth;
out ivec2 o_cell;

float search(vec2 dir, int axis, out ivec2 cell) {
  if (abs(dir[axis]) < 1e-7) return 1e9;
  float line = floor(u_position[axis]) + (dir[axis] > 0.0 ? 1.0 : 0.0);
  for (int i = 0, most = 4096; i < most; i++, line += sign(dir[axis])) {
    float t = (line - u_position[axis]) / dir[axis];
    vec2 p = u_position + dir * t;
    p[axis] = line + 0.5 * sign(dir[axis]);
    vec2 size = vec2(textureSize(u_map, 0));
    if (any(lessThan(p, vec2(0))) || any(greaterThanEqual(p, size))) break;
    cell = ivec2(p);
    if (textureLod(u_map, (floor(p) + 0.5) / size, 0.0).r > 0.0) return t;
  }
  return 1e9;
}

void main() {
  float focal = u_resolution.x / (2.0 * tan(u_fov / 2.0));
  float turn = atan((gl_FragCoord.x - u_resolution.x / 2.0) / focal);
  vec2 dir = vec2(cos(u_angle + turn), sin(u_angle + turn));
  ivec2 a, b;
  float ta = search(dir, 0, a), tb = search(dir, 1, b);
  float rise = (gl_FragCoord.y - u_resolution.y * (0.5 - u_look)) / focal * cos(turn);
  float t = min(min(ta, tb), 0.5 / max(abs(rise), 1e-9));
  vec2 p = u_position + dir * t;
  int face = t == ta ? int(dir.x < 0.0) : t == tb ? 2 + int(dir.y < 0.0) : 4 + int(rise > 0.0);
  o_cell = t == ta ? a : t == tb ? b : ivec2(p);
  o_depth = t * cos(turn);
  vec2 uv = face > 3 ? p : vec2(t == ta ? p.y * sign(dir.x) : -p.x * sign(dir.y), 0.5 - rise * t);
  colour = texture(u_textures, vec3(uv, texelFetch(u_faces, ivec3(o_cell, face), 0).r));
}`;

/** A branchless walk through voxels, in three dimensions. */
const VOXELS = `${TABLES}
uniform vec2 u_direction;
out vec4 o_color; out int o_face; out vec2 o_uv;
void main() {
  vec2 p = (2.0 * gl_FragCoord.xy - u_resolution + vec2(0, 2.0 * u_look * u_resolution.y)) / u_resolution.x * tan(0.5 * u_fov);
  vec3 ro = vec3(u_position, 0.5), rd = vec3(mat2(u_direction, -u_direction.y, u_direction.x) * vec2(1, p.x), p.y);
  rd = mix(rd, vec3(1e-9), equal(rd, vec3(0)));
  vec3 voxel = floor(ro), rs = sign(rd), dis = (voxel - ro + 0.5 + 0.5 * rs) / rd, mask;
  float t;
  for (;;) {
    mask = dis.x <= min(dis.y, dis.z) ? vec3(1, 0, 0) : dis.y <= dis.z ? vec3(0, 1, 0) : vec3(0, 0, 1);
    t = dot(dis, mask);
    dis += mask * rs / rd;
    voxel += mask * rs;
    if (voxel.z != 0.0 || texelFetch(u_map, ivec2(voxel.xy), 0).r > 0.0) break;
  }
  vec3 hit = ro + rd * t;
  o_face = int(dot(mask, vec3(0.5, 2.5, 4.5) + vec3(-0.5, -0.5, 0.5) * rs) + 0.5);
  o_uv = mask.z > 0.0 ? hit.xy : vec2(dot(mask.xy * rs.xy, vec2(hit.y, -hit.x)), -hit.z);
  o_color = texture(u_textures, vec3(o_uv, texelFetch(u_faces, ivec3(voxel.xy, o_face), 0).r));
}`;

export const RIGHT = {
  'the starter': STARTER,
  'a camera plane': TEXTBOOK,
  angles: ANGLES,
  voxels: VOXELS,
  'ties broken the other way': edit(STARTER, ['next.x < next.y', 'next.x <= next.y']),
};

const RAY = 'u_direction + right * screen.x';
const FISHEYE = [RAY, `normalize(${RAY})`];
const MIRROR = ['face == EAST || face == NORTH', 'false'];
const LOOK = ['+ u_look', '- u_look'];
const UPSIDE_DOWN = ['1.0 - height', 'height'];
const starter = (...pairs) => edit(STARTER, ...pairs);
const textbook = (...pairs) => edit(TEXTBOOK, ...pairs);

/** The mistakes that must be named, and no others; what the words must say; and the shader. */
export const CLASSIC = [
  [['fisheye'], '', starter(FISHEYE)],
  [['mirrored-texture'], 'east and north faces.', starter(MIRROR)],
  [['upside-down-texture'], 'every wall', starter(UPSIDE_DOWN)],
  [
    ['swapped-axes'],
    'map is read at (y, x)',
    starter(['u_map, cell', 'u_map, cell.yx'], ['ivec3(cell,', 'ivec3(cell.yx,']),
  ],
  [['fov'], '59.9° where 66.0°', starter(['tan(0.5 * u_fov)', '(0.5 * u_fov)'])],
  [['half-pixel'], 'x and y', starter(['gl_FragCoord.xy', 'floor(gl_FragCoord.xy)'])],
  [['one-cell-off'], 'far side', textbook(['sideX - deltaX : sideY - deltaY', 'sideX : sideY'])],
  [['look-sign'], 'wrong way', starter(LOOK)],
  [
    ['division-by-zero'],
    '',
    starter(
      ['1.0 / max(abs(ray), 1e-20)', '1.0 / abs(ray)'],
      ['step(0.0, ray)', 'vec2(greaterThan(ray, vec2(0)))'],
    ),
  ],
];

/** Further mistakes, other ways to make them, several at once, and some that have no name. */
export const MORE_PLANTED = [
  [
    ['even-angles'],
    '',
    starter([RAY, 'u_direction + right * tan((gl_FragCoord.x / u_resolution.x - 0.5) * u_fov)']),
  ],
  [['mirrored-picture'], '', starter(['(-u_direction.y, u_direction.x)', '(u_direction.y, -u_direction.x)'])],
  [['upside-down-picture'], '', textbook(['h - gl_FragCoord.y', 'gl_FragCoord.y'])],
  [['wall-height'], 'as high as the frame', textbook(['w / 2.0 / length(plane)', 'h'])],
  [
    ['opposite-face'],
    'west and east',
    starter(['EAST : WEST', 'WEST : EAST'], ['face == EAST ||', 'face == WEST ||']),
  ],
  [['shading'], '50% on north and south', textbook(['/ lineHeight));', '/ lineHeight)) / float(1 + side);'])],
  [['red-blue'], '', starter(['layer));', 'layer)).bgra;'])],
  [
    ['endless-loop'],
    'line 32',
    starter(
      ['  ivec2 cell = ivec2(', '  while (gl_FragCoord.x > 80.0) {} ivec2 cell = ivec2('],
      ['\n\nvoid', '\nvoid'],
    ),
  ],
  [[], '', starter(['layer));', 'layer)).gbra;'])],
  [['fisheye'], '', textbook(['scale / distance', 'scale / (distance * length(rayDir))'])],
  [['fisheye'], 'twice', textbook(['scale / distance', 'scale / distance * length(rayDir)'])],
  [['fisheye'], '', edit(ANGLES, [/ \* cos\(turn\)/g, ''])],
  [
    ['mirrored-texture'],
    'west, east',
    textbook([
      'rayDir.x < 0.0 || side == 1 && rayDir.y > 0.0',
      'rayDir.x > 0.0 || side == 1 && rayDir.y < 0.0',
    ]),
  ],
  [['mirrored-texture'], 'on north faces', starter([' || face == NORTH', ''])],
  [['upside-down-texture'], 'the ceiling', starter(['vec3(uv, layer)', 'vec3(uv.x, 1.0 - uv.y, layer)'])],
  [['swapped-axes'], 'u and v', starter(['vec3(uv, layer)', 'vec3(uv.yx, layer)'])],
  [['swapped-axes'], 'across the wall', starter(['point.y : point.x', 'point.x : point.y'])],
  [
    ['swapped-axes'],
    'cosine',
    edit(ANGLES, ['cos(u_angle + turn), sin(u_angle + turn)', 'sin(u_angle + turn), cos(u_angle + turn)']),
  ],
  [['fov'], '132.0°', starter(['tan(0.5 * u_fov)', 'tan(u_fov)'])],
  [['fov'], '', starter(['0.5 * u_resolution.x /', '0.5 * u_resolution.y /'])],
  [['fov'], 'where 90.0°', starter(['0.5 * u_fov', 'radians(33.0)'])],
  [['half-pixel'], 'in x.', textbook(['2.0 * gl_FragCoord.x', '2.0 * floor(gl_FragCoord.x)'])],
  [['half-pixel'], 'x and y', starter(['gl_FragCoord.xy', 'gl_FragCoord.xy + 0.5'])],
  [
    ['one-cell-off'],
    'plus (1, 0)',
    starter(['u_map, cell', 'u_map, cell + ivec2(1, 0)'], ['ivec3(cell,', 'ivec3(cell + ivec2(1, 0),']),
  ],
  [
    ['one-cell-off'],
    'east and south',
    textbook([
      'sideX - deltaX : sideY - deltaY',
      '(float(mapX) - u_position.x) / rayDir.x : (float(mapY) - u_position.y) / rayDir.y',
    ]),
  ],
  [['look-sign'], 'does not move', textbook([' + u_look * h', ''])],
  [['division-by-zero', 'endless-loop'], '', edit(VOXELS, [/.*rd = mix.*/, ''])],
  [['wall-height'], '200%', textbook(['w / 2.0 / length', 'w / length'])],
  [['fisheye', 'mirrored-texture'], '', colorOnly(starter(FISHEYE, MIRROR))],
  [['look-sign', 'mirrored-texture', 'upside-down-texture'], '', starter(LOOK, MIRROR, UPSIDE_DOWN)],
  [
    ['mirrored-texture'],
    '',
    textbook([/fragColor = fetch\(ivec2\(at.*/, 'fragColor = vec4(0.3);'], ['wallX = 1.0 - wallX', '']),
  ],
  [
    [],
    '',
    starter(['u_position + ray * depth;\n  float along', 'u_position + ray * depth + 0.37;\n  float along']),
  ],
  [[], '', 'out vec4 c; void main() { c = vec4(0.5); }'],
];
