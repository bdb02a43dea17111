// A level as quads: only the faces that touch air, merged into rectangles within square chunks.

import { BufferGeometry, Float32BufferAttribute, Triangle, Vector3 } from 'three';
import { FACE_CEILING, FACE_FLOOR, FACE_LINTEL, FACE_ROOF } from '../../../src/core/constants.ts';
import { HEIGHT_STEPS, type Level, type TextureName } from '../../../src/level/level.ts';
import { thinWallGridOf } from '../../../src/level/thin-wall-grid.ts';
import { thinWallBottom, thinWallTop, type ThinWall } from '../../../src/level/thin-walls.ts';
import { CELL_SIZE, NO_CEILING, solidsOf } from '../../../src/level/solids.ts';

export interface Quad {
  readonly chunk: number;
  readonly texture: TextureName;
  /** Thin walls are seen from both sides, and may have holes. */
  readonly thinWall: boolean;
  /** Anticlockwise as seen from the front. In three.js's axes, y is up and z is south. */
  readonly corners: readonly Vector3[];
  readonly uvs: readonly number[];
  readonly normal: Vector3;
}

/** Twinray's x, y and z, then u and v. */
type Corner = readonly [number, number, number, number, number];

/** `side` is that of a chunk, in cells. */
export function quadsOf(level: Level, side: number): Quad[] {
  const { width, height } = level;
  const solids = solidsOf(level);
  const quads: Quad[] = [];

  function addQuad(x: number, y: number, texture: TextureName, thinWall: boolean, given: Corner[]): void {
    const corners = given.map(([east, south, up]) => new Vector3(east, up, south));
    quads.push({
      chunk: Math.floor(y / side) * width + Math.floor(x / side),
      texture,
      thinWall,
      corners,
      uvs: given.flatMap(([, , , u, v]) => [u, v]),
      normal: Triangle.getNormal(corners[0], corners[1], corners[2], new Vector3()),
    });
  }

  function columnAt(x: number, y: number) {
    if (x < 0 || y < 0 || x >= width || y >= height) return undefined;
    const [floor, ceiling, top, materials] = solids.cells.subarray(
      (y * width + x) * CELL_SIZE,
      (y * width + x + 1) * CELL_SIZE,
    );
    const [low, high, roof] = [floor, ceiling, top].map((steps) =>
      steps === NO_CEILING ? Infinity : steps / HEIGHT_STEPS,
    );
    return { low, high, roof, textures: solids.materialSets.list[materials].textures };
  }

  /** Calls `add` once for each run of cells in a line that have the same key, within one chunk. */
  function forRuns<Key>(
    length: number,
    keyAt: (i: number) => Key | undefined,
    add: (start: number, end: number, key: Key) => void,
  ): void {
    for (let start = 0, end = 1; start < length; start = end++) {
      const key = keyAt(start);
      while (key && end < length && end % side !== 0 && String(keyAt(end)) === String(key)) end++;
      if (key) add(start, end, key);
    }
  }

  const outdoors = solids.cells.some(
    (value, i) => i % CELL_SIZE === 1 && value === NO_CEILING && solids.cells[i - 1] < solids.highest,
  );
  // A run of a floor or a ceiling joins an equal one in the row before.
  const planes: {
    face: number;
    from: number;
    to: number;
    z: number;
    texture: TextureName;
    rows: number[];
  }[] = [];
  const latest = new Map<string, (typeof planes)[number]>();
  for (let y = 0; y < height; y++) {
    for (const face of [FACE_FLOOR, FACE_CEILING, ...(outdoors ? [FACE_ROOF] : [])]) {
      const planeAt = (x: number) => {
        const column = columnAt(x, y);
        const z =
          column && (face === FACE_FLOOR ? column.low : face === FACE_CEILING ? column.high : column.roof);
        const hidden = !outdoors && column?.high === Infinity;
        return column && z !== Infinity && !hidden
          ? ([z as number, column.textures[face]] as const)
          : undefined;
      };
      forRuns(width, planeAt, (from, to, [z, texture]) => {
        const key = [face, from, to, z, texture].join();
        const above = latest.get(key);
        if (above?.rows[1] === y && y % side !== 0) above.rows[1]++;
        else latest.set(key, planes[planes.push({ face, from, to, z, texture, rows: [y, y + 1] }) - 1]);
      });
    }
  }
  for (const { face, from, to, z, texture, rows } of planes) {
    const corners = [
      [from, rows[0]],
      [from, rows[1]],
      [to, rows[1]],
      [to, rows[0]],
    ].map(([a, b]): Corner => [a, b, z, a, b]);
    addQuad(from, rows[0], texture, false, face === FACE_CEILING ? corners.reverse() : corners);
  }

  // West, east, north and south, of the ground and then of the roof slab.
  for (let face = 0; face < FACE_FLOOR; face++) {
    const [outX, outY] = [
      [-1, 0],
      [1, 0],
      [0, -1],
      [0, 1],
    ][face % FACE_LINTEL];
    for (let line = 0; line < (outX ? width : height); line++) {
      const cellAt = (i: number) => (outX ? [line, i] : [i, line]);
      const wallAt = (i: number) => {
        const [x, y] = cellAt(i);
        const [own, near] = [columnAt(x, y), columnAt(x + outX, y + outY)];
        if (!own || !near) return undefined;
        const [bottom, top] =
          face < FACE_LINTEL ? [near.low, own.low] : [Math.max(own.high, near.low), own.roof];
        return top > bottom && top !== Infinity ? ([bottom, top, own.textures[face]] as const) : undefined;
      };
      forRuns(outX ? height : width, wallAt, (from, to, [bottom, top, texture]) => {
        const across = line + Math.max(outX + outY, 0);
        const sign = outY - outX;
        const [left, right] = sign > 0 ? [from, to] : [to, from];
        const corners = [
          [left, bottom],
          [right, bottom],
          [right, top],
          [left, top],
        ];
        const [x, y] = cellAt(from);
        addQuad(
          x,
          y,
          texture,
          false,
          corners.map(([along, z]): Corner =>
            outX ? [across, along, z, sign * along, -z] : [along, across, z, sign * along, -z],
          ),
        );
      });
    }
  }

  const added = new Set<ThinWall>();
  for (const [cell, thinWalls] of thinWallGridOf(level).lists) {
    for (const thinWall of thinWalls.filter((each) => !added.has(each) && added.add(each))) {
      const [bottom, top] = [
        thinWallBottom(solids, thinWall, cell),
        thinWallTop(level, solids, thinWall, cell),
      ];
      const corner = (end: 1 | 2, z: number): Corner => [
        thinWall[`x${end}`],
        thinWall[`y${end}`],
        z,
        thinWall[`u${end}`],
        (thinWall.base - z) / thinWall.size,
      ];
      if (top > bottom)
        addQuad(thinWall.x1, thinWall.y1, thinWall.texture, true, [
          corner(1, bottom),
          corner(2, bottom),
          corner(2, top),
          corner(1, top),
        ]);
    }
  }
  return quads;
}

export function groupsOf(quads: readonly Quad[], keyOf: (quad: Quad) => unknown[]): Quad[][] {
  const groups = new Map<string, Quad[]>();
  for (const quad of quads) {
    const key = keyOf(quad).join();
    if (!groups.get(key)?.push(quad)) groups.set(key, [quad]);
  }
  return [...groups.values()];
}

export function geometryOf(quads: readonly Quad[]): BufferGeometry {
  const attribute = (size: number, valuesOf: (quad: Quad) => readonly number[]) =>
    new Float32BufferAttribute(quads.flatMap(valuesOf), size);
  return new BufferGeometry()
    .setAttribute(
      'position',
      attribute(3, ({ corners }) => corners.flatMap((corner) => corner.toArray())),
    )
    .setAttribute(
      'normal',
      attribute(3, ({ corners, normal }) => corners.flatMap(() => normal.toArray())),
    )
    .setAttribute(
      'uv',
      attribute(2, ({ uvs }) => uvs),
    )
    .setIndex(quads.flatMap((_, i) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * i + corner)));
}
