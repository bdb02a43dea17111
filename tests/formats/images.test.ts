import fc from 'fast-check';
import { encode } from 'jpeg-js';
import { describe, expect, test } from 'vitest';
import { createTexelBudget } from '../../src/formats/limits.ts';
import { placeholder } from '../../src/formats/images/placeholder.ts';
import { decode, dot, jpeg, pixels, png, xpm } from './support.ts';

describe('XPM', () => {
  test.each([
    ['#f80', 'ff8800ff'],
    ['#12AB34', '12ab34ff'],
    ['#123456789', '124578ff'],
    ['#12ff340056aa', '123456ff'],
    ['#80102030', '10203080'],
    ['None s mask', '00000000'],
    ['Light Slate GREY m white', '778899ff'],
    ['gray', 'bebebeff'],
    ['gray40', '666666ff'],
  ])('%s', async (color, rgba) => expect(pixels(await decode(dot(color), 'a.xpm'))).toEqual([rgba]));

  test('prefers colour to grey and mono, in any order', async () => {
    const text = xpm('2 1 2 1 0 0 XPMEXT', 'a\ts c m white\tc red', 'b m black g4 gray40', 'ab', 'XPMENDEXT');
    expect(pixels(await decode(text, 'a.xpm'))).toEqual(['ff0000ff', '666666ff']);
  });

  test('keys are any characters, of any width', async () => {
    const unit = fc.constantFrom(...' /*\\c#,');
    const keyLists = fc
      .integer({ min: 1, max: 8 })
      .chain((n) =>
        fc.uniqueArray(fc.string({ unit, minLength: n, maxLength: n }), { minLength: 1, maxLength: 7 }),
      );
    const property = fc.asyncProperty(keyLists, async (keys) => {
      const header = `${keys.length} 1 ${keys.length} ${keys[0].length}`;
      const text = xpm(header, ...keys.map((key, i) => `${key} c #00000${i}`), keys.join(''));
      const image = await decode(`/* "not this" */ // "nor this"\r\n${text}`, 'a.xpm');
      expect(pixels(image)).toEqual(keys.map((_, i) => `00000${i}ff`));
    });
    await fc.assert(property, { seed: 1 });
  });

  test.each([
    ['two words', 'a.xpm: this is not an XPM'],
    [xpm('1 1'), 'a.xpm:3:2: expected "width height'],
    [dot('reddish'), 'a.xpm:4:6: "reddish" is not a colour'],
    [xpm('2 1 1 1', '. c red', '.x'), 'a.xpm:5:3: no colour has the key "x"'],
    [xpm('2 1 1 1', '. c red', '.'), 'row 1 has 1 characters; expected 2'],
    [xpm('1 2 1 1', '. c red', '.'), 'ends after 1 of its 2 rows'],
    [xpm('1 1 1 1', '. c red', 'x c blue', '.'), 'counts 1 colours, but more follow'],
    [xpm('99999 99999 1 1'), 'the limit is 4096'],
  ])('fault %#', (text, message) => expect(decode(text, 'a.xpm')).rejects.toThrow(message));
});

