// One frame: a level's tables as they stand at one moment, and a camera's rays. Both paths read the same one.

import { isSolid, zoneOf } from '../../core/cell.ts';
import * as C from '../../core/constants.ts';
import { logOf } from '../../core/fixed.ts';
import { fetchCell, type Tables } from '../../core/tables.ts';
import { checked } from '../../level/checked.ts';
import { parseColor } from '../../level/color.ts';
import { cellTypeAt, type Fog, type Level } from '../../level/level.ts';
import { pictureOf } from '../../level/textures.ts';
import { MAX_LIGHTS } from './lights.ts';
import type { Moment } from './materials.ts';
import { rayCount } from './projection.ts';
import { fillColumns, fillRows, MAX_SLOPE } from './rays.ts';
import { sceneOf, tablesOf, updateMaterials, type Scene } from './scene.ts';
import { backgroundOf, skyMip, skyOf } from './sky.ts';
import { MAX_SKYLINE_INTERVALS, skylineIntervalsOf } from './skyline.ts';
import { lightSprites } from './sprite-light.ts';
import { currentRevision } from './table.ts';
import type { FixedCamera } from './view.ts';

/** The GPU's pre-pass takes bands of 256 rows and then of 32. In a flat level it takes the whole column. */
const BANDS = { wideBandBits: 8, bandBits: 5 };
const FLAT_BANDS = { wideBandBits: 13, bandBits: 13 };
/** With these the shaders draw any level. */
export const GENERAL = { ...BANDS, skylineIntervals: MAX_SKYLINE_INTERVALS, general: true };
/** The largest factor that `mulShift` takes. Fog this dense hides all within 1/500 of a unit. */
const MAX_FOG_DENSITY = 2 ** 29 - 1;

/** By this many degrees of pitch the sky has become a sphere. A level camera's is a cylinder. */
const CURVING_PITCH = 20;
/** Waves per second. */
const RIPPLE_RATE = 0.3;

export interface FrameSettings extends Moment {
  readonly width: number;
  readonly height: number;
  readonly strips?: number;
  readonly mipmaps?: boolean;
  /** For a frame that is never drawn, only asked which walls its rays hit. It leaves sprites, lights and animations as they are. */
  readonly probe?: boolean;
}

/** The level's tables belong to the level, so a frame holds until the next one is made of that level. */
export interface FrameTables extends Tables {
  readonly height: number;
  readonly strips: number;
  /** Under 1 where there are strips. */
  readonly raysPerColumn: number;
  readonly time: number;
  readonly probe: boolean;
  /** In pixels. */
  readonly focal: number;
  readonly horizon: number;
  /** Twice the horizon, and what each half row adds to a slope: a Q20 part, and STEP_BITS more of fraction. */
  readonly doubleHorizon: number;
  readonly stepWhole: number;
  readonly stepFraction: number;
  /** Whether some rows are too steep for a slope to hold, so that slopes are not evenly spaced. */
  readonly saturates: boolean;
  /** The width of the map. For a camera inside a wall `mapWidth` is 0, so that all its rays start outside. */
  readonly levelWidth: number;
  /** The rows in a band of the pre-pass's first round and of its second, as powers of two. */
  readonly wideBandBits: number;
  readonly bandBits: number;
  /** How many intervals of depth the GPU's skyline has, or 0 for no skyline. */
  readonly skylineIntervals: number;
  /** Whether the shaders leave out nothing, even what the level lacks. */
  readonly general: boolean;
  /** Every bit that a face's finish has had since the textures last changed, and a bit for each kind of light that shines. */
  readonly finishes: number;
  readonly lightKinds: number;
  /** The ambient light on every floor and roof, and on every ceiling. */
  readonly floorTint: number;
  readonly ceilingTint: number;
  /** See shadow-changes.ts. */
  readonly shadowChanges: Int32Array;
  readonly shadowChangeCount: number;
  /** Frames with the same revision and the same arrays have the same tables. */
  revision: number;
  /** The limits that this frame has reached. */
  readonly warnings: readonly string[];
  /** What each thing was made from. Only the thread that made the frame has it. */
  readonly sources: Scene['things']['sources'];
}

