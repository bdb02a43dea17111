import type { Bitmap } from '../../level/level.ts';

const SIDE = 64;
const CHECKER = 16;
const GLYPH_WIDTH = 3;
const GLYPH_HEIGHT = 5;
const ADVANCE = GLYPH_WIDTH + 1;
const LINE_HEIGHT = GLYPH_HEIGHT + 2;
const LINE_LENGTH = 15;
const MAX_LINES = 3;
const PURPLE = 0x8a2b8aff;
const PLUM = 0x3a143aff;
const WHITE = 0xffffffff;

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._- ?';
/** One octal digit for each row of a letter, top first. Its three bits are the pixels. */
const GLYPHS =
  '25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 65555 25552 65644 25573 ' +
  '65655 34216 72222 55557 55552 55775 55255 55222 71247 75557 26227 61247 61216 55711 74616 34757 71222 ' +
  '75757 75716 00002 00007 00700 00000 61202';

/** A purple checkerboard that says what went wrong with which file. */
export function placeholder(heading: string, path: string): Bitmap {
  const data = new Uint8Array(SIDE * SIDE * 4);
  const pixels = new DataView(data.buffer);
  const plot = (x: number, y: number, rgba: number): void => pixels.setUint32((y * SIDE + x) * 4, rgba);
  for (let y = 0; y < SIDE; y++) for (let x = 0; x < SIDE; x++) plot(x, y, (x ^ y) & CHECKER ? PLUM : PURPLE);

  const name = (path.split(/[\\/]/).at(-1) ?? '').toUpperCase().slice(-LINE_LENGTH * MAX_LINES);
  const lines = [heading.toUpperCase(), ...(name.match(new RegExp(`.{1,${LINE_LENGTH}}`, 'g')) ?? [])];
  const glyphs = GLYPHS.split(' ');
  lines.forEach((line, row) => {
    const top = ((SIDE - lines.length * LINE_HEIGHT) >> 1) + row * LINE_HEIGHT;
    for (let i = 0; i < line.length; i++) {
      const left = ((SIDE - line.length * ADVANCE) >> 1) + i * ADVANCE;
      // An unknown letter has index -1: the question mark at the end.
      const glyph = glyphs.at(LETTERS.indexOf(line[i])) as string;
      for (let y = 0; y < GLYPH_HEIGHT; y++)
        for (let x = 0; x < GLYPH_WIDTH; x++) if (Number(glyph[y]) & (4 >> x)) plot(left + x, top + y, WHITE);
    }
  });
  return { width: SIDE, height: SIDE, data };
}