describe('PNG', () => {
  const PLTE = [1, 2, 3, 4, 5, 6];
  const [BLACK, WHITE, FIRST, SECOND] = ['000000ff', 'ffffffff', '010203ff', '040506ff'];

  // Each picture is one pixel wide and two high, so that rows below 8 bits are padded.
  test.each([
    [0, 1, [0, 0x80, 0, 0], {}, [WHITE, BLACK]],
    [0, 2, [0, 0x40, 0, 0xc0], {}, ['555555ff', WHITE]],
    [0, 4, [0, 0x30, 0, 0xf0], { tRNS: [0, 3] }, ['33333300', WHITE]],
    [0, 8, [0, 7, 2, 1], {}, ['070707ff', '080808ff']],
    [0, 16, [0, 9, 9, 0, 9, 10], { tRNS: [9, 10] }, ['090909ff', '09090900']],
    [2, 8, [0, 4, 5, 6, 0, 1, 2, 3], { PLTE }, [SECOND, FIRST]],
    [2, 16, [0, 1, 1, 2, 2, 3, 3, 0, 255, 255, 255, 255, 255, 255], {}, [FIRST, WHITE]],
    [3, 1, [0, 0x80, 0, 0], { PLTE }, [SECOND, FIRST]],
    [3, 2, [0, 0x40, 0, 0], { PLTE }, [SECOND, FIRST]],
    [3, 4, [0, 0x10, 0, 0], { PLTE }, [SECOND, FIRST]],
    [3, 8, [0, 1, 0, 0], { PLTE, tRNS: [9] }, [SECOND, '01020309']],
    [4, 8, [0, 1, 2, 0, 3, 4], {}, ['01010102', '03030304']],
    [4, 16, [0, 1, 1, 2, 2, 0, 3, 3, 4, 4], {}, ['01010102', '03030304']],
    [6, 8, [0, 1, 2, 3, 4, 0, 5, 6, 7, 8], {}, ['01020304', '05060708']],
    [6, 16, [0, 1, 1, 2, 2, 3, 3, 4, 4, 2, 0, 0, 0, 0, 0, 0, 1, 1], {}, ['01020304', '01020305']],
  ])('colour type %i, depth %i', async (colorType, depth, rows, chunks, expected) => {
    const bytes = png({ width: 1, height: 2, colorType, depth, rows, chunks });
    expect(pixels(await decode(bytes, 'a.png'))).toEqual(expected);
  });

  test('several pixels to a byte, a colour key, interlacing, and the wrong extension', async () => {
    const packed = png({ width: 3, height: 1, depth: 2, rows: [0, 0b11_00_01_00] });
    expect(pixels(await decode(packed, 'a.xpm'))).toEqual([WHITE, BLACK, '555555ff']);
    const chunks = { tRNS: [0, 1, 0, 2, 0, 3] };
    const keyed = png({ width: 3, height: 1, colorType: 2, chunks, rows: [0, 1, 2, 3, 1, 2, 4, 0, 0, 0] });
    expect(pixels(await decode(keyed, 'a.png'))).toEqual(['01020300', '010204ff', BLACK]);
    const interlaced = png({ width: 2, height: 2, interlace: 1, rows: [0, 255, 0, 0, 0, 0, 255] });
    expect(pixels(await decode(interlaced, 'a.png'))).toEqual([WHITE, BLACK, BLACK, WHITE]);
  });

  test('an interlaced picture equals the plain one, at every type and depth', async () => {
    // Each pass: its first column and row, and its steps across and down.
    const ADAM7 = ['0088', '4088', '0448', '2044', '0224', '1022', '0112'].map((pass) =>
      [...pass].map(Number),
    );
    const kinds = [
      [0, 1, [1, 2, 4, 8, 16]],
      [2, 3, [8, 16]],
      [3, 1, [1, 2, 4, 8]],
      [4, 2, [8, 16]],
      [6, 4, [8, 16]],
    ];
    const side = fc.integer({ min: 1, max: 11 });
    const range = (from, to, step) =>
      Array.from({ length: Math.ceil((to - from) / step) }, (_, i) => from + i * step);
    for (const [colorType, channels, depths] of kinds) {
      for (const depth of depths) {
        const property = fc.asyncProperty(side, side, fc.nat(999), async (width, height, salt) => {
          const bitsOf = (x, y) =>
            range(0, depth * channels, 1).map((i) => (((x * 31 + y * 17 + i * 7 + salt) ** 2) >> 4) & 1);
          const rowsOf = (passes) =>
            passes.flatMap(([left, top, across, down]) =>
              range(top, left < width ? height : 0, down).flatMap((y) => {
                const bits = range(left, width, across)
                  .flatMap((x) => bitsOf(x, y))
                  .join('');
                return [0, ...bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2))];
              }),
            );
          const header = {
            width,
            height,
            depth,
            colorType,
            chunks: colorType === 3 ? { PLTE: range(0, 3 << depth, 1).map((i) => i % 251) } : {},
          };
          const plain = await decode(png({ ...header, rows: rowsOf([[0, 0, 1, 1]]) }), 'a.png');
          expect(await decode(png({ ...header, interlace: 1, rows: rowsOf(ADAM7) }), 'a.png')).toEqual(plain);
        });
        await fc.assert(property, { seed: 1, numRuns: 10 });
      }
    }
  });

  const tiny = { width: 1, height: 1, rows: [0, 0] };
  test.each([
    ['text', 'not a PNG'],
    [png(tiny).subarray(0, 45), 'cut short'],
    [png({ ...tiny, width: 2 ** 30 }), 'the limit is 4096'],
    [png({ ...tiny, rows: new Uint8Array(1e6) }), 'far more data'],
    [png({ ...tiny, height: 9 }), 'too few pixels'],
    [png({ ...tiny, depth: 3 }), 'unknown colour type or depth'],
    [png({ ...tiny, colorType: 3, chunks: { PLTE }, rows: [0, 2] }), 'not in its palette'],
  ])('fault %#', (bytes, message) => expect(decode(bytes, 'a.png')).rejects.toThrow(message));
});

