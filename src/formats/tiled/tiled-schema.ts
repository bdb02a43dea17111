// The parts of Tiled's files that we read. Other keys are ignored. In XML, numbers and flags are text.

import * as v from 'valibot';
import { expected } from '../json/schema-parts.ts';

const object = <const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ObjectSchema<Entries, v.ErrorMessage<v.ObjectIssue>> =>
  v.object(entries, (issue) =>
    issue.expected === 'Object' ? expected('an object')(issue) : `${issue.expected} is missing`,
  );

function numeric(what: string, isValid: (value: number) => boolean): v.GenericSchema<unknown, number> {
  const fits = (input: unknown): boolean =>
    (typeof input === 'number' || typeof input === 'string') && isValid(Number(input));
  return v.pipe(v.custom<unknown>(fits, expected(what)), v.transform(Number));
}

// Built on first use, so that importing this runs no code.
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the types below are inferred from it
export function defineTiled() {
  const list = <Item extends v.GenericSchema>(item: Item): v.GenericSchema<unknown, v.InferOutput<Item>[]> =>
    v.nullish(v.array(item, expected('a list')), []);
  const text = v.optional(v.string(expected('text')));
  const number = numeric('a number', (value) => Math.abs(value) < 2 ** 40);
  const integer = numeric('a whole number', (value) => Number.isInteger(value) && Math.abs(value) < 2 ** 32);
  const count = numeric(
    'a whole number, 0 or more',
    (value) => Number.isInteger(value) && value >= 0 && value < 2 ** 32,
  );
  const side = numeric(
    'a whole number above 0',
    (value) => Number.isInteger(value) && value > 0 && value < 2 ** 32,
  );
  const flag = v.optional(
    v.pipe(
      v.unknown(),
      v.transform((input) => ![false, 0, '0', 'false'].includes(input as string)),
    ),
  );
  const points = v.optional(v.array(object({ x: number, y: number }), expected('a list')));
  // Before Tiled 1.2, properties were an object and not a list. So were the tiles of a tileset.
  const listOrRecord = <Item extends v.GenericSchema>(
    item: Item,
    toItem: (key: string, value: unknown) => unknown,
  ): v.GenericSchema<unknown, v.InferOutput<Item>[]> =>
    v.optional(
      v.pipe(
        v.unknown(),
        v.transform((input) =>
          input && typeof input === 'object' && !Array.isArray(input)
            ? Object.entries(input).map(([key, value]) => toItem(key, value))
            : input,
        ),
        list(item),
      ),
      [],
    );
  const properties = listOrRecord(
    object({ name: v.string(expected('text')), value: v.optional(v.unknown()) }),
    (name, value) => ({ name, value }),
  );
  const described = { name: text, type: text, class: text, properties };
  const rectangle = {
    x: v.optional(number),
    y: v.optional(number),
    width: v.optional(number),
    height: v.optional(number),
  };
  // Tiles are checked as they are decoded: a schema for each of millions would take seconds.
  const data = v.custom<string | readonly unknown[]>(
    (input) => typeof input === 'string' || Array.isArray(input),
    expected('a list of tiles'),
  );

  const mapObject = object({
    ...described,
    ...rectangle,
    gid: v.optional(count),
    rotation: v.optional(number),
    visible: flag,
    template: text,
    polyline: points,
    polygon: points,
    ellipse: flag,
  });
  const tile = object({
    ...described,
    ...rectangle,
    id: count,
    image: text,
    transparentcolor: text,
    animation: list(object({ tileid: count, duration: count })),
    objectgroup: v.nullish(object({ objects: list(mapObject) })),
  });
  const reference = object({ firstgid: count, source: text });
  return {
    map: object({
      ...described,
      orientation: text,
      infinite: flag,
      width: count,
      height: count,
      tilewidth: side,
      tileheight: side,
      tilesets: list(reference),
      layers: list(v.unknown()),
    }),
    layer: object({
      ...described,
      visible: flag,
      opacity: v.optional(number, 1),
      tintcolor: text,
      offsetx: v.optional(number, 0),
      offsety: v.optional(number, 0),
      parallaxx: v.optional(number, 1),
      parallaxy: v.optional(number, 1),
      width: v.optional(count),
      height: v.optional(count),
      encoding: text,
      compression: text,
      data: v.optional(data),
      chunks: list(object({ x: integer, y: integer, width: count, height: count, data })),
      objects: list(mapObject),
      layers: list(v.unknown()),
    }),
    tileset: object({
      ...described,
      tilewidth: count,
      tileheight: count,
      margin: v.optional(count, 0),
      spacing: v.optional(count, 0),
      image: text,
      transparentcolor: text,
      objectalignment: text,
      tiles: listOrRecord(tile, (id, value) => ({ id, ...(value as object) })),
    }),
    template: object({ tileset: v.optional(reference), object: mapObject }),
  };
}

export type TiledSchemas = ReturnType<typeof defineTiled>;
export type MapJson = v.InferOutput<TiledSchemas['map']>;
export type LayerJson = v.InferOutput<TiledSchemas['layer']>;
export type TilesetJson = v.InferOutput<TiledSchemas['tileset']>;
export type TileJson = TilesetJson['tiles'][number];
export type ObjectJson = LayerJson['objects'][number];
