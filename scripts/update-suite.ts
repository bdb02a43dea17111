// Redraws the suite's expected pictures with the reference: every pixel traces its own rays.

import { readdir, rm, writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { readSuite } from '../src/cli/suite-folder.ts';
import { drawReference } from '../src/render/cpu/reference.ts';
import { encodePng } from '../src/formats/images/write-png.ts';
import { pictureOfWords } from '../src/validation/diff.ts';
import { frameOfShot } from '../src/validation/shot.ts';

const shots = await readSuite();
for (const shot of shots) {
  const frame = frameOfShot(shot);
  const words = new Int32Array(frame.width * frame.height);
  drawReference(frame, words);
  const picture = pictureOfWords(frame, words);
  if (shot.stored?.width === picture.width && Buffer.compare(shot.stored.data, picture.data) === 0) continue;
  await writeFile(join('suite', `${shot.name}.png`), encodePng(picture));
  console.log(`${shot.stored ? 'changed' : 'new'}: ${shot.name}`);
}

for (const file of await readdir('suite', { recursive: true })) {
  const path = file.replaceAll(sep, '/');
  if (
    !path.endsWith('.png') ||
    path.startsWith('textures/') ||
    shots.some(({ name }) => `${name}.png` === path)
  )
    continue;
  await rm(join('suite', file));
  console.log(`removed: ${path}`);
}
