// Other people's files, which may not be redistributed. The full tests read them if they lie beside the checkout.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkLevels, loadLevel } from '../../src/formats/load-level.ts';
import { decode, frames } from './support.ts';
import { FULL } from '../support/length.ts';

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
  'tiled_oblique.tmx': 'orientation is "oblique"',
  'tileset_image_not_found_in_map.tmx': 'orientation is "isometric"',
  'corrupted.xpm': 'not an XPM',
  'cub3d-001.xpm': 'the header counts 141 colours, but more follow',
};

/** What a strict check must find in each scene that its author calls invalid, and all that it may find. */
const CAUSES = [
  [/double_data|test_W2|duplicates/, /already set/],
  [/empty_file/, /is empty/],
  [/map_not_last|map_first/, /must come last/],
  [/missing_info/, /NO is not set/],
  [/no_spaces/, /needs a space/],
  [/colou?r|rgb|test_FC/, /[FC] needs/, /in capitals/],
  [/wrong_format_text/, /takes one path/],
  [/res_inv/, /R needs/],
  [/wrong_acronym/, /unknown identifier/, /WE is not set/],
  [/wrong_character/, /not a map character/],
  [/player_multiple/, /second player/],
  [/player_none/, /no player/],
  [/map_nl|empty_line_in|file_letter_end/, /blank line splits/],
  [/open1/, /not closed/, /is not set|no player/],
  [/MAP21/, /not closed/, /"2" is not a map character/],
  [/open|hole|on_edge|MAP31/, /not closed/],
];
const labels = (isPresent ? readFileSync(join(CORPUS, 'cub/LABELS.tsv'), 'utf8') : '')
  .split('\n')
  .map((line) => line.split('\t'));
const undisputed = labels.filter(
  ([path, label, , dispute]) => /valid$/.test(label) && !dispute && !path.includes('bonus'),
);

describe.runIf(isPresent && FULL)('the corpus', () => {
  test.each(paths.filter((path) => /(\.(cub|xpm|png|tmx|map)|\/map\.json)$/.test(path)))(
    '%s',
    async (path) => {
      const file = join(CORPUS, path);
      const loading = /\.(xpm|png)$/.test(path) ? decode(readFileSync(file), file) : loadLevel(file);
      const fault = FAULTS[basename(path)];
      if (fault) await expect(loading).rejects.toThrow(fault);
      else expect((await loading).width).toBeGreaterThan(0);
    },
  );

  test.each([
    'mcombeau+cub3D/maps/good/test_textures.cub',
    'samlzz+cub3d/assets/maps/funnier_map_ex.cub',
    'Yamada-Ika+cub3d/settings/cub/ok_mandatory1.cub',
  ])('%s finds its four textures', async (path) => {
    const level = await loadLevel(join(CORPUS, 'cub', path));
    expect(level.warnings).toEqual([]);
    expect(level.images.size).toBe(4);
  });

  test('has 56 undisputed scenes', () => expect(undisputed).toHaveLength(56));

  test.each(undisputed)('strictly, %s is %s', async (path, label) => {
    const file = join(CORPUS, 'cub', path);
    const [{ ok, faults }] = await checkLevels(file, { strict: true });
    expect(ok).toBe(label === 'valid');
    if (ok) return;
    const [, cause, also] = CAUSES.find(([name]) => name.test(basename(path)));
    const errors = faults.filter(({ severity }) => severity === 'error').map((fault) => fault.cause);
    // Some of these scenes really have no player, beside the fault that they are named after.
    const hasPlayer = /^[ 0-2]*[NSEW][ 0-2]*$/m.test(readFileSync(file, 'utf8'));
    expect(errors.join('\n')).toMatch(cause);
    expect(
      errors.filter(
        (text) => !cause.test(text) && !also?.test(text) && (hasPlayer || !/no player/.test(text)),
      ),
    ).toEqual([]);
  });

  test.each([
    ['tileset_not_found.tmx', 'tileset_image_not_found_in_tileset_typo.tsx'],
    ['tile_image_not_found_in_tileset.tmx', '../../examples/hexmini_typo.png'],
    ['tileset_image_not_found_in_tileset.tmx', '../../examples/tmw_desert_spacing_typo.png'],
  ])('%s lacks %s', async (name, missing) => {
    expect((await loadLevel(join(CORPUS, 'tiled/mapeditor+tiled/tests/errors', name))).missing).toEqual([
      missing,
    ]);
  });

  test.each(paths.filter((path) => path.endsWith('/map.json')))(
    '%s draws as its XML twin does',
    async (path) => {
      const [json, xml] = await Promise.all(
        [path, path.replace(/json$/, 'tmx')].map((each) => loadLevel(join(CORPUS, each))),
      );
      expect(frames(json)).toEqual(frames(xml));
    },
  );

  test('one map draws the same in every encoding', async () => {
    const names = ['csv', 'base64', 'base64_gzip', 'base64_zlib', 'base64_zstandard', 'base64_external'];
    const [first, ...others] = await Promise.all(
      names.map((name) => loadLevel(join(CORPUS, `tiled/mapeditor+rs-tiled/assets/tiled_${name}.tmx`))),
    );
    for (const level of others) expect(frames(level)).toEqual(frames(first));
  });
});
