// Plants one small fault at a time in the real shaders. The suite must catch each, and name the right stage.

import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { openRemoteGpu } from '../../src/cli/remote/remote-gpu.ts';
import { readShaders } from '../../src/cli/shader-folder.ts';
import { readSuite } from '../../src/cli/suite-folder.ts';
import { bundle, ENGINE } from '../support/bundle.ts';
import { FULL, times } from '../support/length.ts';

const { compareFrame, frameOfShot } = await bundle(ENGINE);
const shaders = await readShaders();
const suite = await readSuite();
const gpu = await openRemoteGpu(shaders, inject('gl'));
afterAll(() => gpu.dispose());

async function plant(file, right, wrong) {
  expect(shaders[file]).toContain(right);
  await gpu.useShaders({ ...shaders, [file]: shaders[file].replace(right, wrong) });
}

/** A shader reads a field of the frame as a uniform, with `u_` before its name. */
const compare = (name, fields) =>
  compareFrame(gpu, { ...frameOfShot(suite.find((shot) => shot.name === name)), ...fields });

const BY_DISTANCE = 'rayDepth = int(float(rayDepth) * length(vec2(rayDir.xy)) / float(UNIT));';

// prettier-ignore
const FAULTS = [
  ['no fisheye correction', 'depth', 'axis-rays/at-0', 'pixel.glsl', '  pixelUV = cellUV', `${BY_DISTANCE} pixelUV = cellUV`],
  ['a flipped tie', 'cell', 'corner-grazing/into-the-gap', 'ray.glsl', 'rayNext.x <= rayNext.y', 'rayNext.x < rayNext.y'],
  ['an error that builds up', 'cell', 'largest-map/from-the-origin', 'ray.glsl', 'depth + delta;', 'depth + delta - 64;'],
  ['a step one notch too high', 'cell', 'heights/over-the-pit', 'cell.glsl', 'height >= cell[CELL_FLOOR]', 'height > cell[CELL_FLOOR] + 1'],
  ['swapped faces', 'face', 'axis-rays/at-90', 'ray.glsl', '+ int(rate < 0)', '+ int(rate < 0 == alongX)'],
  ['a floor a little too far', 'depth', 'smallest-map/inside', 'ray.glsl', '- originZ)) - 1', '- originZ)) + 39'],
  ['a mirrored wall', 'uv', 'axis-rays/at-180', 'surface.glsl', 'MIRRORED_FACES = 0x66', 'MIRRORED_FACES = 0x55'],
  ['one texel off', 'texel', 'axis-rays/at-45', 'surface.glsl', 'y * width + x', 'y * width + x + 1'],
  ['one mip level off', 'texel', 'mipmaps/far', 'surface.glsl', 'clamp(texels, 0,', 'clamp(texels - 256, 0,'],
  ['a turned sky', 'texel', 'sky-and-roofs/street', 'pixel.glsl', 'FACE_SKY, hitSky,', 'FACE_SKY, hitSky + 1,'],
  ['one light level off', 'light', 'lights/west', 'light.glsl', 'light = sum >> FALLOFF_BITS', 'light = (sum >> FALLOFF_BITS) + 1'],
  ['mirrored sprites', 'slice', 'sprites/ahead', 'thing.glsl', 'right, -right', '-right, right'],
  ['shadows that fall short', 'light', 'shadows/low-walls', 'ray.glsl', '(DEPTH_UNIT << SPAN_BITS) - 1', '7 * DEPTH_UNIT'],
  ['fog that rounds down', 'color', 'fog-and-shading/east', 'shade.glsl', ' + HALF)', ')'],
  ['glass one level too clear', 'color', 'see-through/through', 'shade.glsl', 'alpha + (alpha >> 7)', 'alpha'],
];

/** Makes the one-line statement that holds `right` run with `wrong` instead, in frames whose `fault` is `id`. */
function switchable(source, right, wrong, id) {
  expect(source).toContain(right);
  const line = source.split('\n').find((text) => text.includes(right));
  const [declaration, type, name] = /^\s*(?:const )?(\w+) (\w+)(?= = )/.exec(line) ?? [];
  const statement = declaration ? line.replace(declaration, name) : line;
  const choice = `if (u_fault == ${id}) {\n${statement.replace(right, wrong)}\n} else {\n${statement}\n}`;
  return source.replace(line, declaration ? `${type} ${name}; ${choice}` : choice);
}

