// Under the dev server, hot-reloads each saved shader that compiles, and shows the errors of one that does not.

import CRC32 from 'crc-32';
import * as v from 'valibot';
import { closeContext, openContext } from '../../render/gpu/context.ts';
import { createPrograms } from '../../render/gpu/programs.ts';
import {
  currentShaders,
  defaultShaders,
  SHADERS_EDITED,
  type ShaderFiles,
} from '../../render/gpu/shader-files.ts';
import { EVERY_BRANCH } from '../../render/gpu/variants.ts';
import type { App } from '../app.ts';
import { byId, element, nextTask } from '../dom.ts';
import { remember } from '../storage.ts';
import { NO_WEBGL2 } from './page-gpu.ts';
import { describeShader, setShaderState } from './shader-state.ts';

/** Any branch may be the next that a frame needs, so all must compile before a renderer sees the files. */
async function compileBranches(files: ShaderFiles, signal: AbortSignal): Promise<void> {
  const gl = openContext();
  if (!gl) throw new Error(NO_WEBGL2);
  try {
    const programs = createPrograms(gl, files);
    for (const variant of EVERY_BRANCH) {
      programs.get(variant);
      await nextTask();
      signal.throwIfAborted();
    }
  } finally {
    closeContext(gl);
  }
}

const hashOf = (files: ShaderFiles): string =>
  (CRC32.str(JSON.stringify(files)) >>> 0).toString(16).padStart(8, '0');

/** Checks the files that the page began with, and each save. A compile error shows until a save fixes it. */
export function followShaderEdits(app: App, onReload: () => void): void {
  const banner = element('p', { id: 'shader-fault', className: 'panel', role: 'alert' });
  // Files that have compiled here need not hold up every later start.
  const lastCompiled = remember('soundShader', v.string(), '');
  let running = hashOf(currentShaders());
  let latest: AbortController | undefined;

  /** The compiler's messages, if it rejects the files. Without WebGL2 there are none. */
  async function compileError(files: ShaderFiles, signal: AbortSignal): Promise<string | undefined> {
    try {
      if (lastCompiled.get() !== hashOf(files)) await compileBranches(files, signal);
      lastCompiled.set(hashOf(files));
    } catch (error) {
      if ((error as Error).name === 'ShaderError') return (error as Error).message;
    }
    return undefined;
  }

  async function follow(files: ShaderFiles): Promise<void> {
    latest?.abort();
    const { signal } = (latest = new AbortController());
    const saved = hashOf(files);
    const wasBroken = banner.isConnected;
    setShaderState({ running, saved, status: 'compiling' });
    const fault = await compileError(files, signal);
    if (signal.aborted) return;
    if (fault !== undefined) {
      setShaderState({ running, saved, status: 'broken', fault });
      banner.textContent = `${fault}\nThe GPU runs ${describeShader()}.`;
      return byId('toasts').prepend(banner);
    }
    banner.remove();
    const hasChanged = wasBroken || running !== saved;
    [defaultShaders.files, running] = [files, saved];
    app.redraw();
    onReload();
    setShaderState({ running, saved, status: 'compiled' });
    if (hasChanged)
      app.toast(`Shaders reloaded.${app.path === 'gpu' ? '' : ' The game itself is on the CPU path.'}`);
  }

  window.addEventListener(SHADERS_EDITED, (event) => void follow((event as CustomEvent<ShaderFiles>).detail));
  void follow(currentShaders());
}
