// What the tests of `export`, `play` and the package share.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { dirname, join, resolve } from 'node:path';
import { decode, encode } from 'fast-png';
import { lookup } from 'mrmime';
import { afterEach, expect, onTestFinished } from 'vitest';
import { useBrowser } from './browser.ts';

export async function writeFiles(folder, files) {
  for (const [path, contents] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), contents);
  }
}

export function pngOf(color, width = 4, height = 4) {
  const data = Buffer.alloc(width * height * 4, `${color.slice(1)}ff`, 'hex');
  return encode({ width, height, data });
}

/** A short silence. */
export function wavOf() {
  const head =
    '52494646 44030000 57415645 666d7420 10000000 01000100 401f0000 401f0000 01000800 64617461 20030000';
  return Buffer.concat([Buffer.from(head.replaceAll(' ', ''), 'hex'), Buffer.alloc(800, 128)]);
}

/** An unshaded corridor, seen along its length. */
export const corridor = (wall, more = {}) =>
  JSON.stringify({
    map: ['#######', '#.....#', '#######'],
    legend: { '#': { wall }, '.': {} },
    start: { x: 1.5, y: 1.5, angle: 0 },
    shading: 0,
    ...more,
  });

/** A plain static host, until the test ends. */
export async function host(folder) {
  const server = createServer(({ url }, response) => {
    const path = decodeURIComponent(new URL(url, 'http://host').pathname).replace(/\/$/, '/index.html');
    readFile(join(folder, path)).then(
      (bytes) => response.setHeader('content-type', lookup(path) ?? '').end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Runs a Node program until the test ends, and waits for the URL that it prints. */
export async function startServer(args, cwd) {
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, NO_COLOR: '1', NODE_ENV: '' } });
  onTestFinished(() => void child.kill());
  const server = { url: '', output: '' };
  await new Promise((ready, fail) => {
    child.on('close', () => fail(new Error(server.output)));
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => {
        server.url = (server.output += text).match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0];
        if (server.url) ready();
      });
  });
  return server;
}

export const startPlay = (args, cwd, cli = resolve('dist/node/cli.js')) =>
  startServer([cli, 'play', ...args, '--port', '0'], cwd);

/** Waits until a game shows a picture. */
export async function expectPicture(page, canvas = '[role=application] canvas') {
  await page.waitForSelector(canvas);
  const colors = async () => new Set(decode(await page.screenshot()).data).size;
  await expect.poll(colors, { timeout: 60_000 }).toBeGreaterThan(100);
}

/** Returns `open`, which gives a page and the URLs that it has asked for. A page that throws fails its test. */
export function usePages() {
  const newPage = useBrowser({ networkEnabled: true });
  const opened = [];
  afterEach(() => expect(opened.splice(0).flatMap(({ errors }) => errors)).toEqual([]));
  return async function open(url) {
    const page = await newPage();
    const visit = { page, errors: [], requests: [], warnings: [] };
    opened.push(visit);
    page.on('pageerror', (error) => visit.errors.push(error));
    page.on(
      'request',
      (request) => /^(data|blob):/.test(request.url()) || visit.requests.push(request.url()),
    );
    page.on('console', (message) => /cannot/i.test(message.text()) && visit.warnings.push(message.text()));
    await page.setViewport({ width: 320, height: 200 });
    await page.goto(String(url));
    return visit;
  };
}
