import { X11_COLORS } from './x11-colors.ts';

/** The keys of a colour line, best first: colour, grey, 4-level grey and mono. `s` only names the colour. */
const CONTEXTS = ['c', 'g', 'g4', 'm'];
const SYMBOL = 's';

let hexByName: Map<string, string> | undefined;

/** The colour in the part of a colour line after its key, such as `s sky c light blue`. */
export function colorText(definition: string): string | undefined {
  const values = new Map<string, string[]>();
  let words: string[] | undefined;
  for (const word of definition.trim().split(/\s+/)) {
    const isContext = CONTEXTS.includes(word) || word === SYMBOL;
    // The word after a context is a value, even if it is spelt like a context.
    if (isContext && words?.length !== 0) values.set(word, (words = []));
    else words?.push(word);
  }
  return CONTEXTS.map((context) => values.get(context)?.join(' ')).find(Boolean);
}

/** `0xRRGGBBAA` for `None`, an X11 name, or `#` and hex digits. */
export function parseXpmColor(text: string): number | undefined {
  const name = text.toLowerCase().replaceAll(' ', '').replace('grey', 'gray');
  if (name === 'none') return 0;
  hexByName ??= new Map(
    X11_COLORS.trim()
      .split(/\s+/)
      .map((entry) => entry.split('#') as [string, string]),
  );
  const hex = /^#[0-9a-f]+$/.test(name) ? name.slice(1) : hexByName.get(name);
  // Eight digits are not in the standard. MiniLibX reads them as AARRGGBB.
  if (hex?.length === 8) return parseInt(hex.slice(2) + hex.slice(0, 2), 16);
  if (!hex || hex.length % 3 !== 0 || hex.length > 12) return undefined;
  const digits = hex.length / 3;
  const topByte = (channel: number): string =>
    hex
      .slice(channel * digits, (channel + 1) * digits)
      .repeat(2)
      .slice(0, 2);
  return parseInt(`${topByte(0)}${topByte(1)}${topByte(2)}ff`, 16);
}
