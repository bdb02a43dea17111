// The one definition of the level file. It gives the validator and the `LevelJson` type.

import * as v from 'valibot';
import { isColor } from '../level/color.ts';
import { MAX_CELL_TYPES, MAX_HEIGHT } from '../level/level.ts';
import { nearestWord, quote } from './wording.ts';

export const LEVEL_VERSION = 1;

/** A row of a map: one character, or one list item, for each cell. */
export type Row = string | readonly (number | string)[];

const expected = (what: string) => (issue: v.BaseIssue<unknown>) =>
  `expected ${what}, found ${typeof issue.input === 'string' ? quote(issue.input) : issue.received}`;

/** An object with these keys and no others. */
function object<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  const keys = Object.keys(entries).filter((key) => key !== '$schema');
  return v.strictObject(entries, (issue) => {
    if (issue.expected === 'Object') return expected(`an object (its keys are ${keys.join(', ')})`)(issue);
    if (issue.expected !== 'never') return `the key ${issue.expected} is missing`;
    const meant = nearestWord(String(issue.input), keys);
    const hint = meant ? `did you mean "${meant}"?` : `the keys here are ${keys.join(', ')}`;
    return `unknown key ${quote(String(issue.input))}; ${hint}`;
  });
}

function list<Item extends v.GenericSchema>(item: Item): v.GenericSchema<readonly v.InferInput<Item>[]> {
  return v.array(item, expected('a list'));
}

function between(min: number, max: number): v.GenericSchema<number> {
  const message = expected(`a number from ${min} to ${max}`);
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

// Built on first use, so that importing the library runs no code.
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `LevelJson` is inferred from it
export function defineLevel() {
  const text = v.string(expected('text'));
  const number = v.pipe(v.number(expected('a number')), v.finite(expected('a number')));
  const positive = v.pipe(number, v.gtValue(0, expected('a number above 0')));
  const height = between(-MAX_HEIGHT, MAX_HEIGHT);
  const notColor = expected('a colour such as "#ffcc88"');
  const color = v.pipe(v.string(notColor), v.trim(), v.check(isColor, notColor));
  const notTexture = expected('a built-in texture, a file path or a colour such as "#ffcc88"');
  const texture = v.pipe(
    v.string(notTexture),
    v.trim(),
    v.check((name) => (name.startsWith('#') ? isColor(name) : name !== ''), notTexture),
  );
  const point = v.pipe(list(number), v.length(2, 'expected two numbers, [x, y]'));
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
    door: v.optional(object({ texture, open: v.optional(between(0, 1)) })),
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
        z: v.optional(number),
        angle: v.optional(number),
        look: v.optional(between(-1, 1)),
        fov: v.optional(between(30, 120)),
      }),
    ),
    sky: v.optional(texture),
    background: v.optional(color),
    fog: v.optional(object({ color, distance: positive })),
    ambient: v.optional(color),
    shading: v.optional(between(0, 1)),
    segments: v.optional(list(object({ from: point, to: point, wall: v.optional(texture) }))),
    lights: v.optional(
      list(
        object({
          x: number,
          y: number,
          z: v.optional(number),
          color: v.optional(color),
          radius: v.optional(positive),
        }),
      ),
    ),
    sprites: v.optional(
      list(object({ x: number, y: number, z: v.optional(number), texture, size: v.optional(positive) })),
    ),
  });
}

/** A level as it is written in a JSON file. */
export type LevelJson = v.InferInput<ReturnType<typeof defineLevel>>;
export type CellJson = NonNullable<LevelJson['legend']>[string];
