// Finding, moving and deleting what is on the map.

import {
  cellTypeAt,
  middleOfFace,
  type Camera,
  type CellType,
  type Level,
  type Point,
} from '../../../index.ts';
import { distanceBetween, distanceToWall } from '../../map/geometry.ts';
import { isSame } from '../model/is-same.ts';
import { cellAt, paintCells } from '../model/cells.ts';
import {
  isInLevel,
  movedBy,
  putThing,
  slotOf,
  type Slot,
  type Thing,
  type ThingKind,
} from '../model/things.ts';
import { changeSettings } from '../model/whole-level.ts';
import { clamp } from '../../../level/scalar.ts';
import type { Editor, Selection } from '../state.ts';
import { hasDoor, withDoor } from './brushes.ts';
import { hangDecal, heightOnWall } from './decals.ts';
import { dragPortalEnd, putPortal } from './portals.ts';
import type { Stroke } from './strokes.ts';

/** How near a press must be to take hold of something, in pixels. */
const REACH = 12;
const SNAP = 1 / 4;
const FINEST = 1 / 256;
const MAX_CANDIDATES = 8;
const THING_KINDS: readonly ThingKind[] = ['sprite', 'light', 'decal', 'segment'];

export const cellOf = ([x, y]: Point): Point => [Math.floor(x), Math.floor(y)];
const spotOf = ({ x, y }: { x: number; y: number }): Point => [x, y];

function rounded({ snaps }: Editor, value: number): number {
  const step = snaps ? SNAP : FINEST;
  return Math.round(value / step) * step;
}

/** The nearest point of the map at which something may be put. */
export function snapped(editor: Editor, point: Point): Point {
  const { width, height } = editor.draft.doc.level;
  const [x, y] = [width, height].map((side, axis) => clamp(rounded(editor, point[axis]), 0, side));
  return [x, y];
}

/** An end that comes near the end of another segment joins it, so that no light gets between them. */
export function snappedEnd(editor: Editor, point: Point, own?: Thing): Point {
  const reach = Math.min(REACH / editor.viewport.scale, SNAP);
  for (const segment of editor.draft.doc.level.segments) {
    const end =
      segment !== own && [segment.from, segment.to].find((end) => distanceBetween(end, point) <= reach);
    if (end) return end;
  }
  return snapped(editor, point);
}

/** The things within reach of a point, the nearest first, and then the door or the cell there. */
export function findAt({ draft: { doc, camera }, viewport }: Editor, point: Point): Selection[] {
  const { level } = doc;
  const reach = Math.max(REACH / viewport.scale, SNAP);
  const near: [distance: number, select: () => Selection][] = [];
  function consider(thing: Thing | Pick<Camera, 'x' | 'y'>, select: () => Selection): void {
    const distance = 'from' in thing ? distanceToWall(thing, point) : distanceBetween(spotOf(thing), point);
    if (distance < reach) near.push([distance, select]);
  }
  for (const kind of THING_KINDS)
    for (const thing of level[`${kind}s`]) consider(thing, () => slotOf(doc, kind, thing));
  level.portals?.forEach((portal, index) => {
    for (const end of ['from', 'to'] as const) {
      const [x, y] = middleOfFace(portal[end]);
      consider({ x, y }, () => ({ kind: 'portal', index, end }));
    }
  });
  consider(level.start, () => ({ kind: 'start' }));
  consider(camera, () => ({ kind: 'camera' }));
  const things = near
    .sort(([a], [b]) => a - b)
    .slice(0, MAX_CANDIDATES)
    .map(([, select]) => select());
  const type = cellTypeAt(level, ...point);
  return type ? [...things, { kind: hasDoor(type) ? 'door' : 'cell', cell: cellOf(point) }] : things;
}

export const isSlot = (selection: Selection): selection is Slot =>
  THING_KINDS.some((kind) => kind === selection.kind);

/** Whether what was selected is still there, as it may not be after an undo. */
export function exists(level: Level, selection: Selection): boolean {
  if (isSlot(selection)) return isInLevel(level, selection);
  if (selection.kind === 'portal') return level.portals?.[selection.index] !== undefined;
  if (!('cell' in selection)) return true;
  const type = cellTypeAt(level, ...selection.cell);
  return selection.kind === 'door' ? hasDoor(type) : type !== undefined;
}

