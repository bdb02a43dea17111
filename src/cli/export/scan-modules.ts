// Collects the file paths in a game's own modules as esbuild or Vite loads them.

import { readFileSync } from 'node:fs';
import { lookup } from 'mrmime';
import { dirname, join, normalize, relative } from 'pathe';
import { LevelError, placeAt, type SourceLocation } from '../../formats/level-error.ts';
import { siteUrl } from '../../export/page.ts';
import { inPackage } from '../package-root.ts';
import { BASE_URL, findReferences, isMedia, type Language, type Reference } from './find-references.ts';
import { isFile, type GameSite } from './game-site.ts';

export interface LocatedReference extends Reference {
  readonly place: () => SourceLocation;
  /** The folder of the site that the path starts from. */
  readonly folder: string;
}

/** Captures a module's language. */
const MODULE = /\.[cm]?(json|[jt]sx?)$/;

/** The game runs on the library that this command came with, whether or not one is installed beside it. */
export const libraryPath = (): string => normalize(inPackage('dist', 'browser', 'index.js'));

export const languageOf = (file: string): Language | undefined =>
  MODULE.exec(file.toLowerCase())?.[1] as Language | undefined;

export const dataUrl = (path: string, bytes: Uint8Array): string =>
  `data:${lookup(path) ?? 'application/octet-stream'};base64,${Buffer.from(bytes).toString('base64')}`;

export class ModuleScan {
  /** The game's own files that went into the page's text. */
  readonly sources = new Set<string>();
  readonly references: LocatedReference[] = [];
  /** Every string and property name in the modules, which include the textures that the game supplies. */
  readonly words = new Set<string>();
  readonly #site: GameSite;

  constructor(site: GameSite) {
    this.#site = site;
  }

  /** Returns whether the file is the game's own, and not a library's. */
  note(file: string): boolean {
    const isOwn =
      !file.startsWith(dirname(libraryPath())) && !relative(this.#site.top, file).includes('node_modules/');
    if (isOwn) this.sources.add(relative('.', file));
    return isOwn;
  }

  /** What an import with `?url` gives for a file that is no picture or sound: a level must lie among its files. */
  addressOf(file: string, importer: string): string {
    const path = this.#site.pathOf(file);
    if (path.startsWith('/../')) throw new Error(`${relative('.', file)} is outside the game's project`);
    const url = siteUrl(path);
    const place = (): SourceLocation => ({ file: relative('.', importer) });
    this.references.push({ parts: [new URL(url).pathname], offset: 0, loader: 'URL', folder: '/', place });
    return url;
  }

  /**
   * Returns a module with its address in place of `import.meta.url`. A picture or sound that it finds by that is
   * written out, so that it works wherever an address does. `underVite`, one with a computed path is left to Vite.
   */
  rewrite(id: string, code: string, language: Language, underVite = false): string {
    const [file, path] = [relative('.', id), this.#site.pathOf(id)];
    let found;
    try {
      found = findReferences(code, language);
    } catch (error) {
      const { message, pos } = error as SyntaxError & { pos: number };
      throw new LevelError(message.replace(/ \(\d+:\d+\)$/, ''), placeAt(code, pos, file));
    }
    const [unsupported] = underVite ? [] : found.viteOnly;
    if (unsupported)
      throw new LevelError(needsVite(unsupported.name), placeAt(code, unsupported.offset, file));
    for (const word of found.words) this.words.add(word);

    const edits = new Map(
      found.urls.map(({ start, end, of }) => [
        start,
        { end, text: of === 'page' ? BASE_URL : siteUrl(path) },
      ]),
    );
    for (const reference of found.references) {
      const { parts, offset, end = offset, baseOffset } = reference;
      const asset = join(dirname(id), parts.join('*'));
      if (baseOffset !== undefined && isMedia(asset) && underVite && parts.length > 1)
        edits.delete(baseOffset);
      else if (baseOffset !== undefined && isMedia(asset) && this.#isInSite(asset)) {
        this.note(asset);
        for (const start of edits.keys()) if (start > offset && start < end) edits.delete(start);
        edits.set(offset, { end, text: dataUrl(asset, readFileSync(asset)) });
      } else {
        const folder = baseOffset === undefined ? this.#site.folder : dirname(path);
        this.references.push({ ...reference, folder, place: () => placeAt(code, offset, file) });
      }
    }
    return [...edits]
      .sort(([a], [b]) => b - a)
      .reduce(
        (rest, [start, { end, text }]) => rest.slice(0, start) + JSON.stringify(text) + rest.slice(end),
        code,
      );
  }

  #isInSite(file: string): boolean {
    return !this.#site.pathOf(file).startsWith('/../') && isFile(file);
  }
}

export const needsVite = (what: string): string => `${what} needs Vite: install it in the game's project`;
