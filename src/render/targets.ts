// Names what a ray can end on.

import type { Decal, Segment, Sprite } from '../level/level.ts';
import type { FrameTables } from './tables/frame.ts';

/** By the FACE_ constants. */
export const FACE_NAMES = [
  'west',
  'east',
  'north',
  'south',
  'west lintel',
  'east lintel',
  'north lintel',
  'south lintel',
  'floor',
  'ceiling',
  'roof',
  'sky',
] as const;
export type FaceName = (typeof FACE_NAMES)[number];

export type Target =
  | { readonly kind: 'cell'; readonly cell: readonly [x: number, y: number]; readonly face: FaceName }
  | { readonly kind: 'door' | 'pane' }
  | { readonly kind: 'segment'; readonly segment: Segment }
  | { readonly kind: 'decal'; readonly decal: Decal }
  | { readonly kind: 'sprite'; readonly sprite: Sprite };

export function thingOf(source: FrameTables['sources'][number]): Target {
  if (!('x1' in source)) return { kind: 'sprite', sprite: source };
  if (source.kind === 'segment') return { kind: 'segment', segment: source.source as Segment };
  return source.kind === 'decal' ? { kind: 'decal', decal: source.source as Decal } : { kind: source.kind };
}
