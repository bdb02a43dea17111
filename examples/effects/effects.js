// Three effects, each a GLSL function and its twin. `npx twinray verify --effects effects.js` holds them to each other.

import { createEffect } from 'twinray';

/** Four shades, with ordered dithering between them. */
export const palette = createEffect({
  name: 'palette',
  params: { shades: [0x1a1c2c, 0x3b5d5a, 0x8fb573, 0xf4f4d0], gain: 320 },
  glsl: `
    int effect(int x, int y) {
      int color = pixel(x, y);
      int luma = ((red(color) * 77 + green(color) * 150 + blue(color) * 29) * u_gain) >> 16;
      int mixed = x ^ y;
      int bayer = ((mixed & 1) << 3) | ((y & 1) << 2) | (mixed & 2) | ((y & 2) >> 1);
      return u_shades[min((luma * 3 + bayer * 16) >> 8, 3)];
    }`,
  twin(x, y, { pixel, red, green, blue, shades, gain }) {
    const color = pixel(x, y);
    const luma = ((red(color) * 77 + green(color) * 150 + blue(color) * 29) * gain) >> 16;
    const mixed = x ^ y;
    const bayer = ((mixed & 1) << 3) | ((y & 1) << 2) | (mixed & 2) | ((y & 2) >> 1);
    return shades[Math.min((luma * 3 + bayer * 16) >> 8, 3)];
  },
});

/** Rows sway in a wave that rises. `sway` is in thousandths of the frame's width. */
export const haze = createEffect({
  name: 'haze',
  params: { sway: 4 },
  samples: [{ sway: 40 }],
  glsl: `
    int effect(int x, int y) {
      int phase = ((y * 12288) / u_height + u_time) & 1023;
      int wave = ((phase - 512) * (512 - abs(phase - 512))) >> 8;
      return pixel(x + ((wave * u_sway * u_width + (1 << 17)) >> 18), y);
    }`,
  twin(x, y, { pixel, width, height, time, sway }) {
    const phase = ((((y * 12288) / height) | 0) + time) & 1023;
    const wave = ((phase - 512) * (512 - Math.abs(phase - 512))) >> 8;
    return pixel(x + ((wave * sway * width + (1 << 17)) >> 18), y);
  },
});

/** Red closes in from the edges. `strength` runs from 0 to 256. */
export const flash = createEffect({
  name: 'flash',
  enabled: false,
  params: { strength: 0 },
  samples: [{ strength: 100 }, { strength: 256 }],
  glsl: `
    int effect(int x, int y) {
      int across = (x * 512) / u_width - 256;
      int down = (y * 512) / u_height - 256;
      int share = (min(48 + ((across * across + down * down) >> 9), 256) * u_strength) >> 8;
      int color = pixel(x, y);
      int rest = 256 - share;
      return rgb((red(color) * rest + 220 * share) >> 8, (green(color) * rest) >> 8, (blue(color) * rest) >> 8);
    }`,
  twin(x, y, { pixel, red, green, blue, rgb, width, height, strength }) {
    const across = (((x * 512) / width) | 0) - 256;
    const down = (((y * 512) / height) | 0) - 256;
    const share = (Math.min(48 + ((across * across + down * down) >> 9), 256) * strength) >> 8;
    const color = pixel(x, y);
    const rest = 256 - share;
    return rgb((red(color) * rest + 220 * share) >> 8, (green(color) * rest) >> 8, (blue(color) * rest) >> 8);
  },
});
