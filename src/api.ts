// The public API that is the same in browsers and in Node. index.ts and node.ts add what differs.

export { BUILT_IN_SPRITES, BUILT_IN_TEXTURES, useBuiltInTextures } from './assets/textures/built-in.ts';
export { BUILT_IN_SOUNDS } from './assets/sounds/built-in.ts';
export { LevelError } from './formats/level-error.ts';
export { buildLevel, type LevelJson } from './formats/level-json.ts';
export * from './formats/load-level.ts';
export { levelToJson } from './formats/write-level.ts';
export { alertGuard, brute, guard, type GuardOptions } from './game/kinds/guard.ts';
export { exit, pickup, type PickupOptions } from './game/kinds/items.ts';
export { projectile, type ProjectileOptions } from './game/kinds/projectile.ts';
export { checkPlayability, REACH, type Playability } from './game/reach/playability.ts';
export type { Problem } from './game/reach/problems.ts';
export { repaint, type Rgba } from './game/repaint.ts';
export type { Save } from './game/save.ts';
export { cutSheet, type Cut } from './game/sprite-sheet.ts';
export { loadImage } from './game/load-image.ts';
export type {
  Actor,
  ActorOptions,
  Blast,
  CarriedLight,
  Events,
  Flight,
  Impact,
  Input,
  Kind,
  Loop,
  LoopOptions,
  Place,
  Player,
  Rules,
  Shot,
  Sound,
  Trigger,
  UseTarget,
  Weapon,
  World,
  Zone,
} from './game/types.ts';
export { createWorld, type Levels } from './game/world.ts';
export { ShaderError } from './render/gpu/shader-error.ts';
export type { ShaderFiles } from './render/gpu/shader-files.ts';
export {
  addDecal,
  addSegment,
  copyLevel,
  doorAt,
  removeDecal,
  removeSegment,
  setCell,
  setDoor,
  setHeights,
} from './level/edit.ts';
export { setTexture } from './level/set-texture.ts';
export { cellTypeAt, MAX_MAP_SIDE, MAX_THINGS, SKY } from './level/level.ts';
export type {
  Bitmap,
  Camera,
  CellType,
  Color,
  Decal,
  Door,
  Finish,
  Fog,
  Level,
  Light,
  OpenCell,
  Point,
  Portal,
  Segment,
  Sprite,
  Sun,
  TextureName,
  TextureSet,
  WallCell,
  WallFace,
} from './level/level.ts';
export { faultOfFace } from './level/portal-faults.ts';
export { MAX_PORTALS, middleOfFace } from './level/portals.ts';
export { finishOf } from './level/textures.ts';
export { floorAt } from './level/solids.ts';
export { typesInUse } from './level/cell-types.ts';
export type { Action, Bindings, OwnAction } from './game/runtime/bindings.ts';
export type { Control, Device } from './game/runtime/control-names.ts';
export type { Frame, Game, Hold, PlayOptions, View } from './game/runtime/game.ts';
export type { Menu, MenuItem } from './game/runtime/menus.ts';
export { play } from './game/runtime/play.ts';
export type { PlaySettings } from './game/runtime/settings.ts';
export { createRenderer } from './render/create-renderer.ts';
export { createThreadedRenderer, type ThreadedOptions } from './render/create-threaded-renderer.ts';
export type { Renderer, RendererOptions, RenderPath, RenderSettings } from './render/renderer.ts';
export type { HitBuffer } from './render/buffers.ts';
export { createEffect } from './render/effects/create-effect.ts';
export type { Effect, EffectInput, EffectOptions } from './render/effects/effect.ts';
export { lightAt, type Lighting } from './render/light-at.ts';
export { castRay, pick, type Hit } from './render/queries.ts';
export { cos, headingOf, sin } from './level/angles.ts';
export { TICK } from './game/physics/player.ts';
export { describeMismatch, type Divergence, type Mismatch } from './validation/compare.ts';
export { diffImages, drawDifference, type Difference } from './validation/diff.ts';
export type { Verifier, VerifySettings } from './validation/verifier.ts';
export {
  createOccluders,
  type Bounds,
  type Eye,
  type Occluders,
  type VisibleEdge,
} from './visibility/occluders.ts';
