#version 300 es
precision highp float;

uniform vec2 u_resolution; // the frame, in pixels
uniform vec2 u_position;   // the eye, in cells: x runs east, y south
uniform vec2 u_direction;  // the view axis, of length 1
uniform float u_fov;       // the horizontal field of view, in radians
uniform float u_look;      // moves the horizon down, in frame heights
uniform sampler2D u_map;   // 1.0 in a wall, 0.0 in an open cell
uniform highp usampler2DArray u_faces; // each face's texture number
uniform highp sampler2DArray u_textures;

out vec4 o_color;
// The rest are optional. The lab checks those that you declare.
out ivec2 o_cell;
out int o_face;
out float o_depth;
out vec2 o_uv;

// A wall's faces are named by the way they point.
const int WEST = 0, EAST = 1, NORTH = 2, SOUTH = 3;
const int FLOOR = 4, CEILING = 5;

void main() {
  // 1. Aim a ray through this pixel.
  float focal = 0.5 * u_resolution.x / tan(0.5 * u_fov);
  vec2 screen = (gl_FragCoord.xy - 0.5 * u_resolution) / focal;
  vec2 right = vec2(-u_direction.y, u_direction.x);
  vec2 ray = u_direction + right * screen.x;
  float slope = screen.y + u_look * u_resolution.y / focal;

  // 2. Step from cell to cell, across the nearer grid line.
  ivec2 cell = ivec2(floor(u_position));
  vec2 ahead = step(0.0, ray);
  vec2 delta = 1.0 / max(abs(ray), 1e-20);
  vec2 next = abs(vec2(cell) + ahead - u_position) * delta;
  float depth;
  int face;
  do {
    if (next.x < next.y) {
      depth = next.x;
      next.x += delta.x;
      cell.x += ray.x < 0.0 ? -1 : 1;
      face = ray.x < 0.0 ? EAST : WEST;
    } else {
      depth = next.y;
      next.y += delta.y;
      cell.y += ray.y < 0.0 ? -1 : 1;
      face = ray.y < 0.0 ? SOUTH : NORTH;
    }
  } while (texelFetch(u_map, cell, 0).r == 0.0);

  // 3. Colour the pixel. Walls are 1 high, and the eye is at 0.5.
  float height = 0.5 + slope * depth;
  vec2 point = u_position + ray * depth;
  float along = fract(face <= EAST ? point.y : point.x);
  bool backwards = face == EAST || face == NORTH;
  vec2 uv = vec2(backwards ? 1.0 - along : along, 1.0 - height);
  if (height < 0.0 || height > 1.0) {
    face = height < 0.0 ? FLOOR : CEILING;
    depth = 0.5 / abs(slope);
    point = u_position + ray * depth;
    cell = ivec2(floor(point));
    uv = fract(point);
  }
  uint layer = texelFetch(u_faces, ivec3(cell, face), 0).r;
  o_color = texture(u_textures, vec3(uv, layer));
  o_cell = cell;
  o_face = face;
  o_depth = depth;
  o_uv = uv;
}
