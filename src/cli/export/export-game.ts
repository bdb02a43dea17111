import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { normalize } from 'pathe';
import { pageOf } from '../../export/page.ts';
import { bundleGame } from './bundle-game.ts';
import { siteOf } from './game-site.ts';
import { gatherAssets } from './gather-assets.ts';

export interface Exported {
  readonly html: string;
  /** The files that went into it. */
  readonly included: readonly string[];
  readonly warnings: readonly string[];
}

export async function exportGame(file: string, title: string, include: readonly string[]): Promise<Exported> {
  if (!existsSync(file)) throw new Error(`${file}: there is no such file`);
  const entry = normalize(await realpath(file));
  const site = siteOf(entry);
  const { script, sources, mentions, warnings } = await bundleGame(entry, site);
  const { files, ...assets } = await gatherAssets(site, mentions, include);
  return {
    html: pageOf({ title, script, files, folder: site.folder }),
    included: [...new Set([...sources, ...[...files.keys()].map((path) => site.label(path))])],
    warnings: [...warnings, ...assets.warnings],
  };
}
