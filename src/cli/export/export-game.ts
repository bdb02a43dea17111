// A game's page, or its script, to one file: build it if it has Vite, pack the page, and gather what it loads.

import { existsSync } from 'node:fs';
import { mkdtemp, readFile, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { escape } from 'html-escaper';
import { dirname, join, normalize, relative } from 'pathe';
import { blankPage, HEAD, bootScriptsOf } from '../../export/page.ts';
import { isPage, siteOf } from './game-site.ts';
import { gatherAssets } from './gather-assets.ts';
import { packPage, scriptsOf } from './pack-page.ts';
import { PageFiles } from './page-files.ts';
import { ModuleScan } from './scan-modules.ts';
import { findVite, viteBuild } from './vite-build.ts';

export interface Exported {
  readonly html: string;
  /** The files that went into it. */
  readonly included: readonly string[];
  readonly warnings: readonly string[];
}

export interface GameOptions {
  readonly title?: string;
  /** The title of a script that has no page. */
  readonly name: string;
  readonly include: readonly string[];
}

/** A script goes with the index.html that loads it, or else gets a blank page. */
async function pageFor(
  entry: string,
  files: PageFiles,
  name: string,
): Promise<{ file: string; text: string }> {
  const file = isPage(entry) ? entry : join(files.home, 'index.html');
  const text = existsSync(file) ? await readFile(file, 'utf8') : '';
  if (file === entry || scriptsOf(text).some((src) => files.find(src, files.home) === entry))
    return { file, text };
  if (text.includes('<script'))
    files.warnings.push(
      `${relative('.', file)} is left out, as it does not load this script; to keep it, export the page`,
    );
  const src = escape(encodeURI(`./${relative(files.home, entry)}`));
  return {
    file: join(files.home, 'twinray-page.html'),
    text: blankPage(name, '', `<script type="module" src="${src}"></script>`),
  };
}

export async function exportGame(source: string, { title, name, include }: GameOptions): Promise<Exported> {
  if (!existsSync(source)) throw new Error(`${source}: there is no such file`);
  const entry = normalize(await realpath(source));
  const site = siteOf(entry);
  const scan = new ModuleScan(site);
  let pageFiles = new PageFiles(site, scan);
  const page = await pageFor(entry, pageFiles, name);
  if (existsSync(page.file)) scan.note(page.file);
  const vite = findVite(site);
  const folder = normalize(await realpath(await mkdtemp(join(tmpdir(), 'twinray-'))));
  try {
    if (vite) {
      const { root, warnings } = await viteBuild(vite, site, scan, page.file, page.text, folder);
      const built = join(folder, relative(root, page.file));
      page.text = await readFile(built, 'utf8');
      const earlier = pageFiles.warnings;
      pageFiles = new PageFiles(site, scan, { folder, home: dirname(built) });
      pageFiles.warnings.push(...earlier, ...warnings);
    }
    const { script, finish } = await packPage(page.text, page.file, pageFiles, title);
    pageFiles.checkAllUsed();
    const { files, warnings } = await gatherAssets(site, scan, include);
    return {
      html: finish(HEAD, bootScriptsOf({ script, files, folder: site.folder })),
      included: [
        ...new Set([...[...scan.sources].sort(), ...[...files.keys()].map((path) => site.label(path))]),
      ],
      warnings: [...pageFiles.warnings, ...warnings],
    };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