describe('JPEG', () => {
  test('keeps its colours and which way is up, under any name', async () => {
    const { width, height, data } = await decode(jpeg(), 'a.png');
    expect([width, height]).toEqual([8, 16]);
    const ends = [...data.subarray(0, 4), ...data.subarray(-4)];
    [200, 40, 40, 255, 40, 40, 200, 255].forEach((value, i) =>
      expect(Math.abs(ends[i] - value)).toBeLessThan(4),
    );
  });

  /** 16x32, black but for its first corner, with an EXIF block of one entry. */
  function photo(entry) {
    const data = Array.from({ length: 512 }, (_, i) => Array(4).fill(i < 128 && i % 16 < 8 ? 255 : 0)).flat();
    const plain = encode({ width: 16, height: 32, data }, 100).data;
    const exif = Buffer.from(`0000457869660000 4d4d002a00000008 0001 ${entry}`.replaceAll(' ', ''), 'hex');
    exif.writeUint16BE(exif.length);
    return Buffer.concat([Buffer.of(0xff, 0xd8, 0xff, 0xe1), exif, plain.subarray(2)]);
  }

  test.each([
    [1, 16, 'top left'],
    [2, 16, 'top right'],
    [3, 16, 'bottom right'],
    [4, 16, 'bottom left'],
    [5, 32, 'top left'],
    [6, 32, 'top right'],
    [7, 32, 'bottom right'],
    [8, 32, 'bottom left'],
    [9, 16, 'top left'],
  ])('in orientation %i is %i wide, with its first pixel at the %s', async (orientation, wide, corner) => {
    const { width, height, data } = await decode(
      photo(`0112 0003 00000001 000${orientation} 0000 00000000`),
      'a.jpg',
    );
    const corners = {
      'top left': 0,
      'top right': width - 1,
      'bottom left': width * (height - 1),
      'bottom right': width * height - 1,
    };
    expect([width, ...Object.keys(corners).filter((name) => data[4 * corners[name]] > 128)]).toEqual([
      wide,
      corner,
    ]);
  });

  test('opens with EXIF data that is cut short', async () => {
    expect(await decode(photo('0112 00'), 'a.jpg')).toMatchObject({ width: 16, height: 32 });
  });

  const huge = jpeg();
  huge.writeUint16BE(60_000, huge.indexOf('ffc0', 0, 'hex') + 5);
  test.each([
    ['text', 'not a JPEG'],
    [jpeg().subarray(0, 300), 'corrupt'],
    [huge, '8x60000; the limit is 4096'],
  ])('fault %#', (bytes, message) => expect(decode(bytes, 'a.JPG')).rejects.toThrow(message));
});

test('the images of a level share one limit', () => {
  const claim = createTexelBudget();
  for (let i = 0; i < 4; i++) claim(4096, 4096, {});
  expect(() => claim(1, 1, {})).toThrow('over the limit');
});

test('a placeholder shows the name of its file, however long', () => {
  expect(placeholder('missing', 'art/a.png')).toEqual(placeholder('missing', 'a.png'));
  expect(placeholder('missing', 'a.png')).not.toEqual(placeholder('missing', 'b.png'));
  expect(placeholder('missing', 'ß'.repeat(999)).data).toHaveLength(64 * 64 * 4);
});
