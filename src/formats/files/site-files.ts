import { wrapErrors, LevelError } from '../level-error.ts';
import { checkFileSize, MAX_FILE_BYTES } from '../limits.ts';
import { NO_FILES, type OpenedSource, type FileSet } from './file-set.ts';

const isWeb = (url: URL): boolean => url.protocol === 'http:' || url.protocol === 'https:';

/** Stops a download as soon as it passes the limit, whatever its headers said. */
async function readBody(response: Response, file: string): Promise<Uint8Array> {
  let size = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_FILE_BYTES) output.terminate();
      else output.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body?.pipeThrough(meter)).arrayBuffer();
  checkFileSize(size, file);
  return new Uint8Array(bytes);
}

/** The path of a URL as a file's name would be written. A stray `%` stays as it is. */
export function pathOf(url: URL): string {
  try {
    return decodeURIComponent(url.pathname);
  } catch {
    return url.pathname;
  }
}

/** The files of the site that a URL is on, and of no other. */
export function siteFiles(url: URL): FileSet {
  if (!isWeb(url)) return NO_FILES;
  const { origin } = url;
  const label = (path: string): string => origin + path;
  const read: FileSet['read'] = (path, signal) =>
    wrapErrors({ file: label(path) }, 'cannot be fetched', async () => {
      const target = new URL(origin);
      target.pathname = path.split('/').map(encodeURIComponent).join('/');
      // A redirect could lead to another site, and a page cannot see where before following it.
      const response = await fetch(target, { redirect: 'manual', signal });
      // Many servers answer for a missing file with their front page.
      if (response.ok && !response.headers.get('content-type')?.startsWith('text/html'))
        return readBody(response, label(path));
      await response.body?.cancel();
      return undefined;
    });
  return { listed: [], origin, read, label };
}

/** Fetches a level. The files that it names are read from the site where the link ends, after any redirects. */
export async function openLink(
  link: string | URL,
  signal?: AbortSignal,
  base?: string,
): Promise<OpenedSource> {
  if (!URL.canParse(link, base)) throw new LevelError('this is not a URL', { file: String(link) });
  const url = new URL(link, base);
  const file = isWeb(url) ? String(link) : `${url.protocol} URL`;
  return wrapErrors({ file }, 'cannot be fetched', async () => {
    const response = await fetch(url, { signal });
    if (!response.ok) {
      await response.body?.cancel();
      throw new LevelError(`the server answered ${response.status} ${response.statusText}`.trim(), { file });
    }
    const bytes = await readBody(response, file);
    const home = new URL(response.url || url);
    const entry = isWeb(home) ? pathOf(home) : '/';
    const site = siteFiles(home);
    const files: FileSet = {
      ...site,
      read: (path, later) => (path === entry ? Promise.resolve(bytes) : site.read(path, later)),
      label: (path) => (path === entry ? file : site.label(path)),
    };
    return { files, entry };
  });
}
