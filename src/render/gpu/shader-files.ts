import { builtInShaders } from './built-in-shaders.ts';

/** Shader sources by file name, such as `trace.glsl` or `shortcuts/prepass.glsl`. */
export type ShaderFiles = Readonly<Record<string, string>>;

/** Under the dev server, the window gets this event with the new files whenever one is saved. */
export const SHADERS_EDITED = 'twinray:shaders-edited';

type Holder = { files?: ShaderFiles };

// The dev server runs this module anew for each save. Every run must export the same holder, or a module that is
// loaded later would hold another one, with files that nobody has checked.
const kept = import.meta.hot?.data as { holder?: Holder } | undefined;

/** The files of every GPU renderer that was given none. Renderers follow a change from their next frame. */
export const defaultShaders: Holder = kept?.holder ?? {};

/** They are read on first use, since only Vite can import them, and Node needs none. */
export function currentShaders(): ShaderFiles {
  return (defaultShaders.files ??= builtInShaders());
}

if (import.meta.hot && kept) {
  if (kept.holder) dispatchEvent(new CustomEvent(SHADERS_EDITED, { detail: builtInShaders() }));
  kept.holder = defaultShaders;
  // Before any save, so that a later run of this module never supplies them unchecked.
  currentShaders();
  import.meta.hot.accept();
}
