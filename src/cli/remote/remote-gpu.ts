// Lets Node run the shaders: starts a browser, and trades tables and pixels with it over a WebSocket on loopback.
// An HTTP request, or a call through the browser's driver, would cost more than drawing a small frame.

import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import { MAX_FRAME_SIDE } from '../../core/constants.ts';
import { ShaderError } from '../../render/gpu/shader-error.ts';
import type { ShaderFiles } from '../../render/gpu/shader-files.ts';
import type { FrameTables } from '../../render/tables/frame.ts';
import type { Gpu } from '../../validation/gpu.ts';
import { createSerialQueue } from '../../formats/load/serial-queue.ts';
import { throwNoWebGl, launchBrowser, SOFTWARE_COMPOSITING } from '../browser.ts';
import type { GlStack } from '../gl-stacks.ts';
import type { DrawRequest, GpuPage } from './gpu-page.ts';
import { inPackage } from '../package-root.ts';

declare const gpuPage: GpuPage;

export interface RemoteGpu extends Gpu {
  /** Runs other shaders from now on, in the same browser. */
  useShaders(shaders: ShaderFiles): Promise<void>;
}

export async function openRemoteGpu(shaders: ShaderFiles, stack?: GlStack): Promise<RemoteGpu> {
  const script = await readFile(inPackage('dist', 'gpu-page.js'), 'utf8');
  const browser = await launchBrowser(stack, [SOFTWARE_COMPOSITING]);
  // Other users of this machine can reach the port, but cannot guess the path.
  const path = `/${randomUUID()}`;
  const server = createServer((_, response) =>
    response.setHeader('content-type', 'text/html').end('<!doctype html>'),
  );
  const sockets = new WebSocketServer({ server, path, maxPayload: 4 * MAX_FRAME_SIDE ** 2 });
  const dispose = async (): Promise<void> => {
    server.close().closeAllConnections();
    await browser.close();
  };

  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    const page = await browser.newPage();
    await page.goto(`http://${host}`);
    await page.addScriptTag({ content: script });
    const open = (files: ShaderFiles): Promise<string> =>
      page.evaluate((sources) => gpuPage.open(sources), files);
    const name = await open(shaders).catch(throwNoWebGl);
    await page.evaluate((url) => gpuPage.connect(url), `ws://${host}${path}`);
    const [socket] = sockets.clients;
    return { name, read: readerOn(socket), useShaders: async (files) => void (await open(files)), dispose };
  } catch (error) {
    await dispose();
    throw error;
  }
}

function readerOn(socket: WebSocket): Gpu['read'] {
  socket.binaryType = 'arraybuffer';
  const closed = new AbortController();
  for (const event of ['close', 'error']) socket.on(event, () => closed.abort());
  /** The frame whose arrays the page holds. */
  let last: FrameTables | undefined;

  const read: Gpu['read'] = async (frame, prepass, layer, effects = []) => {
    const entries = Object.entries(frame) as [keyof FrameTables, unknown][];
    // Tables are sent whole, never as patches, so after an edit all of them are sent again.
    const held = frame.revision === last?.revision ? last : undefined;
    const arrays = entries.filter(([key, value]) => ArrayBuffer.isView(value) && value !== held?.[key]) as [
      string,
      Int16Array | Int32Array,
    ][];
    last = { ...frame };
    const request: DrawRequest = {
      fields: Object.fromEntries(entries.filter(([, value]) => typeof value !== 'object')),
      arrays: arrays.map(([key, array]) => [key, array.BYTES_PER_ELEMENT]),
      prepass,
      layer,
      effects,
    };
    for (const [, array] of arrays) socket.send(array);
    socket.send(JSON.stringify(request));
    const [answer, isBinary] = (await once(socket, 'message', { signal: closed.signal }).catch((cause) => {
      throw new Error('The browser closed before it had drawn the frame', { cause });
    })) as [ArrayBuffer, true] | [Buffer, false];
    if (isBinary) return new Int32Array(answer);
    const message = answer.toString();
    throw /\.glsl:/.test(message) ? new ShaderError(message) : new Error(message);
  };
  // An answer does not say which request it is for.
  const enqueue = createSerialQueue();
  return (...args) => enqueue(() => read(...args));
}
