// Which shader the GPU runs, and whether that is the one on disk. Every verdict on the GPU says so.

export interface ShaderState {
  /** Short hashes of the files that run and of those last saved. A built app has neither. */
  readonly running?: string;
  readonly saved?: string;
  /** The state of the saved files. */
  readonly status: 'compiling' | 'compiled' | 'broken';
  /** The compiler's messages. */
  readonly fault?: string;
}

const changes = new EventTarget();
// Under the dev server, nothing is known of the files until they have been compiled.
let state: ShaderState = { status: import.meta.hot ? 'compiling' : 'compiled' };

export const shaderState = (): ShaderState => state;

export function setShaderState(next: ShaderState): void {
  state = next;
  changes.dispatchEvent(new Event('change'));
}

export function onShaderState(listener: () => void, options?: AddEventListenerOptions): void {
  changes.addEventListener('change', listener, options);
}

/** Resolves once the saved files have compiled, or failed to. */
export async function compiledShaderState(): Promise<ShaderState> {
  while (state.status === 'compiling') await new Promise<void>((done) => onShaderState(done, { once: true }));
  return state;
}

/** Such as `shader 1a2b3c, as saved`. */
export function describeShader({ running, saved, status }: ShaderState = state): string {
  if (running === undefined)
    return status === 'compiled' ? 'the built-in shader' : 'a shader that is still compiling';
  if (status === 'compiled') return `shader ${running}, as saved`;
  const which = status === 'broken' ? 'does not compile' : 'is still compiling';
  return running === saved
    ? `shader ${running}, part of which ${which}`
    : `the earlier shader ${running}, and not the saved one, which ${which}`;
}
