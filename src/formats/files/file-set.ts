/**
 * The files that came with a level: a drop, a site or a disk. Paths are absolute within the set and use `/`.
 * A loader reads through nothing else, so a level cannot reach outside its set.
 */
export interface FileSet {
  /** The files that the user gave. Empty where they cannot be listed, as on a site. */
  readonly listed: readonly string[];
  /** For a site: the origin of the URLs that belong to the set. */
  readonly origin?: string;
  /** The file's bytes, or `undefined` if there is no such file. Throws a `LevelError` if it cannot be read. */
  read(path: string, signal?: AbortSignal): Promise<Uint8Array | undefined>;
  /** For a disk: the path of the file that has this path in another letter case, if there is one. */
  matchCase?(path: string): Promise<string | undefined>;
  /** The path as the user knows it, for messages. */
  label(path: string): string;
}

/** A set of files and where to start in it: at a file that the user named, or else at the best level listed. */
export interface OpenedSource {
  readonly files: FileSet;
  readonly entry?: string;
  /** What the user called the folder, for messages. */
  readonly folder?: string;
}

export const NO_FILES: FileSet = {
  listed: [],
  read: () => Promise.resolve(undefined),
  label: (path) => path,
};

/** Two sets as one. Where both have a file, that of `upper` is read. */
export function overlay(lower: FileSet, upper: FileSet): FileSet {
  const own = new Set(upper.listed);
  const setOf = (path: string): FileSet => (own.has(path) ? upper : lower);
  return {
    ...lower,
    listed: [...new Set([...lower.listed, ...own])],
    read: (path, signal) => setOf(path).read(path, signal),
    label: (path) => setOf(path).label(path),
  };
}

/** Systems differ on letter case, and on how they spell an accent. */
export const foldCase = (path: string): string => path.normalize().toLowerCase();

/** Hidden files and installed packages hold no levels, and can outnumber everything else. */
export const isIgnored = (name: string): boolean =>
  name.startsWith('.') || name === 'node_modules' || name === '__MACOSX';

/** What differs between the browser and Node. */
export interface Platform {
  open(location: string | URL, signal?: AbortSignal): Promise<OpenedSource>;
  /** Where the texture paths of a level object start from. */
  home(): { files: FileSet; folder: string };
}