/** `recycled` gives up its columns and rows. */
export function frameOf(
  level: Level,
  view: FixedCamera,
  settings: FrameSettings,
  recycled?: FrameTables,
): FrameTables {
  const { width, height, strips = 0, mipmaps = true, probe = false } = settings;
  const time = checked('time', settings.time ?? 0);
  const scene = sceneOf(level);
  updateScene(level, scene, view, probe ? undefined : { ...settings, time });
  const insideWall = isInsideWall(level, scene, view);
  const panorama = insideWall ? backgroundOf(level) : (settings.ceilingColor ?? skyOf(level));
  const focal = ((width / 2) * C.UNIT) / view.spread;
  const skyPicture = scene.atlas.place(pictureOf(level, panorama, time), false);
  const sky = mipmaps ? skyMip(skyPicture, focal) : skyPicture;
  const { fog } = level;
  const [red, green, blue] = parseColor(fog?.color ?? '#000000');
  const horizon = height / 2 + Math.floor(view.look * height + 0.5);
  const step = Math.round((C.UNIT * 2 ** C.STEP_BITS) / (2 * focal));
  const tables = tablesOf(level, scene);
  const { wideBandBits, bandBits } = view.z >> C.HEIGHT_SHIFT < scene.flatness.below ? FLAT_BANDS : BANDS;
  // It is spelt out, since engines keep an object that is this large and made by spreading as a slow dictionary.
  const frame: FrameTables = {
    cells: tables.cells,
    lists: tables.lists,
    entries: tables.entries,
    things: tables.things,
    lightEntries: tables.lightEntries,
    lights: tables.lights,
    materials: tables.materials,
    texels: tables.texels,
    mapWidth: insideWall ? 0 : level.width,
    mapHeight: insideWall ? 0 : level.height,
    highest: tables.highest,
    summit: tables.summit,
    outsideThings: insideWall ? 0 : tables.outsideThings,
    wideLights: tables.wideLights,
    hasThings: tables.hasThings && !insideWall,
    hasLights: tables.hasLights && !insideWall,
    mipmaps,
    wideBandBits,
    bandBits,
    skylineIntervals: wideBandBits > bandBits ? skylineIntervalsOf(level) : 0,
    width,
    height,
    strips,
    raysPerColumn: rayCount({ width, strips }) / width,
    time,
    probe,
    general: false,
    focal,
    horizon,
    saturates: Math.max(horizon, height - horizon) * C.UNIT >= MAX_SLOPE * focal,
    forwardX: view.forwardX,
    forwardY: view.forwardY,
    levelWidth: level.width,
    shaded: Boolean(fog ?? level.ambient ?? level.shading) || level.lights.length > 0 || tables.hasLights,
    finishes: insideWall ? 0 : scene.materials.finishes,
    lightKinds: scene.lights.kinds,
    floorTint: scene.materials.tints[C.FACE_FLOOR],
    ceilingTint: scene.materials.tints[C.FACE_CEILING],
    pitched: view.pitch !== undefined,
    skyAddress: sky.address,
    skyWidth: sky.width,
    skyHeight: sky.height,
    skyCurve: Math.min(Math.floor((Math.abs(view.pitch ?? 0) * C.FULL) / CURVING_PITCH), C.FULL),
    // Strips have no neighbouring column to take a ray from.
    rippleFocal: rayCount({ width, strips }) === width ? focal | 0 : 0,
    ripplePhase: Math.floor(((time * RIPPLE_RATE) % 1) * C.FULL) | 0,
    columns: recycled?.width === width ? recycled.columns : new Int32Array(width * C.TEXEL_SIZE),
    rows: recycled?.height === height ? recycled.rows : new Int32Array(height * C.TEXEL_SIZE),
    eyeX: insideWall ? 0 : view.x | 0,
    eyeY: insideWall ? 0 : view.y | 0,
    eyeZ: view.z | 0,
    doubleHorizon: (2 * horizon) | 0,
    stepWhole: (step / 2 ** C.STEP_BITS) | 0,
    stepFraction: (step % 2 ** C.STEP_BITS) | 0,
    logFocal: logOf(Math.round(focal * (1 << C.LOG_BITS))) - (C.LOG_BITS << C.LOG_BITS),
    fogDensity: fog ? densityOf(fog) : 0,
    fogColor: red | (green << 8) | (blue << 16),
    shadowChanges: scene.things.shadowChanges.boxes,
    shadowChangeCount: scene.things.shadowChanges.count,
    revision: 0,
    warnings: warningsOf(level, scene),
    sources: scene.things.sources,
  };
  fillColumns(frame, sky);
  fillRows(frame, sky, view.pitch);
  if (!probe && !insideWall) lightSprites(level, scene, frame);
  frame.revision = currentRevision();
  return frame;
}

function updateScene(
  level: Level,
  scene: Scene,
  view: FixedCamera,
  moment?: Moment & { time: number },
): void {
  const { walls, sprites, lights } = scene;
  updateMaterials(level, scene, moment);
  if (!moment) return;
  walls.animate(moment.time);
  sprites.update(moment.time, { x: view.x / C.UNIT, y: view.y / C.UNIT });
  lights.update(moment.time);
  lights.updateLists(view.x / C.UNIT, view.y / C.UNIT);
}

function warningsOf(level: Level, { walls, sprites, lights }: Scene): string[] {
  const crowded = (what: string): string =>
    `Some ${what} are left out: a cell holds up to ${C.COUNT_MASK}, and all the cells together a few million`;
  return [
    ...(walls.crowded.size > 0 || sprites.crowded ? [crowded('sprites or thin walls')] : []),
    ...(lights.crowded ? [crowded('lights')] : []),
    ...(lights.imagesLeftOut ? ['Some lights do not shine through portals'] : []),
    ...(level.lights.length > MAX_LIGHTS ? [`Only the nearest ${MAX_LIGHTS} lights are drawn`] : []),
  ];
}

function densityOf({ distance }: Fog): number {
  const density = (C.FULL << (C.FOG_SHIFT - C.DEPTH_BITS)) / checked("fog's distance", distance, 0);
  return Math.min(Math.ceil(density), MAX_FOG_DENSITY) | 0;
}

/** Whether an eye is inside a wall, or outside the map. */
export function isInsideWall(
  level: Level,
  scene: Scene,
  { x, y, z }: Pick<FixedCamera, 'x' | 'y' | 'z'>,
): boolean {
  if (!cellTypeAt(level, x / C.UNIT, y / C.UNIT)) return true;
  const tables = tablesOf(level, scene);
  return isSolid(zoneOf(tables, fetchCell(tables, x >> C.UNIT_BITS, y >> C.UNIT_BITS), z >> C.HEIGHT_SHIFT));
}
