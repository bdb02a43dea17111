import script from 'virtual:player-script';
import type { Level } from '../level/level.ts';
import { filesOf } from './level-files.ts';
import { pageOf } from './page.ts';

/** A page that plays a level, and the files in it. It holds the level as loaded, whatever its format was. */
export function levelPage(level: Level): { html: string; files: Record<string, Uint8Array> } {
  const files = filesOf(level);
  const site = new Map(Object.entries(files).map(([path, bytes]) => [`/${path}`, bytes]));
  return { html: pageOf({ title: level.name ?? 'Twinray', script, folder: '/', files: site }), files };
}
