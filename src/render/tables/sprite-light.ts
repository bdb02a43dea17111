// The light on sprites. Each has one tint, from its middle, so it is worked out here for both paths.

import * as C from '../../core/constants.ts';
import { highHalf, lowHalf } from '../../core/fixed.ts';
import { addLight, kindOf, LightSum, shareOf, tintOfSum } from '../../core/light.ts';
import { cellOf, countLights, lightIn } from '../../core/luxel.ts';
import { Receiver } from '../../core/receiver.ts';
import { castShadow } from '../../core/shadow.ts';
import { fetchList, type LevelTables } from '../../core/tables.ts';
import type { Level } from '../../level/level.ts';
import type { FrameTables } from './frame.ts';
import { ambientTint, WHITE } from './materials.ts';
import { aheadOf, asideOf, spreadOf } from './projection.ts';
import type { Scene } from './scene.ts';
import { BEYOND_PORTAL, BILLBOARDS_PER_SPRITE } from './sprites.ts';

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
export function reachesUpright(tables: LevelTables, light: number, { x, y }: Receiver, z: number): boolean {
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
export function lightSprites(level: Level, { sprites, things }: Scene, frame: FrameTables): void {
  const ambient = ambientTint(level, TURNED);
  const spread = spreadOf(frame);
  const allRound = frame.pitched || frame.finishes >> C.REFLECT_SHIFT !== 0;
  for (let index = 0; index < sprites.billboards.length; index += BILLBOARDS_PER_SPRITE) {
    const { thing, picture, x, y, foot, size, width, glow } = sprites.billboards[index];
    const east = x - frame.eyeX / C.UNIT;
    const south = y - frame.eyeY / C.UNIT;
    const aside = Math.abs(asideOf(frame, east, south)) - width > spread * aheadOf(frame, east, south);
    if (!picture || (aside && !allRound)) continue;
    const lit = !glow && frame.hasLights && x >= 0 && y >= 0 && x < level.width && y < level.height;
    const tint = (glow ? WHITE : ambient) + (lit ? lightOnSprite(frame, x, y, foot, size) : 0);
    things.table.set(thing + C.THING_MATERIAL + C.MATERIAL_TINT, tint);
    const beyond = sprites.billboards[index + BEYOND_PORTAL];
    if (beyond.picture) things.table.set(beyond.thing + C.THING_MATERIAL + C.MATERIAL_TINT, tint);
  }
}

function lightOnSprite(frame: FrameTables, x: number, y: number, foot: number, size: number): number {
  middle.x = (x * C.UNIT) | 0;
  middle.y = (y * C.UNIT) | 0;
  middle.z = ((foot + size / 2) * C.UNIT) | 0;
  sum.red = sum.green = sum.blue = 0;
  const list = fetchList(
    frame,
    cellOf(middle.x, frame.mapWidth),
    cellOf(middle.y, frame.mapHeight),
    C.LIST_LIGHTS,
  );
  for (let index = 0, count = countLights(frame, list); index < count; index++) {
    const light = lightIn(frame, list, index);
    const share = shareOf(frame, light, middle, 0);
    let seen = 0;
    for (let sample = 1; share > 0 && sample <= SAMPLES; sample++)
      seen += +reachesUpright(frame, light, middle, (foot + (size * sample) / (SAMPLES + 1)) * C.UNIT);
    addLight(frame, light, ((share * seen) / SAMPLES) | 0, sum);
  }
  return tintOfSum(sum);
}
