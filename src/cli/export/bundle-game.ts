// Bundles a game's script into one module, and notes the paths that its own files write.

import { readFile } from 'node:fs/promises';
import { build, type BuildFailure, type Message, type Plugin } from 'esbuild';
import { lookup } from 'mrmime';
import { dirname, normalize, relative } from 'pathe';
import { describe, LevelError, placeAt, type Place } from '../../formats/level-error.ts';
import { siteUrl } from '../../export/page.ts';
import { inPackage } from '../package-root.ts';
import { findReferences, isMedia, type Language, type Reference } from './find-references.ts';
import type { GameSite } from './game-site.ts';

export interface Mention extends Reference {
  readonly place: () => Place;
  /** The folder of the site that the path starts from. */
  readonly folder: string;
}

export interface BundledGame {
  readonly script: string;
  /** The game's own modules, and the pictures and sounds that they import. */
  readonly sources: readonly string[];
  readonly mentions: readonly Mention[];
  readonly warnings: readonly string[];
}

/** Captures a module's language. */
const MODULE = /\.[cm]?(json|[jt]sx?)$/;
/** As under Vite, an import that ends in this gives a file's address. */
const URL_QUERY = /\?url$/;
/** The namespace of modules that export their path, which is an address in the page's site. */
const ADDRESS = 'address';

const refuse = (text: string): { errors: [{ text: string }] } => ({ errors: [{ text }] });

function describeMessage({ text, location }: Message): string {
  if (!location) return text;
  // esbuild counts columns in bytes, from 0.
  const before = Buffer.from(location.lineText).subarray(0, location.column).toString();
  return describe({ file: location.file, line: location.line, column: before.length + 1 }, text);
}

export async function bundleGame(entry: string, site: GameSite): Promise<BundledGame> {
  const library = normalize(inPackage('dist', 'browser'));
  const isOwn = (path: string): boolean =>
    path === entry || !(path.startsWith(library) || path.includes('/node_modules/'));
  const sources: string[] = [];
  const mentions: Mention[] = [];

  /** Notes the module's paths, and returns it with its address in place of `import.meta.url`. */
  function scan(id: string, code: string, language: Language): string {
    const { references, moduleUrls } = findReferences(code, language);
    const [file, path] = [relative('.', id), site.pathOf(id)];
    for (const reference of references) {
      const folder = reference.isByModule ? dirname(path) : site.folder;
      mentions.push({ ...reference, folder, place: () => placeAt(code, reference.offset, file) });
    }
    const url = JSON.stringify(siteUrl(path));
    return moduleUrls.reduceRight((text, [start, end]) => text.slice(0, start) + url + text.slice(end), code);
  }

  const plugin: Plugin = {
    name: 'twinray',
    setup(bundler) {
      // The game runs on the library that this command came with, whether or not one is installed beside it.
      bundler.onResolve({ filter: /^twinray$/ }, () => ({ path: inPackage('dist', 'browser', 'index.js') }));
      bundler.onResolve({ filter: /^(https?:)?\/\// }, ({ path }) =>
        refuse(`${path} is on the network; install it, and import it by name`),
      );
      bundler.onResolve({ filter: /\.css$/ }, ({ path }) =>
        refuse(`${path}: style sheets are not bundled; set styles from the script`),
      );
      bundler.onResolve({ filter: URL_QUERY }, async ({ path: source, importer, kind, resolveDir }) => {
        const file = await bundler.resolve(source.replace(URL_QUERY, ''), { kind, resolveDir });
        if (file.errors.length > 0) return refuse(file.errors[0].text);
        // A picture or sound is its own address. A level must lie among its files in the page's site.
        if (isMedia(file.path)) return { path: file.path };
        const path = site.pathOf(normalize(file.path));
        if (path.startsWith('/../')) return refuse(`${source} is outside the game's project`);
        const url = siteUrl(path);
        const place = (): Place => ({ file: relative('.', importer) });
        mentions.push({ parts: [new URL(url).pathname], offset: 0, loader: 'URL', folder: '/', place });
        return { path: url, namespace: ADDRESS };
      });
      bundler.onLoad({ filter: /./, namespace: ADDRESS }, ({ path }) => ({ contents: path, loader: 'text' }));
      bundler.onLoad({ filter: /./, namespace: 'file' }, async ({ path }) => {
        const id = normalize(path);
        if (isOwn(id)) sources.push(relative('.', id));
        if (isMedia(id)) {
          const type = lookup(id) ?? 'application/octet-stream';
          return { contents: `data:${type};base64,${await readFile(id, 'base64')}`, loader: 'text' };
        }
        const language = MODULE.exec(id.toLowerCase())?.[1] as Language | undefined;
        if (!language || !isOwn(id)) return null;
        const code = await readFile(id, 'utf8');
        try {
          return { contents: scan(id, code, language), loader: language };
        } catch (error) {
          const { message, pos } = error as SyntaxError & { pos: number };
          const place = placeAt(code, pos, relative('.', id));
          throw new LevelError(message.replace(/ \(\d+:\d+\)$/, ''), place);
        }
      });
    },
  };

  const { outputFiles, warnings } = await build({
    entryPoints: [entry],
    bundle: true,
    format: 'esm',
    jsx: 'automatic',
    minify: true,
    plugins: [plugin],
    define: { 'import.meta.env': JSON.stringify({ BASE_URL: '', DEV: false, PROD: true }) },
    logLevel: 'silent',
    logOverride: { 'import-is-undefined': 'error', 'ignored-bare-import': 'silent' },
    write: false,
  }).catch((cause: BuildFailure) => {
    const [first] = cause.errors;
    throw first.detail instanceof LevelError ? first.detail : new Error(describeMessage(first), { cause });
  });
  return {
    script: outputFiles[0].text,
    sources: sources.sort(),
    mentions,
    warnings: warnings.map(describeMessage),
  };
}
