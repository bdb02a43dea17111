// Builds a game with its project's own Vite and config, into a page that needs no bundler.

import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { dirname, isAbsolute, join, normalize, resolve } from 'pathe';
import type * as Vite from 'vite';
import { isMedia } from './find-references.ts';
import { nearest, type GameSite } from './game-site.ts';
import { languageOf, libraryPath, type ModuleScan } from './scan-modules.ts';

const CONFIGS = ['js', 'mjs', 'ts', 'cjs', 'mts', 'cts'].map((end) => `vite.config.${end}`);
const ADDRESS = '\0address:';

/** Where the project's Vite is, if it has one. */
export function findVite({ home }: GameSite): string | undefined {
  const holder = nearest(home, 'node_modules/vite/package.json');
  return holder && createRequire(join(holder, 'package.json')).resolve('vite');
}

function pluginFor(site: GameSite, scan: ModuleScan, page: string, text: string): Vite.Plugin {
  const addresses: string[] = [];
  return {
    name: 'twinray',
    enforce: 'pre',
    configResolved({ publicDir }) {
      if (publicDir) site.publicDir = join(publicDir, '/');
    },
    async resolveId(source, importer = page) {
      if (source === page) return page;
      if (source === 'twinray') return libraryPath();
      const path = source.replace(/\?url$/, '');
      if (path === source && !(isMedia(path) && path.startsWith('/'))) return undefined;
      const served = path.startsWith('/') ? site.fileOf(path) : '';
      // Vite would leave a picture in public/ at an address on the site.
      if (isMedia(path))
        return served.startsWith(site.publicDir) && existsSync(served) ? `${served}?inline` : undefined;
      const file = existsSync(served) ? served : (await this.resolve(path, importer))?.id;
      if (!file || /\.(css|[cm]?[jt]sx?)$/.test(file)) return undefined;
      return ADDRESS + (addresses.push(scan.addressOf(normalize(file), importer)) - 1);
    },
    load(id) {
      if (id === page) return text;
      if (!id.startsWith(ADDRESS)) return undefined;
      return `export default ${JSON.stringify(addresses[Number(id.slice(ADDRESS.length))])}`;
    },
    transform(code, id) {
      const [file, query] = id.split('?');
      if (!isAbsolute(file) || !existsSync(file) || !scan.note(file)) return undefined;
      const language = languageOf(query?.includes('html-proxy') ? query : query ? '' : file);
      return language && { code: scan.rewrite(file, code, language, true), map: null };
    },
  };
}

/** Builds `text`, as the file `page`, into `outDir`. Returns Vite's warnings, and the folder that it took as its root. */
export async function viteBuild(
  vite: string,
  site: GameSite,
  scan: ModuleScan,
  page: string,
  text: string,
  outDir: string,
): Promise<{ root: string; warnings: string[] }> {
  const { build, createLogger } = (await import(pathToFileURL(vite).href)) as typeof Vite;
  const configFile = CONFIGS.map((name) => [nearest(site.home, name, site.top), name]).flatMap(
    ([folder, name]) => (folder ? join(folder, name!) : []),
  )[0];
  const warnings: string[] = [];
  const warn = (message: string): void => void warnings.push(stripVTControlCharacters(message).trim());
  let root = site.home;
  await build({
    configFile: configFile ?? false,
    base: '/',
    logLevel: 'warn',
    customLogger: { ...createLogger('silent'), warn, warnOnce: warn },
    plugins: [
      pluginFor(site, scan, page, text),
      {
        name: 'twinray-output',
        // This replaces what the project's config says of the output, where a merge would add to it.
        config(config) {
          config.root = root = configFile ? resolve(dirname(configFile), config.root ?? '.') : root;
          config.build = {
            target: config.build?.target ?? 'es2022',
            outDir,
            emptyOutDir: false,
            copyPublicDir: false,
            modulePreload: false,
            cssCodeSplit: false,
            minify: false,
            assetsInlineLimit: () => true,
            reportCompressedSize: false,
            chunkSizeWarningLimit: Infinity,
            rollupOptions: { input: page },
          };
        },
      },
    ],
  }).catch((cause: Error) => {
    throw new Error(stripVTControlCharacters(cause.message).replace(/\n\s+at .*/g, ''), { cause });
  });
  return { root, warnings };
}
