// level.schema.json is written from the definition that validates levels. `npx vitest run json-schema -u` renews it.

import { toJsonSchema } from '@valibot/to-json-schema';
import Ajv from 'ajv';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { defineLevel } from '../../src/formats/level-schema.ts';
import { levelToJson } from '../../src/formats/write-level.ts';
import { BUILT_IN_LEVELS } from '../../src/app/levels/built-in.ts';
import { fixtureText } from './support.ts';

const ROW = { type: ['string', 'array'], items: { type: ['integer', 'string'] } };

const { $schema, ...level } = toJsonSchema(defineLevel(), {
  typeMode: 'output',
  ignoreActions: ['trim', 'finite', 'transform'],
  // Rows are checked as the grid is built, so the definition has no schema for them.
  overrideSchema: ({ valibotSchema }) =>
    valibotSchema.type === 'custom' && !valibotSchema.pipe ? ROW : undefined,
});
const schema = { $schema, title: 'Twinray level', ...level, type: ['object', 'array'], items: ROW };

test('the committed schema is current', async () => {
  const text = await format(JSON.stringify(schema), {
    ...(await resolveConfig('package.json')),
    parser: 'json',
  });
  await expect(text).toMatchFileSnapshot('../../level.schema.json');
});

test('it accepts our levels, and refuses what the loader refuses', () => {
  const fits = new Ajv({ allowUnionTypes: true }).compile(schema);
  const levels = [
    [[1, 0]],
    JSON.parse(fixtureText('room/level.json')),
    ...BUILT_IN_LEVELS.map(({ level }) => levelToJson(level())),
  ];
  for (const json of levels) expect(fits(json) || fits.errors).toBe(true);
  const faults = [
    { ambient: 'red' },
    { fogg: 1 },
    { map: [3] },
    { sprites: [{ x: 1 }] },
    { legend: { a: { door: { kind: 'swing' } } } },
    { legend: { a: { floorHeight: 65 } } },
  ];
  for (const fault of faults) expect(fits({ map: ['.'], ...fault })).toBe(false);
});
