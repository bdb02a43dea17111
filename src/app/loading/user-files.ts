// All that the user has opened in this visit. It only grows, and any level may take files from any of it.

import type { Drop } from '../../formats/files/dropped-files.ts';
import type { Roles } from '../../formats/legend.ts';

/** The files of one drop, or a link. */
export interface Source {
  readonly files: Drop | string;
  /** Later drops that supplied or updated its levels' images, the latest first. Their files replace its own. */
  readonly patches: Source[];
  /** Its files that could not be decoded. A patch replaces these even among others of the same name. */
  readonly unreadable: Set<string>;
}

export interface OwnLevel {
  readonly source: Source;
  /** As messages name it. */
  readonly file: string;
}

/** Where a level's files are looked for, in order. */
export interface SearchPath<Files = Drop | string> {
  readonly own: Files;
  readonly patches: readonly Files[];
  readonly others: readonly Files[];
  readonly unreadable: readonly string[];
}

export const sourceOf = (files: Drop | string): Source => ({ files, patches: [], unreadable: new Set() });

export class UserFiles {
  /** The oldest first. */
  #sources: Source[] = [];
  #paths = new Map<Source, readonly string[]>();
  #levels = new Map<string, OwnLevel>();
  #roles = new Map<string, Roles>();

  /** What the user chose in a level's legend. It holds for new versions of the file too. */
  rolesOf(file: string): Roles {
    return this.#roles.get(file) ?? {};
  }

  setRoles(file: string, roles: Roles): void {
    this.#roles.set(file, roles);
  }

  get levels(): OwnLevel[] {
    return [...this.#levels.values()];
  }

  /** A level replaces one of the same path, and a source replaces one whose every path it has. */
  add(source: Source, paths: readonly string[], levels: readonly string[]): void {
    for (const file of levels) this.#levels.set(file, { source, file });
    const all = new Set(paths);
    const isReplaced = (old: Source): boolean =>
      !this.levels.some((level) => level.source === old) &&
      Boolean(this.#paths.get(old)?.every((path) => all.has(path)));
    this.#sources = [...this.#sources.filter((old) => !isReplaced(old)), source];
    this.#paths.set(source, paths);
  }

  /** What came before a source goes ahead of what came after, so that later drops leave its levels as they are. */
  searchPath(source: Source): SearchPath {
    const at = this.#sources.includes(source) ? this.#sources.indexOf(source) : this.#sources.length;
    const others = [...this.#sources.slice(0, at).reverse(), ...this.#sources.slice(at + 1)];
    return {
      own: source.files,
      patches: source.patches.map(({ files }) => files),
      others: others.flatMap((other) => (source.patches.includes(other) ? [] : [other.files])),
      unreadable: [...source.unreadable],
    };
  }
}
