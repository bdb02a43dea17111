// Bundles a page's modules into one, and a style sheet with all that it names into one text.

import { readFile } from 'node:fs/promises';
import { build, type BuildFailure, type BuildOptions, type Message, type Plugin } from 'esbuild';
import { basename, dirname, normalize, relative } from 'pathe';
import { withPlace, LevelError } from '../../formats/level-error.ts';
import { BASE_URL, isMedia } from './find-references.ts';
import { isRemote, type PageFiles } from './page-files.ts';
import { dataUrl, languageOf, libraryPath, needsVite } from './scan-modules.ts';

/** A file, or the text of an element in the page. */
export interface SourceText {
  readonly file: string;
  readonly text?: string;
}

/** As under Vite, an import that ends in this gives a file's address. */
const URL_QUERY = /\?url$/;
/** The namespaces of modules that export their path, and of those that the page holds as text. */
const ADDRESS = 'address';
const INLINE = 'inline';

const refuse = (text: string): { errors: [{ text: string }] } => ({ errors: [{ text }] });

function describeMessage({ text, location }: Message): string {
  if (!location) return text;
  // esbuild counts columns in bytes, from 0.
  const before = Buffer.from(location.lineText).subarray(0, location.column).toString();
  return withPlace({ file: location.file, line: location.line, column: before.length + 1 }, text);
}

function pluginFor(files: PageFiles, sources: readonly SourceText[]): Plugin {
  const { scan } = files;
  return {
    name: 'twinray',
    setup(bundler) {
      bundler.onResolve({ filter: /^inline:/ }, ({ path }) => ({ path, namespace: INLINE }));
      bundler.onLoad({ filter: /./, namespace: INLINE }, ({ path }) => {
        const { file, text = '' } = sources[Number(path.slice('inline:'.length))];
        return { contents: scan.rewrite(file, text, 'js'), resolveDir: dirname(file) };
      });
      bundler.onResolve({ filter: /^twinray$/ }, () => ({ path: libraryPath() }));
      bundler.onResolve({ filter: /./ }, ({ path, kind, resolveDir }) => {
        if (kind === 'url-token') return { path: files.inline(path, resolveDir), external: true };
        if (isRemote(path)) return refuse(`${path} is on the network; install it, and import it by name`);
        if (/\?(?!url$)\w/.test(path)) return refuse(needsVite(path));
        const file = path.startsWith('/') && files.find(path, resolveDir);
        return file ? { path: file } : undefined;
      });
      bundler.onResolve({ filter: URL_QUERY }, async ({ path: source, importer, kind, resolveDir }) => {
        const file = await bundler.resolve(source.replace(URL_QUERY, ''), { kind, resolveDir });
        if (file.errors.length > 0) return refuse(file.errors[0].text);
        if (isMedia(file.path)) return { path: file.path };
        return { path: scan.addressOf(normalize(file.path), importer), namespace: ADDRESS };
      });
      bundler.onLoad({ filter: /./, namespace: ADDRESS }, ({ path }) => ({ contents: path, loader: 'text' }));
      bundler.onLoad({ filter: /./, namespace: 'file' }, async ({ path }) => {
        const id = normalize(path);
        const isOwn = files.note(id);
        if (isMedia(id)) return { contents: dataUrl(id, await readFile(id)), loader: 'text' };
        const loader = languageOf(id);
        return loader && isOwn
          ? { contents: scan.rewrite(id, await readFile(id, 'utf8'), loader), loader }
          : null;
      });
    },
  };
}

async function bundle(
  files: PageFiles,
  stdin: BuildOptions['stdin'],
  sources: readonly SourceText[] = [],
): Promise<{ script: string; style: string }> {
  const { outputFiles, warnings } = await build({
    stdin,
    outdir: 'page',
    bundle: true,
    format: 'esm',
    jsx: 'automatic',
    minify: true,
    plugins: [pluginFor(files, sources)],
    define: { 'import.meta.env': JSON.stringify({ BASE_URL, DEV: false, PROD: true }) },
    logLevel: 'silent',
    logOverride: { 'import-is-undefined': 'error', 'ignored-bare-import': 'silent' },
    write: false,
  }).catch((cause: BuildFailure) => {
    const [first] = cause.errors;
    // What a plugin threw already says where.
    throw first.detail instanceof LevelError
      ? first.detail
      : new Error(first.detail instanceof Error ? first.detail.message : describeMessage(first), { cause });
  });
  files.warnings.push(...warnings.map(describeMessage));
  const textOf = (end: string): string => outputFiles.find(({ path }) => path.endsWith(end))?.text ?? '';
  return { script: textOf('.js'), style: textOf('.css') };
}

/** One module that runs each of them in turn, and the style sheets that they import. */
export function bundleModules(files: PageFiles, modules: readonly SourceText[]): ReturnType<typeof bundle> {
  const imports = modules.map(
    ({ file, text }, i) =>
      `import ${JSON.stringify(text === undefined ? `./${relative(files.home, file)}` : `inline:${i}`)};`,
  );
  return bundle(files, { contents: imports.join('\n'), resolveDir: files.home }, modules);
}

export async function bundleStyle(files: PageFiles, { file, text }: SourceText): Promise<string> {
  const contents = text ?? (await readFile(file, 'utf8'));
  const stdin = { contents, loader: 'css', resolveDir: dirname(file), sourcefile: basename(file) } as const;
  return (await bundle(files, stdin)).style.trim();
}
