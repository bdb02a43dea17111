// Everything that can be worked out once per frame, column or row. Both paths read these same tables.

import * as C from '../../core/constants.ts';
import { logOf } from '../../core/fixed.ts';
import { zoneOf } from '../../core/height.ts';
import { fetchCell, type Tables } from '../../core/tables.ts';
import { isSolid } from '../../core/walk.ts';
import { checked } from '../../level/checked.ts';
import { parseColor } from '../../level/color.ts';
import type { Fog, Level, Sprite } from '../../level/level.ts';
import { sheetGridOf } from '../../level/sheet-grid.ts';
import { pictureOf } from '../../level/textures.ts';
import { Lists } from './lists.ts';
import type { Moment } from './materials.ts';
import type { Patches } from './patches.ts';
import { rayCount } from './projection.ts';
import { fillColumns, fillRows, MAX_SLOPE } from './rays.ts';
import { backgroundOf, sceneOf, skyOf } from './scene.ts';
import { scout } from './scout.ts';
import { skyMip } from './sky.ts';
import { addSprites } from './sprite-slices.ts';
import { addStretches } from './stretches.ts';
import { type View } from './view.ts';

/** With these the shaders draw any level: they leave nothing out, and the pre-pass takes 256 rows and then 32. */
export const GENERAL = { wideBandBits: 8, bandBits: 5, lit: true, hasLights: true, hasSlices: true };
/** In a flat level it takes the whole column. */
const FLAT = { wideBandBits: 13, bandBits: 13 };
/** The largest factor that `mulShift` takes. Fog this dense hides all within 1/500 of a unit. */
const MAX_FOG_DENSITY = 2 ** 29 - 1;

export interface FrameSettings extends Moment {
  readonly width: number;
  readonly height: number;
  readonly strips?: number;
  /** Marks a frame that is only asked what it hits: it has no lights, and only these sprites. */
  readonly probe?: readonly Sprite[];
}

export interface Frame extends Tables {
  readonly width: number;
  readonly height: number;
  readonly strips: number;
  /** Under 1 where there are strips. */
  readonly raysPerColumn: number;
  readonly time: number;
  /** In pixels. */
  readonly focal: number;
  readonly horizon: number;
  /** Twice the horizon, and what each half row adds to a slope: a Q20 part, and STEP_BITS more of fraction. */
  readonly doubleHorizon: number;
  readonly stepWhole: number;
  readonly stepFraction: number;
  /** Whether some rows are too steep for a slope to hold, so that slopes are not evenly spaced. */
  readonly saturates: boolean;
  /** The view axis. Q20. */
  readonly forwardX: number;
  readonly forwardY: number;
  /** The width of the map, also where `mapWidth` is 0. */
  readonly levelWidth: number;
  /** Nothing in a block of cells reaches above its height here. Q6. */
  readonly peaks: Int16Array;
  /** How many rows share one head start in the first round and in the second, as powers of two. */
  readonly wideBandBits: number;
  readonly bandBits: number;
  /** What the level is like, so that a shader can leave out the rest: see shaders/pixel.glsl. */
  readonly lit: boolean;
  readonly hasLights: boolean;
  readonly hasSlices: boolean;
  /** The ambient light on every floor and roof, and on every ceiling. */
  readonly floorTint: number;
  readonly ceilingTint: number;
  /** What has changed in `cells`, `materials` and `texels`. These belong to the level, and change with it. */
  readonly patches?: Patches;
  readonly builder: Lists;
}

