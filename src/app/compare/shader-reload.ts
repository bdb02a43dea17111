// Under the dev server, takes each saved shader that compiles, and shows the faults of one that does not.

import { closeContext, openContext } from '../../render/gpu/context.ts';
import { createPrograms, EVERY_BRANCH } from '../../render/gpu/programs.ts';
import { defaultShaders, SHADERS_EDITED, type ShaderFiles } from '../../render/gpu/shader-files.ts';
import type { App } from '../app.ts';
import { element } from '../dom.ts';
import { breathe, NO_WEBGL2 } from './page-gpu.ts';

/** Any branch may be the next that a frame needs, so all must compile before a renderer sees the files. */
async function compileBranches(files: ShaderFiles, signal: AbortSignal): Promise<void> {
  const gl = openContext();
  if (!gl) throw new Error(NO_WEBGL2);
  try {
    const programs = createPrograms(gl, files);
    for (const variant of EVERY_BRANCH) {
      programs.compile([variant]);
      await breathe();
      signal.throwIfAborted();
    }
  } finally {
    closeContext(gl);
  }
}

export function followShaderEdits(app: App, onReload: () => void): void {
  const message = element('p');
  const fault = element(
    'div',
    { id: 'shader-fault', className: 'toast panel error', role: 'alert' },
    message,
  );
  let latest: AbortController | undefined;

  async function reload(files: ShaderFiles): Promise<void> {
    latest?.abort();
    const { signal } = (latest = new AbortController());
    try {
      await compileBranches(files, signal);
    } catch (error) {
      if (signal.aborted) return;
      message.textContent = `${(error as Error).message}\nThe last good shader keeps running.`;
      document.getElementById('toasts')?.prepend(fault);
      return;
    }
    fault.remove();
    defaultShaders.files = files;
    app.redraw();
    onReload();
    app.toast(
      app.path === 'gpu' ? 'Shaders reloaded.' : 'Shaders reloaded. The game itself is on the CPU path.',
    );
  }

  window.addEventListener(SHADERS_EDITED, (event) => void reload((event as CustomEvent<ShaderFiles>).detail));
}
