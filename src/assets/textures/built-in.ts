// The pictures that any level can use by name. Each is painted the first time that it is asked for.

import type { Bitmap, TextureSet } from '../../level/level.ts';
import { membersOf, provideBuiltIns } from '../../level/textures.ts';
import { portal } from './fire.ts';
import { guard, launcher, marker, weapon } from './guard.ts';
import {
  beams,
  bookshelf,
  door,
  doubleDoor,
  fence,
  frame,
  grate,
  lift,
  locked,
  metal,
  pane,
  planks,
  portcullis,
  wood,
} from './joinery.ts';
import { paint, type Pattern } from './kit.ts';
import {
  brick,
  cobble,
  glaze,
  marble,
  moss,
  paving,
  plaster,
  roof,
  sandstone,
  stone,
  tile,
} from './masonry.ts';
import { bark, grass, hedge, ivy, rock, sand, water } from './nature.ts';
import { banner, carpet, column, frieze, glass, lattice, steps } from './ornament.ts';
import { CRIMSON, GOLD, SILVER, TEAL } from './palette.ts';
import {
  ammo,
  barrel,
  brazier,
  crack,
  fireball,
  gem,
  health,
  key,
  lamp,
  mossPatch,
  plant,
  sign,
  spark,
  torch,
  vase,
} from './props.ts';
import { paintSprite } from './sculpt.ts';
import { dusk, sky } from './sky.ts';

/** Paints one picture. For `guard-walk:2:5` the indices are 2, the direction, and 5, the animation frame. */
type PaintPicture = (outer: number, inner: number) => Bitmap;

// prettier-ignore
const SURFACES: Readonly<Record<string, Pattern>> = {
  brick, stone, moss, sandstone, plaster, marble, tile, cobble, paving, roof, glaze,
  grass, sand, water, rock, hedge, ivy, bark, wood, planks, beams, bookshelf,
  metal, grate, door, column, frieze, steps, lattice, glass, banner, carpet,
  'door-double': doubleDoor,
  'door-gold': /* @__PURE__ */ locked(GOLD),
  'door-silver': /* @__PURE__ */ locked(SILVER),
  frame, lift, portcullis, fence,
  pane: /* @__PURE__ */ pane(TEAL),
  'pane-red': /* @__PURE__ */ pane(CRIMSON),
  ripples: water,
};

const posesOf = (name: string, melee: boolean): Record<string, PaintPicture> => ({
  [name]: (view) => guard({ melee, view }),
  [`${name}-walk`]: (view, step) => guard({ melee, view, step: step + 1 }),
  [`${name}-aim`]: () => guard({ melee, aims: true }),
  [`${name}-fire`]: () => guard({ melee, aims: true, fires: true }),
  [`${name}-hurt`]: () => guard({ melee, fall: 0.15 }),
  [`${name}-die`]: (frame) => guard({ melee, fall: [0.15, 0.4, 0.7, 0.9, 1][frame] }),
});

// prettier-ignore
const SPRITES: Readonly<Record<string, PaintPicture>> = /* @__PURE__ */ Object.assign(/* @__PURE__ */ posesOf('guard', false), /* @__PURE__ */ posesOf('brute', true), {
  'key-gold': () => key(GOLD),
  'key-silver': () => key(SILVER),
  health, ammo, gem,
  portal: (frame: number) => paintSprite(48, 64, portal, frame),
  torch, brazier, lamp, barrel, vase, plant, spark, fireball,
  weapon: () => weapon(0),
  'weapon-fire': () => weapon(1),
  launcher: () => launcher(0),
  'launcher-fire': () => launcher(1),
  crack, sign,
  'moss-patch': mossPatch,
  'kind-marker': marker,
});

const SKIES: Readonly<Record<string, PaintPicture>> = { sky, dusk };

/** The names of the built-in pictures that do not tile: sprites, overlays and decals. */
export const BUILT_IN_SPRITES: readonly string[] = /* @__PURE__ */ Object.keys(SPRITES);
/** Every built-in name: surfaces, then sprites, then skies. */
export const BUILT_IN_TEXTURES: readonly string[] = /* @__PURE__ */ [SURFACES, SPRITES, SKIES].flatMap(
  Object.keys,
);

/** A member of a set has the set's name, a colon and its index. */
const members = (name: string, length: number): string[] => Array.from({ length }, (_, i) => `${name}:${i}`);
const animation = (name: string, count: number, fps: number, loop = true): [string, TextureSet] => [
  name,
  { frames: members(name, count), fps, loop },
];
const eightWay = (name: string): [string, TextureSet] => [name, { directions: members(name, 8) }];

/** Made on first use, so that a bundle that has no art can leave it out. */
let sets: Map<string, TextureSet> | undefined;

/** The built-in animation or set of directions of that name, if there is one. */
export function builtInTextureSet(name: string): TextureSet | undefined {
  sets ??= new Map([
    ...['guard', 'guard-walk', 'brute', 'brute-walk'].map(eightWay),
    ...[...members('guard-walk', 8), ...members('brute-walk', 8), 'portal', 'torch', 'brazier'].map((each) =>
      animation(each, 8, 10),
    ),
    animation('ripples', 16, 8),
    ...['guard-die', 'brute-die'].map((each) => animation(each, 5, 10, false)),
    animation('fireball', 4, 16),
    animation('spark', 4, 16, false),
  ]);
  return sets.get(name);
}

const painted = /* @__PURE__ */ new Map<string, Bitmap>();

function exists(name: string): boolean {
  const set = builtInTextureSet(name.replace(/:\d+$/, ''));
  return BUILT_IN_TEXTURES.includes(name) || (!!set && membersOf(set).includes(name));
}

/**
 * The built-in picture of that name, if there is one. A set gives its first. Callers share the bitmap, so
 * none may change it.
 */
export function builtInTexture(name: string): Bitmap | undefined {
  if (!painted.has(name) && exists(name)) {
    const [base, outer = 0, inner = 0] = name.split(':');
    painted.set(name, (SPRITES[base] ?? SKIES[base])?.(+outer, +inner) ?? paint(SURFACES[base], +outer));
  }
  return painted.get(name);
}

/** Lets levels name the built-in textures. Loading, building or playing a level does this for you. */
export function useBuiltInTextures(): void {
  provideBuiltIns({ picture: builtInTexture, set: builtInTextureSet });
}