/** `recycled` gives up its tables. */
export function frameOf(level: Level, view: View, settings: FrameSettings, recycled?: Frame): Frame {
  const { width, height, strips = 0, probe } = settings;
  const time = checked('time', settings.time ?? 0);
  const { solids, flatness, atlas, materials, patches } = sceneOf(level);
  materials.update(level, solids.skins.list, atlas, patches, probe ? undefined : settings);
  const { fog } = level;
  const [red, green, blue] = parseColor(fog?.color ?? '#000000');
  const focal = ((width / 2) * C.UNIT) / view.spread;
  const horizon = height / 2 + Math.floor(view.look * height + 0.5);
  const step = Math.round((C.UNIT * 2 ** C.STEP_BITS) / (2 * focal));
  const { wideBandBits, bandBits } = view.z >> C.HEIGHT_SHIFT < flatness.below ? FLAT : GENERAL;
  const builder = recycled?.width === width ? recycled.builder.reset() : new Lists(width);
  const frame = {
    width,
    height,
    strips,
    raysPerColumn: rayCount({ width, strips }) / width,
    time,
    focal,
    horizon,
    saturates: Math.max(horizon, height - horizon) * C.UNIT >= MAX_SLOPE * focal,
    forwardX: view.forwardX,
    forwardY: view.forwardY,
    levelWidth: level.width,
    wideBandBits,
    bandBits,
    lit: Boolean(fog ?? level.ambient ?? level.shading) || level.lights.length > 0,
    hasLights: level.lights.length > 0 && !probe,
    hasSlices: level.sprites.length > 0 || sheetGridOf(level).lists.size > 0,
    floorTint: materials.table[C.FACE_FLOOR * C.MATERIAL_SIZE + C.MATERIAL_TINT],
    ceilingTint: materials.table[C.FACE_CEILING * C.MATERIAL_SIZE + C.MATERIAL_TINT],
    patches,
    builder,
    cells: solids.cells,
    peaks: solids.peaks,
    materials: materials.table,
    texels: atlas.texels,
    columns: recycled?.width === width ? recycled.columns : new Int32Array(width * C.RECORD_SIZE),
    rows: recycled?.height === height ? recycled.rows : new Int32Array(height * C.RECORD_SIZE),
    heads: builder.heads,
    lists: builder.table,
    mapWidth: level.width,
    mapHeight: level.height,
    highest: solids.highest,
    eyeX: view.x | 0,
    eyeY: view.y | 0,
    eyeZ: view.z | 0,
    doubleHorizon: (2 * horizon) | 0,
    stepWhole: (step / 2 ** C.STEP_BITS) | 0,
    stepFraction: (step % 2 ** C.STEP_BITS) | 0,
    logFocal: logOf(Math.round(focal * (1 << C.LOG_BITS))) - (C.LOG_BITS << C.LOG_BITS),
    fogDensity: fog ? densityOf(fog) : 0,
    fogColor: red | (green << 8) | (blue << 16),
  };

  const blind = isBlind(frame);
  if (blind) frame.mapWidth = frame.mapHeight = frame.eyeX = frame.eyeY = 0;
  const panorama = blind ? backgroundOf(level) : (settings.ceilingColor ?? skyOf(level));
  const sky = skyMip(atlas.place(pictureOf(level, panorama, time), false), focal);
  fillColumns(frame, sky);
  fillRows(frame, sky);
  if (!blind && (frame.hasSlices || frame.hasLights)) {
    scout(level, frame, atlas);
    if (frame.hasLights) addStretches(level, frame);
    addSprites(level, probe ?? level.sprites, frame, atlas);
  }
  frame.texels = atlas.texels;
  frame.lists = builder.finish();
  return frame;
}

function densityOf({ distance }: Fog): number {
  const density = (C.FULL << (C.FOG_SHIFT - C.DEPTH_BITS)) / checked("fog's distance", distance, 0);
  return Math.min(Math.ceil(density), MAX_FOG_DENSITY) | 0;
}

function isBlind(tables: Tables): boolean {
  const x = tables.eyeX >> C.UNIT_BITS;
  const y = tables.eyeY >> C.UNIT_BITS;
  if (x < 0 || y < 0 || x >= tables.mapWidth || y >= tables.mapHeight) return true;
  return isSolid(zoneOf(tables, fetchCell(tables, x, y), tables.eyeZ >> C.HEIGHT_SHIFT));
}
