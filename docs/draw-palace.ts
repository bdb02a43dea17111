// Draws images/palace.png: the first thing that a player sees.

import { writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { BUILT_IN_LEVELS } from '../src/app/levels/built-in.ts';
import { createRenderer } from '../src/render/create-renderer.ts';

const size = { width: 1280, height: 720 };
const level = BUILT_IN_LEVELS[0].level();
const renderer = await createRenderer({ path: 'cpu', ...size });
await renderer.render(level, level.start, { time: 0 });
// Leaving out the alpha makes the file smaller.
const data = (await renderer.readPixels()).filter((_, i) => i % 4 < 3);
renderer.dispose();
writeFileSync(
  new URL('images/palace.png', import.meta.url),
  encode({ ...size, data, channels: 3 }, { zlib: { level: 9 } }),
);
