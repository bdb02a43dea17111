// The ways in which a press and its drag change the level: by painting cells, or by placing a thing.

import type { Point } from '../../../index.ts';
import { boxOf, floodOf, lineOf, paintCells, type Brush } from '../model/cells.ts';
import { putThing, type Slot, type Thing, type ThingKind } from '../model/things.ts';
import type { Editor } from '../state.ts';
import type { Values } from './fields.ts';
import { cellOf, snapped } from './selection.ts';

/** What a press goes on to do. Its edits become one step of history when it ends. */
export interface Stroke {
  /** Without this, a drag pans the map. */
  move?: (to: Point) => void;
  end?: () => void;
}

export function paint(editor: Editor, at: Point, brush: Brush): Stroke {
  const { doc } = editor.draft;
  let last = at;
  if (editor.shape === 'fill')
    return { move: () => {}, end: () => paintCells(doc, floodOf(doc.level, at), brush) };
  if (editor.shape === 'brush') {
    const move = (to: Point): void => paintCells(doc, lineOf(doc.level, last, (last = to)), brush);
    move(at);
    return { move };
  }
  return {
    move(to) {
      const [a, b] = [cellOf(at), cellOf((last = to))];
      editor.box = [
        Math.min(a[0], b[0]),
        Math.min(a[1], b[1]),
        Math.max(a[0], b[0]) + 1,
        Math.max(a[1], b[1]) + 1,
      ];
    },
    end: () => paintCells(doc, boxOf(doc.level, at, last), brush),
  };
}

/** Adds a thing, and gives it each new value that a drag leads to. */
export function place(
  editor: Editor,
  kind: ThingKind,
  at: Point,
  make: (to: Point, own?: Thing) => object | undefined,
): Stroke {
  const slot: Slot = { kind };
  function move(to: Point): void {
    putThing(editor.draft.doc, slot, make(to, slot.thing) as Thing | undefined);
    editor.selection = slot;
  }
  move(at);
  return { move };
}

export function placeAtPoint(editor: Editor, kind: ThingKind, at: Point, values: Values): Stroke {
  return place(editor, kind, at, (to) => {
    const [x, y] = snapped(editor, to);
    return { ...values, x, y };
  });
}
