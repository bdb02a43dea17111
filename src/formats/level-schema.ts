// The one definition of the level file. It gives the validator, the `LevelJson` type and level.schema.json.

import * as v from 'valibot';
import { expandColor } from '../level/color.ts';
import {
  DOOR_KINDS,
  MAX_CELL_TYPES,
  MAX_COORDINATE,
  MAX_FOV,
  MAX_HEIGHT,
  MAX_MAP_SIDE,
  MAX_THINGS,
  MIN_FOV,
  MIN_SIZE,
  SIDES,
} from '../level/level.ts';
import { MAX_PORTALS } from '../level/portals.ts';
import { between, expected, list, longList, object, oneOf } from './json/schema-parts.ts';

export const LEVEL_VERSION = 1;

/** A row of a map: one character, or one list item, for each cell. */
export type Row = string | readonly (number | string)[];

// Built on first use, so that importing the library runs no code.
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `LevelJson` is inferred from it
export function defineLevel() {
  const text = v.string(expected('text'));
  const number = v.pipe(v.number(expected('a number')), v.finite(expected('a number')));
  const positive = v.pipe(number, v.gtValue(0, expected('a number above 0')));
  const height = between(-MAX_HEIGHT, MAX_HEIGHT);
  const notColor = expected('a colour such as "#ffcc88"');
  const color = v.pipe(
    v.string(notColor),
    v.trim(),
    v.regex(/^#([0-9a-fA-F]{3}){1,2}$/, notColor),
    v.transform(expandColor),
  );
  const notTexture = expected('a built-in texture, a file path or a colour such as "#ffcc88"');
  const texture = v.pipe(
    v.string(notTexture),
    v.trim(),
    v.regex(/^(#([0-9a-fA-F]{3}){1,2}$|[^#])/, notTexture),
  );
  const coordinate = between(-MAX_COORDINATE, MAX_COORDINATE);
  const altitude = between(-2 * MAX_HEIGHT, 2 * MAX_HEIGHT);
  const share = between(0, 1);
  const pitch = between(-90, 90);
  const intensity = between(0, 4);
  const whole = v.pipe(number, v.integer(expected('a whole number')));
  const wallFace = object({ x: whole, y: whole, face: oneOf(SIDES) });
  const flag = v.boolean(expected('true or false'));
  const pictures = v.pipe(list(texture), v.minLength(1, 'expected at least one texture'));
  const point = v.pipe(list(coordinate), v.length(2, 'expected two numbers, [x, y]'));
  // Cells are checked as the grid is built: a schema for each of four million would take seconds.
  const row = v.custom<Row>(
    (input) => typeof input === 'string' || Array.isArray(input),
    expected('a row of characters or a list of numbers'),
  );
  const faces = object({ north: texture, south: texture, east: texture, west: texture });
  const cell = object({
    wall: v.optional(v.union([texture, faces], notTexture)),
    top: v.optional(texture),
    height: v.optional(height),
    floor: v.optional(texture),
    ceiling: v.optional(texture),
    side: v.optional(texture),
    floorHeight: v.optional(height),
    ceilingHeight: v.optional(height),
    push: v.optional(v.pipe(between(1, MAX_MAP_SIDE), v.integer(expected('a whole number')))),
    door: v.optional(
      object({
        texture: v.optional(texture),
        open: v.optional(share),
        kind: v.optional(oneOf(DOOR_KINDS)),
        frame: v.optional(texture),
        key: v.optional(text),
      }),
    ),
    pane: v.optional(texture),
    lift: v.optional(v.pipe(list(height), v.length(2, 'expected the two heights at which the lift stops'))),
  });
  const textureEntry = object({
    image: v.optional(texture),
    frames: v.optional(pictures),
    fps: v.optional(between(0, 1000)),
    loop: v.optional(flag),
    directions: v.optional(pictures),
    reflect: v.optional(share),
    ripple: v.optional(share),
    glow: v.optional(flag),
  });
  const segment = object({
    from: point,
    to: point,
    wall: v.optional(texture),
    bottom: v.optional(height),
    top: v.optional(height),
    lid: v.optional(texture),
  });
  const decal = object({
    x: coordinate,
    y: coordinate,
    z: v.optional(height),
    face: oneOf(['north', 'south', 'east', 'west']),
    texture,
    size: v.optional(between(MIN_SIZE, MAX_HEIGHT)),
  });
  const position = { x: coordinate, y: coordinate, z: v.optional(altitude) };
  const light = object({
    ...position,
    color: v.optional(color),
    radius: v.optional(v.pipe(number, v.minValue(0, expected('a number from 0')))),
    intensity: v.optional(intensity),
    flicker: v.optional(share),
    cone: v.optional(between(1, 180)),
    angle: v.optional(number),
    pitch: v.optional(pitch),
  });
  const sprite = object({
    ...position,
    texture: v.optional(texture),
    size: v.optional(between(0, 2 * MAX_HEIGHT)),
    angle: v.optional(number),
    opacity: v.optional(share),
    glow: v.optional(flag),
    since: v.optional(number),
    name: v.optional(text),
    data: v.optional(v.record(text, v.unknown(), expected('an object'))),
  });

  return object({
    $schema: v.optional(text),
    version: v.optional(v.literal(LEVEL_VERSION, expected(`the number ${LEVEL_VERSION}`))),
    name: v.optional(text),
    map: list(row),
    legend: v.optional(
      v.pipe(
        v.record(text, cell, expected('an object with a key for each symbol of the map')),
        v.maxEntries(MAX_CELL_TYPES, `the legend is over the limit of ${MAX_CELL_TYPES} entries`),
      ),
    ),
    start: v.optional(
      object({
        x: number,
        y: number,
        z: v.optional(altitude),
        angle: v.optional(number),
        pitch: v.optional(pitch),
        look: v.optional(between(-1, 1)),
        fov: v.optional(between(MIN_FOV, MAX_FOV)),
      }),
    ),
    sky: v.optional(texture),
    background: v.optional(color),
    fog: v.optional(object({ color, distance: positive })),
    ambient: v.optional(color),
    shading: v.optional(share),
    ambientOcclusion: v.optional(share),
    sun: v.optional(
      object({ angle: number, elevation: pitch, color: v.optional(color), intensity: v.optional(intensity) }),
    ),
    portals: v.optional(longList(object({ from: wallFace, to: wallFace }), MAX_PORTALS)),
    textures: v.optional(v.record(text, textureEntry, expected('an object with a key for each name'))),
    segments: v.optional(longList(segment, MAX_THINGS)),
    decals: v.optional(longList(decal, MAX_THINGS)),
    lights: v.optional(longList(light, MAX_THINGS)),
    sprites: v.optional(longList(sprite, MAX_THINGS)),
  });
}

/** A level as it is written in a JSON file. */
export type LevelJson = v.InferInput<ReturnType<typeof defineLevel>>;
export type CellJson = NonNullable<LevelJson['legend']>[string];
