// What follows a hit is written once in each language, so the same edit to both twins shows on both paths.

import { afterAll, expect, inject, test } from 'vitest';
import { openRemoteGpu } from '../../src/cli/remote/remote-gpu.ts';
import { readShaders } from '../../src/cli/shader-folder.ts';
import { readSuite } from '../../src/cli/suite-folder.ts';
import { bundle, ENGINE } from '../support/bundle.ts';
import { codeIn } from '../support/doc-blocks.ts';
import { times } from '../support/length.ts';

const shaders = await readShaders();
const suite = await readSuite();
const gpu = await openRemoteGpu(shaders, inject('gl'));
afterAll(() => gpu.dispose());

const GUIDE = 'docs/shaders.md';
const EDITS = [
  [
    "the guide's gentler fog",
    'shade',
    /^(int|export function) fogAt[^]*?^}/m,
    codeIn(GUIDE, 'glsl')[0],
    codeIn(GUIDE, 'ts')[0],
  ],
  ['posterizing', 'shade', 'return color | OPAQUE;', 'return (color & 0xe0e0e0) | OPAQUE;'],
  ['a posterized sky', 'shade', 'return texel;', 'return texel & ~0x1f1f1f;'],
  [
    'a wavy floor',
    'surface',
    /return \(?address \+ .*;/,
    `int wave = face == FACE_FLOOR ? abs((16 * y / height & 3) - 2) * width >> 4 : 0;
     return address + y * width + (x + wave) % width;`,
    `const wave = _face === 8 ? (Math.abs(((16 * y / _height) & 3) - 2) * width) >> 4 : 0;
     return address + y * width + ((x + wave) % width);`,
  ],
];
const SHOTS = times(['shadows/low-walls'], ['shadows/low-walls', 'axis-rays/at-45', 'heights/over-the-pit']);
const OWN_SHOTS = {
  "the guide's gentler fog": ['fog-and-shading/east'],
  'a posterized sky': ['flat-under-sky/below'],
};

test.each(times(EDITS.slice(-1), EDITS))(
  '%s shows on both paths, and verifies',
  async (title, file, right, glsl, typescript = glsl) => {
    const edit = (code, id) => (id.endsWith(`/src/core/${file}.ts`) ? code.replace(right, typescript) : null);
    const edited = await bundle(ENGINE, [{ name: 'edit', enforce: 'pre', transform: edit }]);
    await gpu.useShaders({ ...shaders, [`${file}.glsl`]: shaders[`${file}.glsl`].replace(right, glsl) });
    for (const name of OWN_SHOTS[title] ?? SHOTS) {
      const shot = suite.find((each) => each.name === name);
      const mismatches = await edited.compareFrame(gpu, edited.frameOfShot(shot), { stored: shot.stored });
      expect(mismatches.map(({ variant }) => variant)).toEqual(['stored']);
      expect(mismatches[0].pixels).toBeGreaterThan(100);
      // Larger frames take the fast loops that step from texel to texel.
      const large = edited.frameOfShot({ ...shot, width: 960, height: 540 });
      const actual = edited.pictureOfWords(large, await gpu.read(large, true));
      expect(edited.diffImages(edited.pictureOfWords(large, edited.drawOnCpu(large)), actual).pixels).toBe(0);
    }
  },
);
