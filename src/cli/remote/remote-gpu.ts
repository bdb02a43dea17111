// Lets Node run the shaders: starts a browser, and trades tables and pixels with it over loopback.

import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { ShaderError } from '../../render/gpu/shader-error.ts';
import type { ShaderFiles } from '../../render/gpu/shader-files.ts';
import { wordsOf } from '../../render/backend.ts';
import type { Gpu } from '../../validation/gpu.ts';
import { createSerialQueue } from '../../formats/load/serial-queue.ts';
import { throwNoWebGl, launchBrowser } from '../browser.ts';
import type { GlStack } from '../gl-stacks.ts';
import type { ArrayStub, GpuPage } from './gpu-page.ts';
import { inPackage } from '../package-root.ts';

declare const gpuPage: GpuPage;

export interface RemoteGpu extends Gpu {
  /** Runs other shaders from now on, in the same browser. */
  useShaders(shaders: ShaderFiles): Promise<void>;
}

export async function openRemoteGpu(shaders: ShaderFiles, stack?: GlStack): Promise<RemoteGpu> {
  const script = await readFile(inPackage('dist', 'gpu-page.js'), 'utf8');
  const browser = await launchBrowser(stack);
  // Other users of this machine can reach the port, but cannot guess the folder.
  const folder = `/${randomUUID()}/`;
  let served = new Map<string, ArrayBufferView>();
  let pixels: Uint8Array;
  const server = createServer((request, response) => {
    const name = request.url?.startsWith(folder) ? request.url.slice(folder.length) : undefined;
    const arrays = name?.split(',').map((key) => served.get(key));
    response.setHeader('cache-control', 'no-store');
    if (name === '') response.setHeader('content-type', 'text/html').end('<!doctype html>');
    else if (arrays?.every((array) => array !== undefined))
      response.end(
        Buffer.concat(
          arrays.map((array) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength)),
        ),
      );
    else if (name === 'pixels')
      buffer(request).then(
        (body) => ((pixels = body), response.end()),
        () => response.destroy(),
      );
    else response.writeHead(404).end();
  });
  const dispose = async (): Promise<void> => {
    server.close().closeAllConnections();
    await browser.close();
  };

  let revision: number | undefined;
  let ids = new WeakMap<ArrayBufferView, number>();
  let lastId = 0;
  const stubOf = (array: Int16Array | Int32Array): ArrayStub => {
    if (!ids.has(array)) ids.set(array, ++lastId);
    const { BYTES_PER_ELEMENT: bytesPerElement, byteLength } = array;
    return { arrayId: ids.get(array) as number, bytesPerElement, byteLength };
  };

  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}${folder}`);
    await page.addScriptTag({ content: script });
    const open = (files: ShaderFiles): Promise<string> =>
      page.evaluate((sources) => gpuPage.open(sources), files);
    const name = await open(shaders).catch(throwNoWebGl);
    // The server holds one frame at a time, so calls take turns.
    const enqueue = createSerialQueue();
    const read: Gpu['read'] = async (frame, prepass, layer, effects = []) => {
      // Tables are sent whole, never as patches, so after an edit all of them are sent again.
      if (frame.revision !== revision) ids = new WeakMap();
      revision = frame.revision;
      const entries = Object.entries(frame).filter(
        ([, value]) => typeof value !== 'object' || ArrayBuffer.isView(value),
      );
      served = new Map(
        entries.filter(([, value]) => ArrayBuffer.isView(value)) as [string, ArrayBufferView][],
      );
      const plain = Object.fromEntries(
        entries.map(([key, value]) => [key, served.has(key) ? stubOf(value as Int32Array) : value]),
      );
      const passes = effects.map((effect) => ({ ...effect, run: undefined }));
      await page
        .evaluate((...args) => gpuPage.read(...args), plain, prepass, layer ?? null, passes)
        .catch(rethrow);
      return wordsOf(pixels);
    };
    return {
      name,
      read: (...args) => enqueue(() => read(...args)),
      useShaders: async (files) => void (await open(files)),
      dispose,
    };
  } catch (error) {
    await dispose();
    throw error;
  }
}

/** Errors lose their class on the way out of the page. */
function rethrow(error: Error): never {
  throw /\.glsl:/.test(error.message) ? new ShaderError(error.message.replace(/^ShaderError: /, '')) : error;
}
