// Other people's files, which may not be redistributed. These tests run where they lie beside the checkout.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadLevel } from '../../src/formats/load-level-node.ts';
import { decode } from './support.ts';

const CORPUS = join(import.meta.dirname, '../../../shared/corpus');
const isPresent = existsSync(CORPUS);
const paths = isPresent ? readdirSync(CORPUS, { recursive: true }) : [];

/** Every other file must open. */
const FAULTS = {
  'color_invalid_rgb.cub': ':6:9: F needs numbers from 0 to 255, but has "-20"',
  'empty_file.cub': 'the file is empty',
  'invalid_rgb.cub': '"11212"',
  'player_multiple.cub': ':15:3: a second player',
  'test_FC3.cub': '"1h53"',
  'test_FC9.cub': 'F needs three numbers',
  'wrong_color_format4.cub': '"-160"',
  'wrong_color_format5.cub': '"256"',
  'wrong_color_format6.cub': 'C needs three numbers',
  'wrong_format_colour_1.cub': 'F needs three numbers',
  'wrong_format_colour_2.cub': '"0 ."',
  'wrong_format_colour_5.cub': 'an empty part',
  'corrupted.xpm': 'not an XPM',
  'cub3d-001.xpm': 'the header counts 141 colours, but more follow',
};

describe.runIf(isPresent)('the corpus', () => {
  test.each(paths.filter((path) => /\.(cub|xpm)$/.test(path)))('%s', async (path) => {
    const file = join(CORPUS, path);
    const loading = path.endsWith('.cub') ? loadLevel(file) : decode(readFileSync(file), file);
    const fault = FAULTS[basename(path)];
    if (fault) await expect(loading).rejects.toThrow(fault);
    else expect((await loading).width).toBeGreaterThan(0);
  });

  test.each([
    'mcombeau+cub3D/maps/good/test_textures.cub',
    'samlzz+cub3d/assets/maps/funnier_map_ex.cub',
    'Yamada-Ika+cub3d/settings/cub/ok_mandatory1.cub',
  ])('%s finds its four textures', async (path) => {
    const level = await loadLevel(join(CORPUS, 'cub', path));
    expect(level.warnings).toEqual([]);
    expect(level.images.size).toBe(4);
  });
});