// Compiling takes most of the time, so one set of shaders holds all of these.
describe('behind a switch', () => {
  const faults = times(FAULTS.slice(0, 1), FAULTS);
  beforeAll(() => {
    const planted = { ...shaders, 'tables.glsl': `${shaders['tables.glsl']}\nuniform int u_fault;` };
    for (const [index, [, , , file, right, wrong]] of faults.entries())
      planted[file] = switchable(planted[file], right, wrong, index + 1);
    return gpu.useShaders(planted);
  });

  test.each(faults.map(([what, stage, shot], index) => [what, stage, shot, index + 1]))(
    '%s is put down to the %s stage',
    async (_, stage, shot, fault) => {
      expect(await compare(shot)).toEqual([]);
      const mismatches = await compare(shot, { fault });
      expect(mismatches.length).toBeGreaterThan(1);
      for (const mismatch of mismatches) {
        expect(mismatch.pixels).toBeGreaterThan(0);
        expect(mismatch.divergence.stage).toBe(stage);
      }
    },
  );
});

test.runIf(FULL)('a fault in the pre-pass leaves the full walk in the clear', async () => {
  await plant('shortcuts/band-walk.glsl', 'floorEnds || ', '');
  expect((await compare('heights/over-the-pit')).map(({ variant }) => variant)).toEqual([
    'default',
    'general',
  ]);
});

test.runIf(FULL)('a fault in a specialised shader is put down to that one', async () => {
  await plant(
    'pixel.glsl',
    'drawPixel();',
    '$&\n#if defined(SHORTCUTS) && !defined(SHADED)\nword ^= 1;\n#endif',
  );
  expect((await compare('flat-under-sky/below')).map(({ variant }) => variant)).toEqual(['default']);
});

test.runIf(FULL)('a pass that only a later camera needs is tried too', async () => {
  await plant(
    'shortcuts/prepass.glsl',
    '>> u_wideBandBits), 0));',
    '>> u_wideBandBits), 0)); rayDepth += 4096;',
  );
  const variantsOf = async (name) => (await compare(name)).map(({ variant }) => variant);
  expect(await variantsOf('flat-under-sky/below')).toEqual(['general']);
  expect(await variantsOf('flat-under-sky/above')).toEqual(['default', 'general']);
});

// prettier-ignore
const SHORTCUT_FAULTS = [
  ['a wall that starts a row late', 'texel', 'axis-rays/at-45', 'column-spans', 'pair(wall, ground)', 'pair(min(wall + 1, ground), ground)'],
  ['two floors that share a span', 'texel', 'heights/over-the-pit', 'tiles', 'kept == plane)', 'kept != NO_PLANE)'],
  ['a floor at the wrong depth', 'texel', 'axis-rays/at-45', 'row-spans', 'plane.y)', 'plane.y - 1)'],
  ['rows that nothing covers', 'texel', 'heights/over-the-pit', 'tiles', 'growBox(column, opening, wall.x)', ''],
  ['sprites that show through steps', 'slice', 'sprites/ahead', 'look-ups', 'rayDepth + int(isPlane(rayFace))', 'NEVER'],
  ['glass that hides what is behind it', 'slice', 'see-through/through', 'slice-ids', '(flags & SOLID) != 0 && ', ''],
  ['shadows with stepped edges', 'light', 'lights/west', 'lightmap', 'found.x & found.y &', '0 &'],
];

test.runIf(FULL).each(SHORTCUT_FAULTS)(
  'in the shortcuts, %s shows at the %s stage, and the full walk is in the clear',
  async (_, stage, shot, file, ...fault) => {
    await plant(`shortcuts/${file}.glsl`, ...fault);
    const mismatches = await compare(shot);
    expect(mismatches.map(({ variant }) => variant)).toContain('default');
    expect(mismatches.map(({ variant }) => variant)).not.toContain('full walk');
    expect(mismatches[0].divergence.stage).toBe(stage);
  },
);

test('a compile error gives the file and the line', async () => {
  await plant('trace.glsl', 'stepRay();', 'stepRey();');
  const line = shaders['trace.glsl'].split('\n').findIndex((text) => text.includes('stepRay();')) + 1;
  await expect(compare('axis-rays/at-0')).rejects.toMatchObject({
    name: 'ShaderError',
    message: expect.stringMatching(`^trace.glsl:${line}: .*stepRey`),
  });
});
