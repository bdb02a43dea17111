import { constantsFile } from './constants-file.ts';

/** The files in shaders/, by name. The library has them minified instead: see scripts/minify-shaders.ts. */
export function builtInShaders(): Record<string, string> {
  const modules = import.meta.glob<string>('../../../shaders/**/*.glsl', {
    eager: true,
    import: 'default',
  });
  const named = Object.entries(modules).map(
    ([path, source]) => [path.replace(/.*shaders\//, ''), source] as const,
  );
  return { ...constantsFile(), ...Object.fromEntries(named) };
}
