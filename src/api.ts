// The public API that is the same in browsers and in Node. index.ts and node.ts add what differs.

export { BUILT_IN_TEXTURES } from './art/built-in.ts';
export { LevelError } from './formats/level-error.ts';
export { buildLevel, type LevelJson } from './formats/level-json.ts';
export { levelToJson } from './formats/write-level.ts';
export { ShaderError } from './gpu/shader-error.ts';
export type { ShaderFiles } from './gpu/shader-files.ts';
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
  setTexture,
} from './level/edit.ts';
export { cellTypeAt } from './level/level.ts';
export type {
  Bitmap,
  Camera,
  CellType,
  Color,
  Decal,
  Door,
  Fog,
  Level,
  Light,
  OpenCell,
  Point,
  Segment,
  Sprite,
  TextureName,
  TextureSet,
  WallCell,
} from './level/level.ts';
export { floorAt } from './level/solids.ts';
export type { Frame, Game, Hold, PlayOptions, View } from './play/game.ts';
export { play } from './play/play.ts';
export type { PlaySettings } from './play/settings.ts';
export { createRenderer } from './render/create-renderer.ts';
export type { Renderer, RendererOptions, RenderPath, RenderSettings } from './render/renderer.ts';
export { lightAt, type Lighting } from './scene/light-at.ts';
export { castRay, pick, type Hit } from './scene/queries.ts';
export { describeMismatch, type Divergence, type Mismatch } from './validation/compare.ts';
export { diffImages, drawDifference, type Difference } from './validation/diff.ts';
export { createOccluders, type Bounds, type Occluders, type VisibleEdge } from './visibility/occluders.ts';
