// Serves the built app and one level, from memory: no request ever names a path on the disk.

import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { lookup } from 'mrmime';
import { join, relative } from 'pathe';
import { LEVEL_PATH, LIVE_TAG, UPDATES_PATH, type LevelUpdate } from '../../export/live.ts';
import { inPackage } from '../package-root.ts';
import type { LiveMap } from './watch-map.ts';

/** Browsers keep drafts and settings by port, so it stays the same from run to run where it can. */
export const DEFAULT_PORT = 5180;
/** Any other `Host` header is refused, against DNS rebinding. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
const HEADERS = {
  'cache-control': 'no-store',
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

async function readApp(isLive: boolean): Promise<Map<string, Buffer | string>> {
  const root = inPackage('dist', 'app');
  const files = new Map<string, Buffer | string>();
  for (const entry of await readdir(root, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(relative(root, path), await readFile(path));
  }
  const page = String(files.get('index.html'));
  return isLive
    ? files.set('index.html', page.replace('</head>', `<meta name="${LIVE_TAG}" /></head>`))
    : files;
}

async function listen(server: Server, port: number, mayMove: boolean): Promise<void> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw cause;
    if (!mayMove) throw new Error(`port ${port} is in use; choose another with --port`, { cause });
    await listen(server, port + 1, true);
  }
}

/** Resolves to the app's URL. */
export async function serveApp(live?: LiveMap, port?: number): Promise<string> {
  const app = await readApp(live !== undefined);
  const clients = new Set<ServerResponse>();
  const send = (client: ServerResponse, update: LevelUpdate): boolean =>
    client.write(`data: ${JSON.stringify(update)}\n\n`);
  live?.onUpdate((update) => clients.forEach((client) => send(client, update)));

  const server = createServer(({ method, url = '', headers }, response) => {
    const path = url.slice(1).split('?')[0] || 'index.html';
    const body = path === LEVEL_PATH ? live?.zip : app.get(path);
    const begin = (status: number, type = 'text/plain'): ServerResponse =>
      response.writeHead(status, { ...HEADERS, 'content-type': type });
    if (!OWN_HOST.test(headers.host ?? '')) begin(403).end('Open this page as 127.0.0.1 or localhost.');
    else if (method !== 'GET' && method !== 'HEAD') begin(405).end();
    else if (body) begin(200, lookup(path) ?? 'application/octet-stream').end(body);
    else if (path === UPDATES_PATH && live) {
      clients.add(begin(200, 'text/event-stream').on('close', () => clients.delete(response)));
      send(response, live.update);
    } else begin(404).end('Not found');
  });
  await listen(server, port ?? DEFAULT_PORT, port === undefined);
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
