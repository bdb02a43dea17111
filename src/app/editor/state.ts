import type { Bounds, Playability, PlaySettings, Point, Rules, WallFace } from '../../index.ts';
import type { Viewport } from '../map/viewport.ts';
import type { Slot } from './model/things.ts';
import type { Draft } from './store/drafts.ts';
import type { Values } from './tools/fields.ts';
import type { PortalEnd } from './tools/portals.ts';
import type { Tool, ToolId } from './tools/tools.ts';

export type Shape = 'brush' | 'box' | 'fill';

export type Selection =
  | Slot
  | PortalEnd
  | { readonly kind: 'start' | 'camera' }
  | { readonly kind: 'cell' | 'door'; readonly cell: Point };

/** A built-in level's settings and game rules, which no level file can hold. */
export interface Script {
  readonly presets?: Partial<PlaySettings>;
  readonly rules?: Rules;
}

export interface Editor {
  draft: Draft;
  script: Script;
  /** The result of the last check, which may lag behind the edits. */
  playability?: Playability & { readonly width: number; readonly height: number };
  /** Its scale is 0 until the map has been laid out. */
  viewport: Viewport;
  tool: Tool;
  /** What each tool puts down. */
  readonly brushes: Record<ToolId, Values>;
  shape: Shape;
  snaps: boolean;
  selection?: Selection;
  /** The map point under the mouse, or that the arrow keys have led to. */
  cursor?: Point;
  /** The first end of a portal, while the Portal tool waits for the second. */
  firstFace?: WallFace;
  /** The box that is being dragged out. */
  box?: Bounds;
}
