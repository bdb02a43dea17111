import { readdir, readFile } from 'node:fs/promises';
import { join, normalize } from 'pathe';
import { constantsFile } from '../render/gpu/constants-file.ts';
import type { ShaderFiles } from '../render/gpu/shader-files.ts';
import { onPath } from './files.ts';
import { inPackage } from './package-root.ts';

/** The `.glsl` files in a folder, by default the package's own. */
export async function readShaders(folder = inPackage('shaders')): Promise<ShaderFiles> {
  const names = (await onPath(folder, (path) => readdir(path, { recursive: true }))).filter((name) =>
    name.endsWith('.glsl'),
  );
  const read = async (name: string): Promise<[string, string]> => [
    normalize(name),
    new TextDecoder().decode(await onPath(join(folder, name), (path) => readFile(path))),
  ];
  return { ...constantsFile(), ...Object.fromEntries(await Promise.all(names.map(read))) };
}