/** Puts the camera at a point, as high above the floor as it was. Over a wall it keeps its height. */
export function moveCamera({ draft }: Editor, [x, y]: Point): void {
  const { level } = draft.doc;
  [x, y] = [clamp(x, 0.01, level.width - 0.01), clamp(y, 0.01, level.height - 0.01)];
  const type = cellTypeAt(level, x, y);
  draft.camera = {
    ...draft.camera,
    x,
    y,
    z: type?.kind === 'open' ? type.floorHeight + 0.5 : draft.camera.z,
  };
}

/** A door changes places with the cell that it is dragged to, so the wall closes behind it. */
function dragDoor(editor: Editor, from: Point, point: Point): void {
  const { doc } = editor.draft;
  doc.rollBack();
  const to = cellTypeAt(doc.level, ...point) ? cellOf(point) : from;
  const [door, other] = [from, to].map((cell) => cellTypeAt(doc.level, ...cell) as CellType);
  paintCells(doc, cellAt(doc.level, from), () => other);
  paintCells(doc, cellAt(doc.level, to), () => door);
  editor.selection = { kind: 'door', cell: to };
}

function dragThing(editor: Editor, slot: Slot, grip: Point): (to: Point) => void {
  const { doc } = editor.draft;
  const thing = slot.thing as Thing;
  const reach = Math.max(REACH / editor.viewport.scale, SNAP);
  if ('from' in thing) {
    const end = (['to', 'from'] as const).find((name) => distanceBetween(thing[name], grip) <= reach);
    if (end) return (to) => putThing(doc, slot, { ...thing, [end]: snappedEnd(editor, to, slot.thing) });
  }
  if ('face' in thing) {
    const height = heightOnWall(doc.level, thing);
    // Away from every wall, it stays on the last.
    return (to) =>
      putThing(doc, slot, hangDecal(doc.level, thing, to, snapped(editor, to), height) ?? slot.thing);
  }
  const [x, y] = 'from' in thing ? thing.from : spotOf(thing);
  return (to) => {
    const target = snapped(editor, [x + to[0] - grip[0], y + to[1] - grip[1]]);
    const moved =
      'from' in thing
        ? movedBy(thing, target[0] - x, target[1] - y)
        : { ...thing, x: target[0], y: target[1] };
    putThing(doc, slot, moved);
  };
}

/** Takes hold of something at a point. Returns what carries it to another, unless it is a cell. */
function grab(editor: Editor, selection: Selection, grip: Point): ((to: Point) => void) | undefined {
  const { doc } = editor.draft;
  if (isSlot(selection)) return dragThing(editor, selection, grip);
  if ('cell' in selection)
    return selection.kind === 'door' ? (to) => dragDoor(editor, selection.cell, to) : undefined;
  if (selection.kind === 'portal') return (to) => dragPortalEnd(editor, selection, to);
  if (selection.kind === 'camera') return (to) => moveCamera(editor, to);
  return (to) => {
    const [x, y] = snapped(editor, to);
    changeSettings(doc, { start: { ...doc.level.start, x, y, z: undefined } });
  };
}

/** A press on the selection drags it. Each further click selects the next thing at that point, such as a torch's light. */
export function select(editor: Editor, at: Point): Stroke {
  const found = findAt(editor, at);
  const held = found.findIndex((each) =>
    isSlot(each) ? each === editor.selection : each.kind !== 'cell' && isSame(each, editor.selection),
  );
  const selection = (editor.selection = found.at(Math.max(held, 0)));
  const carry = selection && grab(editor, selection, at);
  let cycles = held >= 0 && selection?.kind !== 'door';
  function move(to: Point): void {
    cycles = false;
    carry?.(to);
  }
  function end(): void {
    if (cycles) editor.selection = found[(held + 1) % found.length];
  }
  return { move: carry && move, end };
}

export const canDelete = (selection: Selection | undefined): selection is Selection =>
  selection !== undefined && (isSlot(selection) || selection.kind === 'door' || selection.kind === 'portal');

/** Deletes the first that can be. A deleted door leaves its doorway. */
export function remove(editor: Editor, candidates: (Selection | undefined)[]): void {
  const { doc } = editor.draft;
  const selection = candidates.find(canDelete);
  if (!selection || !exists(doc.level, selection)) return;
  if (isSlot(selection)) putThing(doc, selection, undefined);
  else if (selection.kind === 'portal') {
    putPortal(doc, selection.index, undefined);
    // The next portal takes its place in the list.
    if (editor.selection?.kind === 'portal') editor.selection = undefined;
  } else if ('cell' in selection)
    paintCells(doc, cellAt(doc.level, selection.cell), (type) => (hasDoor(type) ? withDoor(type) : type));
  doc.commit();
}
