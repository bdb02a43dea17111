// Puts the shader files together into their variants.

import { ShaderError } from './shader-error.ts';
import type { ShaderFiles } from './shader-files.ts';

/** The file that holds a fragment shader's `main`, then the switches that are on: `pixel SHORTCUTS SHADED`. */
export type Variant = string;

/** GLSL needs each function before its first use, so the order matters. */
const CORE =
  'constants tables fixed ray cell thing surface shade trace camera sky bounce ripple occlusion light shadow luxel'.split(
    ' ',
  );
const SHORTCUTS = ['skyline', 'band-walk', 'spans', 'slices', 'charts'].map((name) => `shortcuts/${name}`);
const LOOK_UPS = { SHORTCUTS: 'shortcuts/look-ups', LIGHTMAP: 'shortcuts/look-up-light' };

/** Between them these take both sides of every `#ifdef`. The fullest comes first, since it finds most faults. */
export const EVERY_BRANCH: readonly Variant[] = [
  'pixel BOXES SHORTCUTS RESUME SHADED LIGHTS DIRECTIONAL OCCLUSION PORTALS THINGS LAYERS FINISHES LIGHTMAP',
  'pixel BOXES SHADED LIGHTS PITCH',
  'pixel SHORTCUTS',
  'pixel SHORTCUTS SHADED LIGHTS LIGHTMAP',
  'prepass WIDE',
  'skyline-slopes',
  'prepass',
  'column-spans',
  'tiles',
  'row-spans',
  'slice-ids',
  'slice-spans',
  'slice-masks',
  'chart-corners',
  'lightmap',
];

/** The vertex and the fragment shader. `#line` numbers each file, by which the compiler's messages lead back to it. */
export function sourcesOf(files: ShaderFiles, variant: Variant): string[] {
  const [pass, ...defines] = variant.split(' ');
  const header = `#version 300 es\n${defines.map((name) => `#define ${name}\n`).join('')}`;
  const sourceOf = (part: string): string => {
    const name = `${part}.glsl`;
    if (!(name in files)) throw new ShaderError(`${name}: the file is missing`);
    return `#line 1 ${Object.keys(files).indexOf(name)}\n${files[name]}\n`;
  };
  const vertex = defines.includes('BOXES') ? [...CORE, ...SHORTCUTS, 'shortcuts/boxes'] : ['triangle'];
  const lookUps = Object.entries(LOOK_UPS).flatMap(([name, file]) => (defines.includes(name) ? [file] : []));
  const fragment =
    pass === 'pixel'
      ? [pass, ...(lookUps.length > 0 ? SHORTCUTS : []), ...lookUps]
      : [...SHORTCUTS, `shortcuts/${pass}`];
  return [vertex, [...CORE, ...fragment]].map((parts) => header + parts.map(sourceOf).join(''));
}
