/** Shader sources by file name, such as `walk.glsl`. */
export type ShaderFiles = Readonly<Record<string, string>>;

/** Under the dev server, the window gets this event with the new files whenever one is saved. */
export const SHADERS_EDITED = 'twinray:shaders-edited';

function builtInShaders(): ShaderFiles {
  const modules = import.meta.glob<string>('../../shaders/*.glsl', { eager: true, import: 'default' });
  return Object.fromEntries(
    Object.entries(modules).map(([path, source]) => [path.replace(/.*\//, ''), source]),
  );
}

/** The files of every GPU renderer that was given none. Renderers follow a change from their next frame. */
export const defaultShaders: { files: ShaderFiles } = { files: /* @__PURE__ */ builtInShaders() };

if (import.meta.hot) {
  import.meta.hot.accept((edited) => {
    const detail = (edited?.defaultShaders as typeof defaultShaders | undefined)?.files;
    if (detail) dispatchEvent(new CustomEvent(SHADERS_EDITED, { detail }));
  });
}
