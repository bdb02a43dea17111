// Bundles a game's script into one module, and notes the paths that its own files write.

import { stripVTControlCharacters } from 'node:util';
import { dirname, extname, normalize, relative } from 'pathe';
import { build, type Plugin } from 'rolldown';
import { placeAt, type Place } from '../../formats/level-error.ts';
import { siteUrl } from '../../export/page.ts';
import { inPackage } from '../package-root.ts';
import { findReferences, isMedia, MEDIA, type Reference } from './find-references.ts';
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

const LANGUAGES = ['js', 'jsx', 'ts', 'tsx', 'json'] as const;
/** Logs after which the page could not run. */
const FATAL = ['UNRESOLVED_IMPORT', 'IMPORT_IS_UNDEFINED'];
/** As under Vite, an import that ends in this gives a file's address. */
const URL_QUERY = '?url';
/** The start of the id of a module that exports the address after it. */
const URL_MODULE = '\0url:';

export async function bundleGame(entry: string, site: GameSite): Promise<BundledGame> {
  const library = normalize(inPackage('dist', 'browser'));
  const isOwn = (id: string): boolean =>
    id === entry ||
    !(id.startsWith('\0') || normalize(id).startsWith(library) || /[\\/]node_modules[\\/]/.test(id));
  const mentions: Mention[] = [];
  const warnings: string[] = [];
  const faults: string[] = [];

  const scanner: Plugin = {
    name: 'twinray',
    async resolveId(source, importer) {
      // The game runs on the library that this command came with, whether or not one is installed beside it.
      if (source === 'twinray') return `${library}/index.js`;
      if (/^(https?:)?\/\//.test(source))
        faults.push(`${source} is on the network; install it, and import it by name`);
      if (extname(source) === '.css')
        faults.push(`${source}: style sheets are not bundled; set styles from the script`);
      if (!source.endsWith(URL_QUERY)) return null;
      const file = await this.resolve(source.slice(0, -URL_QUERY.length), importer);
      // A picture or sound is its own address. A level must lie among its files in the page's site.
      if (!file || isMedia(file.id)) return file;
      const path = site.pathOf(normalize(file.id));
      if (path.startsWith('/../')) faults.push(`${source} is outside the game's project`);
      const url = siteUrl(path);
      const place = (): Place => ({ file: relative('.', importer ?? entry) });
      mentions.push({ parts: [new URL(url).pathname], offset: 0, loader: 'URL', folder: '/', place });
      return URL_MODULE + url;
    },
    load: (id) =>
      id.startsWith(URL_MODULE)
        ? { code: `export default ${JSON.stringify(id.slice(URL_MODULE.length))};`, moduleType: 'js' }
        : null,
    transform(code, id, { moduleType }) {
      const lang = LANGUAGES.find((each) => each === moduleType);
      if (!lang || !isOwn(id)) return null;
      let program;
      try {
        program = lang === 'json' ? this.parse(`(${code})`) : this.parse(code, { lang });
      } catch {
        // The bundler meets the same fault next, and shows its line.
        return null;
      }
      const { references, moduleUrls } = findReferences(program);
      const [file, path] = [relative('.', id), site.pathOf(id)];
      for (const reference of references) {
        const folder = reference.isByModule ? dirname(path) : site.folder;
        mentions.push({ ...reference, folder, place: () => placeAt(code, reference.offset, file) });
      }
      const url = JSON.stringify(siteUrl(path));
      return moduleUrls.reduceRight(
        (text, { start, end }) => text.slice(0, start) + url + text.slice(end),
        code,
      );
    },
  };

  const built = await build({
    input: entry,
    platform: 'browser',
    plugins: [scanner],
    moduleTypes: Object.fromEntries(MEDIA.map((extension) => [extension, 'dataurl'])),
    transform: { define: { 'import.meta.env': JSON.stringify({ BASE_URL: '', DEV: false, PROD: true }) } },
    checks: { pluginTimings: false, ineffectiveDynamicImport: false },
    onLog: (_, { code = '', message }) => void (FATAL.includes(code) ? faults : warnings).push(message),
    write: false,
    output: { format: 'es', codeSplitting: false, minify: true },
  }).catch((error: Error) => void faults.push(error.message));
  if (!built || faults.length > 0) throw new Error(stripVTControlCharacters(faults[0]));
  const [{ code, moduleIds }] = built.output;
  return {
    script: code,
    sources: moduleIds
      .filter(isOwn)
      .map((id) => relative('.', id))
      .sort(),
    mentions,
    warnings: warnings.map(stripVTControlCharacters),
  };
}
