// The light on sprites. Each has one tint, from its middle, so it is worked out here for both paths.
// How much of each light reaches it is kept, until either moves or something moves between them.

import * as C from '../../core/constants.ts';
import { highHalf, lowHalf } from '../../core/fixed.ts';
import { addLight, kindOf, LightSum, attenuationOf, tintOfSum } from '../../core/light.ts';
import { countLights, lightIn } from '../../core/luxel.ts';
import { Receiver } from '../../core/receiver.ts';
import { castShadow } from '../../core/shadow.ts';
import { fetchList, type LevelTables } from '../../core/tables.ts';
import { isInside, type Level } from '../../level/level.ts';
import type { FrameTables } from './frame.ts';
import { ambientTint, WHITE } from './materials.ts';
import { aheadOf, asideOf, spreadOf } from './projection.ts';
import type { Scene } from './scene.ts';
import type { ShadowChanges } from './shadow-changes.ts';
import { BEYOND_PORTAL, BILLBOARDS_PER_SPRITE, type Billboard } from './sprites.ts';

/** How far from the light a sprite counts as turned. */
const TURNED = 0.2;
/** Shadow rays go to this many heights of a sprite, so that one behind a low wall is partly lit. */
const SAMPLES = 3;
/** They end this far short, so that no sprite stands in its own shadow. */
const CLEARANCE = C.UNIT / 64;

const middle = /* @__PURE__ */ new Receiver();
const end = /* @__PURE__ */ new Receiver();
const sum = /* @__PURE__ */ new LightSum();

/** Whether a light reaches what stands at a point, but at another Q20 height. */
export function reachesSprite(tables: LevelTables, light: number, { x, y }: Receiver, z: number): boolean {
  const { lights } = tables;
  const sun = kindOf(tables, light) === C.SUN;
  const east = sun ? lowHalf(lights[light + C.LIGHT_AXIS]) : lights[light + C.LIGHT_X] - x;
  const south = sun ? highHalf(lights[light + C.LIGHT_AXIS]) : lights[light + C.LIGHT_Y] - y;
  const short = Math.min(CLEARANCE / Math.sqrt(east * east + south * south), sun ? CLEARANCE : 1);
  end.x = (x + east * short) | 0;
  end.y = (y + south * short) | 0;
  end.z = z | 0;
  return castShadow(tables, light, end) !== C.UNLIT;
}

/** Writes the tint of every sprite that may be in view. */
export function lightSprites(level: Level, scene: Scene, frame: FrameTables): void {
  const { sprites, things } = scene;
  const ambient = ambientTint(level, TURNED);
  const spread = spreadOf(frame);
  const allSides = frame.pitched || frame.finishes >> C.REFLECT_SHIFT !== 0;
  for (let index = 0; index < sprites.billboards.length; index += BILLBOARDS_PER_SPRITE) {
    const billboard = sprites.billboards[index];
    const { thing, picture, x, y, width, glow } = billboard;
    const east = x - frame.eyeX / C.UNIT;
    const south = y - frame.eyeY / C.UNIT;
    const aside = Math.abs(asideOf(frame, east, south)) - width > spread * aheadOf(frame, east, south);
    if (!picture || (aside && !allSides)) continue;
    const lit = !glow && frame.hasLights && isInside(level, x, y);
    const tint = (glow ? WHITE : ambient) + (lit ? lightOnSprite(frame, scene, billboard) : 0);
    things.table.set(thing + C.THING_MATERIAL + C.MATERIAL_TINT, tint);
    const beyond = sprites.billboards[index + BEYOND_PORTAL];
    if (beyond.picture) things.table.set(beyond.thing + C.THING_MATERIAL + C.MATERIAL_TINT, tint);
  }
}

/** A billboard's `lighting` has a pair for each light of its cell: the light's version, and how much of it arrives. */
function lightOnSprite(frame: FrameTables, { lights, things }: Scene, billboard: Billboard): number {
  const { x, y, foot, size, lighting, changeCount } = billboard;
  const list = fetchList(frame, x | 0, y | 0, C.LIST_LIGHTS);
  const count = countLights(frame, list);
  middle.x = (x * C.UNIT) | 0;
  middle.y = (y * C.UNIT) | 0;
  middle.z = ((foot + size / 2) * C.UNIT) | 0;
  sum.red = sum.green = sum.blue = 0;
  for (let index = 0; index < count; index++) {
    const light = lightIn(frame, list, index);
    const version = lights.versionOf(light);
    if (lighting[2 * index] !== version || hasMovedBetween(frame, things.shadowChanges, changeCount, light)) {
      lighting[2 * index] = version;
      lighting[2 * index + 1] = shadowedAttenuation(frame, light, foot, size);
    }
    addLight(frame, light, lighting[2 * index + 1], sum);
  }
  // A light that comes back to the cell has missed some changes.
  if (lighting.length > 2 * count) lighting.length = 2 * count;
  billboard.changeCount = things.shadowChanges.count;
  return tintOfSum(sum);
}

/** Between `middle` and a light, since a count of changes. Rays to the sun, or through a portal, may pass anywhere. */
function hasMovedBetween(frame: FrameTables, changes: ShadowChanges, since: number, light: number): boolean {
  const { lights } = frame;
  if (since === changes.count) return false;
  if (kindOf(frame, light) === C.SUN || lights[light + C.LIGHT_PORTAL] !== 0) return true;
  return changes.mayTouch(since, middle.x, middle.y, lights[light + C.LIGHT_X], lights[light + C.LIGHT_Y]);
}

function shadowedAttenuation(frame: FrameTables, light: number, foot: number, size: number): number {
  const share = attenuationOf(frame, light, middle, 0);
  let seen = 0;
  for (let sample = 1; share > 0 && sample <= SAMPLES; sample++)
    seen += +reachesSprite(frame, light, middle, (foot + (size * sample) / (SAMPLES + 1)) * C.UNIT);
  return ((share * seen) / SAMPLES) | 0;
}
