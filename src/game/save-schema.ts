// What a save must hold. The level's own edit functions check its cells, segments and decals.

import * as v from 'valibot';
import { SIDES } from '../level/level.ts';

export const SAVE_VERSION = 1;

export function defineSave(): v.GenericSchema {
  const { array, boolean, looseObject, number, optional, string, tuple } = v;
  const numbers = (names: string): v.ObjectEntries => v.entriesFromList(names.split(' '), number());
  const anyObject = looseObject({});
  const body = {
    ...numbers('x y z height angle velocityZ health'),
    radius: v.pipe(number(), v.minValue(0.01), v.maxValue(8)),
    grounded: boolean(),
  };
  const cells = array(number());
  const weapon = looseObject({ ...numbers('damage delay'), texture: string(), fireTexture: string() });
  const kit = {
    ...numbers('health maxHealth'),
    items: v.record(string(), number()),
    weapon: optional(weapon),
    light: optional(anyObject),
  };
  const place = optional(looseObject(numbers('x y')));
  const face = looseObject({ ...numbers('x y'), face: v.picklist(SIDES) });
  return v.object({
    version: v.literal(SAVE_VERSION),
    map: string(),
    arrival: optional(
      v.object({
        index: number(),
        player: optional(v.object({ ...kit, weapons: array(weapon) })),
        data: optional(anyObject),
      }),
    ),
    progress: v.object({
      ...numbers('ticks draws spawns seed messageUntil clickUntil pace'),
      ...{
        status: v.picklist(['playing', 'won', 'lost']),
        message: string(),
        using: boolean(),
        onLift: boolean(),
      },
      held: optional(array(string())),
      searched: optional(number()),
      loopsStarted: optional(number()),
      loops: optional(
        array(looseObject({ ...numbers('id from to since seconds'), name: string(), at: place })),
      ),
      swings: array(v.object({ cells, opening: boolean(), wait: number() })),
      rides: array(v.object({ cells, ...numbers('from to wait') })),
      pushes: array(looseObject({ wall: anyObject, ...numbers('x y east south left') })),
      data: anyObject,
      hud: anyObject,
    }),
    player: looseObject({
      ...body,
      ...kit,
      ...numbers('velocityX velocityY eyeLag'),
      weapons: optional(array(weapon)),
    }),
    actors: array(
      v.object({
        actor: looseObject({
          ...body,
          ...numbers('id speed'),
          kind: string(),
          texture: string(),
          data: anyObject,
          light: optional(anyObject),
          flight: optional(looseObject(numbers('east south up'))),
        }),
        route: optional(
          v.object({
            points: array(tuple([number(), number()])),
            ...numbers('goal planned'),
            stalled: optional(number()),
            walked: optional(number()),
            avoids: optional(array(number())),
            wanted: optional(v.object(numbers('x y since'))),
          }),
        ),
      }),
    ),
    triggers: array(v.picklist(['outside', 'inside', 'spent'])),
    level: v.object({
      cells: array(tuple([number(), anyObject])),
      doors: array(tuple([number(), number()])),
      added: array(anyObject),
      removed: array(anyObject),
      mood: anyObject,
      optics: optional(
        v.object({
          sun: v.nullish(looseObject(numbers('angle elevation'))),
          portals: v.nullish(array(looseObject({ from: face, to: face }))),
          ambientOcclusion: v.nullish(number()),
        }),
      ),
    }),
    sprites: array(tuple([number(), looseObject({ ...numbers('x y'), texture: string() })])),
    lights: array(tuple([number(), looseObject({ ...numbers('x y radius'), color: string() })])),
  });
}
