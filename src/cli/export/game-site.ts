// A game's folder as the site that a dev server would make of it.

import { existsSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'pathe';
import { diskFiles } from '../../formats/files/disk-files.ts';
import type { FileSet } from '../../formats/files/file-set.ts';
import { siteUrl } from '../../export/page.ts';

export interface GameSite extends FileSet {
  /** Folders on disk: the project's, the page's, and that of the static files. */
  readonly top: string;
  readonly home: string;
  publicDir: string;
  /** The file on disk that a path in the site is served from. */
  fileOf(path: string): string;
  /** Where in the site the game's page is, with a final slash. */
  readonly folder: string;
  /** The path in the site of a file on disk. It starts with `/..` if the file is outside. */
  pathOf(file: string): string;
}

export const isPage = (file: string): boolean => /\.html?$/i.test(file);

export const isFile = (file: string): boolean => Boolean(statSync(file, { throwIfNoEntry: false })?.isFile());

/** The closest folder, from `folder` up to `top`, that holds `name`. */
export function nearest(folder: string, name: string, top?: string): string | undefined {
  if (existsSync(join(folder, name))) return folder;
  return folder === top || folder === dirname(folder) ? undefined : nearest(dirname(folder), name, top);
}

/**
 * The site is the entry's project or, if it has no package.json, the current folder. Nothing above it can be
 * read. A script's page stands where the nearest index.html does.
 */
export function siteOf(entry: string): GameSite {
  const home = dirname(entry);
  const project = nearest(home, 'package.json');
  const here = resolve();
  const top = project ?? (home.startsWith(join(here, '/')) ? here : home);
  const page = isPage(entry)
    ? home
    : (nearest(home, 'index.html', top) ?? (existsSync(join(top, 'public')) ? top : home));
  const pathOf = (file: string): string =>
    `/${relative(top, file.startsWith(site.publicDir) ? join(page, file.slice(site.publicDir.length)) : file)}`;
  const folder = join('/', relative(top, page), '/');
  const disk = diskFiles();

  function fileOf(written: string): string {
    const path = resolve('/', written);
    // A dev server may be started beside the page or at the top, and serves public/ as the page's folder.
    const tail = path.startsWith(folder) ? path.slice(folder.length) : path;
    const files = [join(top, path), ...[page, site.publicDir, top].map((base) => join(base, tail))];
    return files.find((file) => existsSync(file)) ?? files[0];
  }

  const site: GameSite = {
    top,
    home: page,
    publicDir: join(page, 'public/'),
    fileOf,
    folder,
    pathOf,
    listed: [],
    origin: siteUrl(''),
    read: (path) => disk.read(fileOf(path)),
    label: (path) => disk.label(fileOf(path)),
  };
  return site;
}
