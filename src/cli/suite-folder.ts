import { readdir, readFile } from 'node:fs/promises';
import { join, normalize } from 'pathe';
import type { SceneShot } from '../validation/shot.ts';
import { loadSuite } from '../validation/suite.ts';
import { inPackage } from './package-root.ts';

export async function readSuite(): Promise<SceneShot[]> {
  const folder = inPackage('suite');
  const paths = (await readdir(folder, { recursive: true })).map(normalize);
  return loadSuite(paths, (path) => readFile(join(folder, path)));
}
