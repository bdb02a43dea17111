// The first thing that an exported page runs.

export interface Payload {
  readonly script: string;
  /** The URL that relative paths start from. */
  readonly base: string;
  readonly files: readonly (readonly [path: string, type: string, base64: string])[];
}

/**
 * Serves the embedded files to `fetch`, images and media elements, and then starts the script.
 * It is written into the page as text, so it may use nothing from outside itself but the browser's globals.
 */
export function boot({ script, base, files }: Payload): void {
  const blobs = new Map<string, Blob>();
  for (const [path, type, base64] of files) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    blobs.set(path, new Blob([bytes], { type }));
  }

  /** `null` is a file that the site lacks, and `undefined` an address outside it. */
  function fileAt(address: string | URL): Blob | null | undefined {
    const { origin, pathname } = new URL(address, base);
    if (origin !== new URL(base).origin) return undefined;
    return blobs.get(pathname.replace(/(%[\da-f]{2})+/gi, decodeURIComponent)) ?? null;
  }

  // The level loader finds neighbouring files from here. A <base> element would also redirect the game's links.
  Object.defineProperty(document, 'baseURI', { value: base });

  const fetchOutside = fetch;
  window.fetch = async (input, options) => {
    const file = fileAt(input instanceof Request ? input.url : input);
    if (file === undefined) return fetchOutside(input, options);
    return new Response(file, file ? {} : { status: 404, statusText: 'Not in the exported file' });
  };

  const urls = new Map<Blob, string>();
  function urlOf(address: string): string {
    const file = address ? fileAt(address) : undefined;
    if (!file) return file === null ? 'data:,' : address;
    if (!urls.has(file)) urls.set(file, URL.createObjectURL(file));
    return urls.get(file) as string;
  }
  for (const { prototype } of [HTMLImageElement, HTMLMediaElement, HTMLSourceElement]) {
    prototype.setAttribute = function (this: Element, name, value) {
      Element.prototype.setAttribute.call(this, name, name === 'src' ? urlOf(value) : value);
    };
    Object.defineProperty(prototype, 'src', {
      set(this: Element, address: string) {
        this.setAttribute('src', address);
      },
    });
  }
  window.Audio = new Proxy(Audio, {
    construct: (Plain, [address]: [string]) => new Plain(urlOf(address)),
  });

  // A game that fails to start would otherwise leave a black page.
  addEventListener('error', ({ message }) => {
    if (!document.querySelector('canvas')) document.body.append(message);
  });
  document.head.append(Object.assign(document.createElement('script'), { type: 'module', text: script }));
}
