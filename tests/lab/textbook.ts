// The raycaster of the tutorials, as a student writes it: floats, a camera plane, and one stripe for each column.
// It shares no code with Twinray.

/**
 * `walls` has the pictures that are seen when looking north, south, west and east. `wholeRows` truncates a stripe's
 * height and its ends, as C's casts do, and the other options plant mistakes. Returns RGBA bytes.
 */
export function drawTextbook(
  { map, walls, floor, ceiling },
  { x: posX, y: posY, angle },
  w,
  h,
  options = {},
) {
  const {
    fov = 66,
    mirror,
    upsideDown,
    fisheye,
    evenAngles,
    tall = 1,
    shade = 1,
    pitch = 0,
    corner = 0.5,
    wholeRows,
  } = options;
  const data = new Uint8Array(w * h * 4).fill(255);
  const [dirX, dirY] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const halfFov = (fov * Math.PI) / 360;
  const [planeX, planeY] = [-dirY * Math.tan(halfFov), dirX * Math.tan(halfFov)];

  for (let x = 0; x < w; x++) {
    let cameraX = (2 * (x + corner)) / w - 1;
    if (evenAngles) cameraX = Math.tan(cameraX * halfFov) / Math.tan(halfFov);
    const [rayX, rayY] = [dirX + planeX * cameraX, dirY + planeY * cameraX];
    let [mapX, mapY] = [Math.floor(posX), Math.floor(posY)];
    const [deltaX, deltaY] = [rayX, rayY].map((part) => (part === 0 ? 1e30 : Math.abs(1 / part)));
    let sideX = (rayX < 0 ? posX - mapX : mapX + 1 - posX) * deltaX;
    let sideY = (rayY < 0 ? posY - mapY : mapY + 1 - posY) * deltaY;
    let side;
    do {
      side = sideX < sideY ? 0 : 1;
      if (side === 0) [sideX, mapX] = [sideX + deltaX, mapX + Math.sign(rayX)];
      else [sideY, mapY] = [sideY + deltaY, mapY + Math.sign(rayY)];
    } while (map[mapY][mapX] !== '1');

    const distance = side === 0 ? sideX - deltaX : sideY - deltaY;
    const texture = side === 0 ? walls[rayX < 0 ? 2 : 3] : walls[rayY < 0 ? 0 : 1];
    const wallX = (side === 0 ? posY + distance * rayY : posX + distance * rayX) % 1;
    let texX = Math.floor(wallX * texture.width);
    if ((side === 0 ? rayX < 0 : rayY > 0) !== Boolean(mirror?.(side))) texX = texture.width - 1 - texX;

    const exactHeight =
      (tall * w) / 2 / Math.tan(halfFov) / (distance * (fisheye ? Math.hypot(rayX, rayY) : 1));
    const lineHeight = wholeRows ? Math.trunc(exactHeight) : exactHeight;
    const top = h / 2 + pitch - (wholeRows ? Math.trunc(lineHeight / 2) : lineHeight / 2);
    for (let y = 0; y < h; y++) {
      const texY = Math.floor(((y + corner - top) / lineHeight) * texture.height);
      const at = 4 * ((upsideDown ? texture.height - 1 - texY : texY) * texture.width + texX);
      const texel = () => texture.data.subarray(at, at + 3).map((value) => value * (side === 1 ? shade : 1));
      data.set(texY < 0 ? ceiling : texY >= texture.height ? floor : texel(), 4 * (y * w + x));
    }
  }
  return { width: w, height: h, data };
}

/** As cub3D's `--save` writes it: 32 bits, an unused byte of 0, and the bottom row first. */
export function toBmp({ width, height, data }) {
  const file = Buffer.alloc(54 + data.length);
  file.write('BM');
  for (const [at, value] of [
    [2, file.length],
    [10, 54],
    [14, 40],
    [18, width],
    [22, height],
    [26, 1 | (32 << 16)],
  ])
    file.writeUInt32LE(value, at);
  for (let i = 0; i < width * height; i++) {
    const to = 54 + 4 * ((height - 1 - Math.floor(i / width)) * width + (i % width));
    file.set([data[4 * i + 2], data[4 * i + 1], data[4 * i]], to);
  }
  return file;
}

export const toPpm = ({ width, height, data }) =>
  Buffer.concat([Buffer.from(`P6\n${width} ${height}\n255\n`), data.filter((_, i) => i % 4 < 3)]);
