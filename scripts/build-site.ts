// Gathers the built app, the library and the examples into a folder that any static host can serve, under any path.

import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'pathe';

/** Where an example's import map finds the library once it is installed. */
const INSTALLED = './node_modules/twinray/dist/browser';
const THREE = './node_modules/three/build';

const [site] = process.argv.slice(2);
const library = join(site, 'library');
const examples = join(site, 'examples');

await cp('dist/app', site, { recursive: true });
await cp('dist/browser', library, { recursive: true });
for (const file of ['three.module.js', 'three.core.js', '../LICENSE'])
  await cp(join(THREE, file), join(library, 'three', basename(file)));
await cp('examples', examples, { recursive: true });
for (const path of await readdir(examples, { recursive: true })) {
  if (!path.endsWith('.html')) continue;
  const page = join(examples, path);
  await writeFile(
    page,
    (await readFile(page, 'utf8'))
      .replaceAll(INSTALLED, relative(dirname(page), library))
      .replaceAll(THREE, relative(dirname(page), join(library, 'three'))),
  );
}
