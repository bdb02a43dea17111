// The editor's map: it hands presses to the tool, from a pointer or from the keyboard.

import { cellTypeAt, type Point } from '../../../index.ts';
import { element } from '../../dom.ts';
import { watchGestures, type Drag } from '../../map/gestures.ts';
import { createZoomPreview } from '../../map/zoom-preview.ts';
import { following, laidOut, moved, toMap, wholeMap, zoomed } from '../../map/viewport.ts';
import type { Pen } from '../../map/pen.ts';
import { createChangeDetector } from '../../widgets.ts';
import type { Editor } from '../state.ts';
import { cellOf, findAt, remove } from '../tools/selection.ts';
import type { Stroke } from '../tools/strokes.ts';
import { drawLevel, drawMarks } from './draw-editor.ts';

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface MapView {
  readonly element: HTMLElement;
  zoom(factor: number): void;
  readonly fit: () => void;
  /** Takes back the stroke in progress. Returns whether there was one. */
  cancel(): boolean;
  /** To be called on every animation frame. Returns whether the picture is still out of date. */
  refresh(stale: boolean): boolean;
}

export function createMapView(editor: Editor, changed: () => void, onGpu: boolean): MapView {
  const [canvas, under] = [element('canvas'), element('canvas')];
  for (const each of [canvas, under]) each.getContext('2d', { alpha: false, willReadFrequently: !onGpu });
  const zoomPreview = createZoomPreview(canvas);
  const ariaLabel = 'Map. The arrows move the cursor, and Space presses it.';
  const body = element(
    'div',
    { className: 'editor-map', tabIndex: 0, role: 'application', ariaLabel },
    canvas,
  );
  let stroke: Stroke | undefined;
  const hasChanged = createChangeDetector();
  let backdrop: Pen | undefined;

  /** The pointer may come before the first frame. */
  function pointAt(pixel: Point): Point {
    layOut();
    return toMap(editor.viewport, pixel);
  }

  function begin(at: Point): void {
    cancel();
    stroke = editor.tool.press(editor, at, { ...editor.brushes[editor.tool.id] });
  }

  function finish(): void {
    const ended = stroke;
    [stroke, editor.box] = [undefined, undefined];
    ended?.end?.();
    editor.draft.doc.commit();
  }

  function cancel(): boolean {
    if (!stroke) return false;
    [stroke, editor.box] = [undefined, undefined];
    editor.draft.doc.rollBack();
    return true;
  }

  /** A tool that paints takes its settings from a cell. The others delete. */
  function sampleOrDelete(at: Point): void {
    const { tool, brushes, draft } = editor;
    if (!tool.sample) return remove(editor, findAt(editor, at));
    const type = cellTypeAt(draft.doc.level, ...at);
    brushes[tool.id] = (type && tool.sample(type, brushes[tool.id], draft.doc.level)) || brushes[tool.id];
  }

  function press(pixel: Point, { button }: PointerEvent): Drag {
    // What was being typed into a field belongs to the old selection, and leaving the field applies it.
    body.focus({ preventScroll: true });
    const at = (editor.cursor = pointAt(pixel));
    const pan = (to: Point, from: Point): void => void (editor.viewport = moved(editor.viewport, from, to));
    if (button !== 0) return { move: pan, tap: () => button === 2 && sampleOrDelete(at) };
    begin(at);
    if (!stroke?.move) return { move: pan, end: finish, cancel };
    return { move: (to) => stroke?.move?.((editor.cursor = pointAt(to))), end: finish, cancel };
  }

  const hover = (pixel?: Point): void => void (editor.cursor = pixel && pointAt(pixel));
  const pinch = (from: Point, to: Point, zoom: number): void =>
    void (editor.viewport = moved(editor.viewport, from, to, zoom));
  watchGestures(body, { hover, press, pinch }, changed);

  /** Keys start from the middle of the camera's cell. */
  function keyCursor(): Point {
    const [x, y] = cellOf([editor.draft.camera.x, editor.draft.camera.y]);
    return (editor.cursor ??= [x + 0.5, y + 0.5]);
  }

  body.onkeydown = (event) => {
    const { code, shiftKey, repeat, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    if (code in ARROWS) {
      const [x, y] = keyCursor().map((value, axis) => value + ARROWS[code][axis] * (shiftKey ? 0.25 : 1));
      editor.cursor = [x, y];
      layOut();
      editor.viewport = following(editor.viewport, editor.cursor);
      stroke?.move?.(editor.cursor);
    } else if (code === 'Space') {
      if (!repeat) begin(keyCursor());
    } else if (code === 'KeyI') {
      if (editor.tool.sample) sampleOrDelete(keyCursor());
    } else return;
    event.preventDefault();
  };
  body.onkeyup = ({ code }) => code === 'Space' && finish();
  body.onblur = finish;

  function layOut(): void {
    const { clientWidth: width, clientHeight: height } = body;
    const { doc, camera } = editor.draft;
    editor.viewport = laidOut(editor.viewport, { width, height }, doc.level, [camera.x, camera.y]);
  }

  return {
    element: body,
    cancel,
    fit: () => (editor.viewport = wholeMap(editor.viewport, editor.draft.doc.level)),
    zoom: (factor) => (editor.viewport = zoomed(editor.viewport, factor)),
    refresh(stale) {
      zoomPreview.tick();
      if (!stale || body.clientWidth === 0 || body.clientHeight === 0) return stale;
      layOut();
      if (zoomPreview.stretchesTo(editor.viewport)) return true;
      const { draft, viewport, tool } = editor;
      const wanted = [draft.doc, draft.doc.revision, editor.playability, viewport, tool, devicePixelRatio];
      if (hasChanged(wanted) || !backdrop) {
        zoomPreview.beforeDraw(viewport);
        backdrop = drawLevel(under, editor);
      }

      drawMarks(canvas, backdrop, editor);
      return false;
    },
  };
}
