import { writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import type { Level } from '../src/level/level.ts';
import { createRenderer } from '../src/render/create-renderer.ts';

/** Writes what a player sees at a level's start to a file in images/. */
export async function drawStart(
  level: Level,
  file: string,
  size: { width: number; height: number },
): Promise<void> {
  const renderer = await createRenderer({ path: 'cpu', ...size });
  await renderer.render(level, level.start, { time: 0 });
  // Leaving out the alpha makes the file smaller.
  const data = (await renderer.readPixels()).filter((_, i) => i % 4 < 3);
  renderer.dispose();
  writeFileSync(
    new URL(`images/${file}`, import.meta.url),
    encode({ ...size, data, channels: 3 }, { zlib: { level: 9 } }),
  );
}
