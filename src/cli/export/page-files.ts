// Finds the files that a page and its style sheets name: in what Vite has built, if it ran, and then in the game's site.

import { readdirSync, readFileSync } from 'node:fs';
import { join, normalize, relative, resolve } from 'pathe';
import { pathOf } from '../../formats/files/site-files.ts';
import { siteUrl } from '../../export/page.ts';
import { isFile, isPage, type GameSite } from './game-site.ts';
import { dataUrl, type ModuleScan } from './scan-modules.ts';

export const isRemote = (address: string): boolean => /^(https?:)?\/\//i.test(address);
/** Whether an address needs no file: it holds its data, or points within the page. */
export const isSelfContained = (address: string): boolean => /^(data:|blob:|about:|#|$)/i.test(address);

export class PageFiles {
  readonly warnings: string[] = [];
  readonly scan: ModuleScan;
  /** The folder of the page that is being packed. */
  readonly home: string;
  readonly #used = new Set<string>();
  readonly #site: GameSite;
  readonly #built?: string;

  constructor(site: GameSite, scan: ModuleScan, built?: { readonly folder: string; readonly home: string }) {
    this.scan = scan;
    this.home = built?.home ?? site.home;
    this.#site = site;
    this.#built = built?.folder;
  }

  /** Returns whether the file is the game's own. What Vite built was noted as Vite read it. */
  note(file: string): boolean {
    this.#used.add(file);
    return !this.#isBuilt(file) && this.scan.note(file);
  }

  /** The file for an address that is written in a file of `folder`. */
  find(address: string, folder: string): string | undefined {
    const site = this.#site;
    const written = pathOf(new URL(address, siteUrl('/')));
    const beside = address.startsWith('/')
      ? undefined
      : resolve(folder, decodeURI(address.replace(/[?#].*/, '')));
    const built = this.#built && (beside ?? join(this.#built, written));
    if (built && this.#isBuilt(built) && isFile(built)) return built;
    const original = beside && this.#isBuilt(beside) ? join(site.home, relative(this.home, beside)) : beside;
    const path = original ? site.pathOf(original) : written;
    return [site.fileOf(path)].find((file) => !path.startsWith('/../') && isFile(file));
  }

  /** Throws unless the address can be packed. */
  require(address: string, folder: string): string {
    if (isRemote(address))
      throw new Error(`"${address}" is on the network; put a copy in the game's project`);
    const file = this.find(address, folder);
    if (!file) throw new Error(`"${address}" was not found, which a page or a style sheet names`);
    this.note(file);
    return file;
  }

  /** An address that holds the file itself. */
  inline(address: string, folder: string): string {
    if (isSelfContained(address)) return address;
    const file = this.require(address, folder);
    return dataUrl(file, readFileSync(file)) + (/#.*/.exec(address)?.[0] ?? '');
  }

  /** Throws if Vite built a file that nothing has taken in, since the page would ask for it. */
  checkAllUsed(): void {
    const built = this.#built;
    const names = built ? readdirSync(built, { recursive: true, encoding: 'utf8' }) : [];
    const left = names.find(
      (name) => !isPage(name) && isFile(join(built!, name)) && !this.#used.has(join(built!, name)),
    );
    if (left)
      throw new Error(
        `Vite built ${normalize(left)} as a file of its own, which cannot be packed; import it with ?inline, or a worker with ?worker&inline`,
      );
  }

  #isBuilt(file: string): boolean {
    return this.#built !== undefined && file.startsWith(join(this.#built, '/'));
  }
}
