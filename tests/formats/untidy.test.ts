// Our own samples, as editors and other systems save them, draw the same frames.

import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { fixture, fixtureText, frames, loadFiles, tiledExample } from './support.ts';

const SIDES = ['north', 'south', 'east', 'west'];
const FILES = {
  ...tiledExample(),
  ...Object.fromEntries(
    ['bonus.cub', 'park.map', 'maze.txt', 'chunks.tmj', 'barrel.tx'].map((name) => [
      name,
      fixtureText(`samples/${name}`),
    ]),
  ),
  ...Object.fromEntries(
    SIDES.map((side) => [`textures/${side}.xpm`, fixtureText(`scene/textures/${side}.xpm`)]),
  ),
  'hall.cub': fixtureText('scene/maps/hall.cub'),
  'level.json': fixtureText('room/level.json'),
  'art/step.png': readFileSync(fixture('room/art/step.png')),
};

const CHANGES = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'a BOM': (text) => `\ufeff${text}`,
  'trailing spaces': (text) => text.replaceAll('\n', ' \t\n'),
  'blank lines around': (text) => `\n \n${text}\n\n`,
  'no last newline': (text) => text.trimEnd(),
  'an indent': (text) => text.replace(/^/gm, '  '),
};

describe.each(['level.json', 'hall.cub', 'bonus.cub', 'park.map', 'maze.txt', 'courtyard.tmx', 'chunks.tmj'])(
  '%s',
  (file) => {
    const looks = (level) => ({ frames: frames(level), warnings: level.warnings.length });
    let clean;
    beforeAll(async () => {
      clean = looks(await loadFiles(FILES, { file }));
      expect(new Set(clean.frames).size).toBeGreaterThan(1);
    });
    const expectSame = async (entries, name = file) =>
      expect(looks(await loadFiles(Object.fromEntries(entries), { file: name }))).toEqual(clean);

    test.each(Object.entries(CHANGES))('with %s', (_, change) =>
      expectSame(
        Object.entries(FILES).map(([name, content]) => [
          name,
          name.endsWith('.png') ? content : change(String(content)),
        ]),
      ),
    );

    test('with names in capitals', () =>
      expectSame(
        Object.entries(FILES).map(([name, content]) => [name.toUpperCase(), content]),
        file.toUpperCase(),
      ));
  },
);
