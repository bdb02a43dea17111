// The 3D view beside the map. It draws the document itself, with a renderer of its own: no game runs in it.

import { createRenderer, pick, type Hit, type Renderer, type RenderPath } from '../../../index.ts';
import { element } from '../../dom.ts';
import { watchGestures, type Drag } from '../../map/gestures.ts';
import { following } from '../../map/viewport.ts';
import { toast } from '../../toasts.ts';
import { createChangeDetector } from '../../widgets.ts';
import { cellAt, paintCells } from '../model/cells.ts';
import { slotOf } from '../model/things.ts';
import { clamp, RADIANS_PER_DEGREE } from '../../../level/scalar.ts';
import type { Editor, Selection } from '../state.ts';
import { paintFaceBrush } from '../tools/brushes.ts';
import { finishFaceBrush } from '../tools/finishes.ts';
import { moveCamera } from '../tools/selection.ts';
import { TOOLS } from '../tools/tools.ts';

const CELLS_PER_SECOND = 4;
const RUN = 3;
const DEGREES_PER_SECOND = 130;
const DEGREES_PER_PIXEL = 0.25;
/** How far the wheel or a pinch walks, in cells for each doubling. */
const CELLS_PER_ZOOM = 3;
const MAX_WIDTH = 1280;
/** Steps forward, steps to the right, and turns. */
// prettier-ignore
export const MOVES: Readonly<Record<string, readonly number[]>> = {
  KeyW: [1, 0, 0], KeyS: [-1, 0, 0], KeyA: [0, -1, 0], KeyD: [0, 1, 0], KeyQ: [0, 0, -1], KeyE: [0, 0, 1],
};

interface Preview {
  readonly element: HTMLElement;
  /** Moves the camera for the keys that are held. */
  walk(held: ReadonlySet<string>, seconds: number): void;
  /** Draws if anything has changed, and the last frame is complete. */
  refresh(path: RenderPath): void;
  /** Makes the next `refresh` draw. */
  invalidate(): void;
}

function selectionOf({ draft: { doc } }: Editor, hit: Hit): Selection {
  if (hit.kind === 'sprite') return slotOf(doc, hit.kind, hit.sprite);
  if (hit.kind === 'segment') return slotOf(doc, hit.kind, hit.segment);
  if (hit.kind === 'decal') return slotOf(doc, hit.kind, hit.decal);
  return { kind: hit.kind === 'cell' ? 'cell' : 'door', cell: hit.cell };
}

/** With the Paint or Finish tool a click paints the one face that it lands on. With any other it selects. */
function click(editor: Editor, hit: Hit | undefined): void {
  const { doc } = editor.draft;
  const { id } = editor.tool;
  if (id !== 'paint' && id !== 'finish') {
    Object.assign(editor, { tool: TOOLS[0], selection: hit && selectionOf(editor, hit) });
  } else if (hit?.kind === 'cell') {
    const values = editor.brushes[id];
    const brush = id === 'paint' ? paintFaceBrush(hit.face, values) : finishFaceBrush(doc, hit.face, values);
    paintCells(doc, cellAt(doc.level, hit.cell), brush);
    doc.commit();
  }
}

export function createPreview(editor: Editor, changed: () => void): Preview {
  const body = element('div', { className: 'editor-preview', role: 'img', ariaLabel: '3D view' });
  body.title = 'Drag to look round, with Shift for true pitch. W A S D walk, and Q E turn.';
  /** Each path's is kept, so that the editor opens again with its WebGL context and compiled shaders. */
  const renderers: Partial<Record<RenderPath, { canvas: HTMLCanvasElement; renderer: Renderer }>> = {};
  let renderer: Renderer | undefined;
  let hasChanged = createChangeDetector();
  let busy = false;
  /** Withdraws the last error. */
  let failure: AbortController | undefined;

  function step(forward: number, right: number, degrees: number, pixelsUp = 0, pitches = false): void {
    const { draft } = editor;
    const { x, y, angle, look, pitch = 0 } = draft.camera;
    const [east, south] = [Math.cos, Math.sin].map((part) => part(angle * RADIANS_PER_DEGREE));

    // A camera that has a pitch keeps to pitching, or it could never be made level again.
    const tilt =
      pitches || pitch !== 0
        ? { pitch: clamp(pitch + pixelsUp * DEGREES_PER_PIXEL, -90, 90) }
        : { look: clamp(look + pixelsUp / body.clientHeight, -1, 1) };
    draft.camera = { ...draft.camera, angle: (angle + degrees + 360) % 360, ...tilt };
    if (forward !== 0 || right !== 0) {
      moveCamera(editor, [x + east * forward - south * right, y + south * forward + east * right]);
      editor.viewport = following(editor.viewport, [draft.camera.x, draft.camera.y]);
    }
    changed();
  }

  const press = ([x, y]: readonly number[], { shiftKey }: PointerEvent): Drag => ({
    move: (to, from) => step(0, 0, (to[0] - from[0]) * DEGREES_PER_PIXEL, from[1] - to[1], shiftKey),
    tap() {
      if (!renderer) return;
      const { settings } = renderer;
      const column = Math.min((x / body.clientWidth) * settings.width, settings.width - 1);
      const row = Math.min((y / body.clientHeight) * settings.height, settings.height - 1);
      const { doc, camera } = editor.draft;
      click(editor, pick(doc.level, camera, settings, column, row));
    },
  });
  watchGestures(
    body,
    { hover() {}, press, pinch: (_from, _to, zoom) => step(CELLS_PER_ZOOM * Math.log2(zoom), 0, 0) },
    changed,
  );

  async function draw(path: RenderPath, width: number, height: number): Promise<void> {
    if (renderer?.path !== path) {
      const canvas = renderers[path]?.canvas ?? element('canvas');
      renderers[path] ??= { canvas, renderer: await createRenderer({ path, canvas, width, height }) };
      renderer = renderers[path].renderer;
      body.replaceChildren(canvas);
    }
    renderer.configure({ width, height });
    await renderer.render(editor.draft.doc.level, editor.draft.camera);
    await renderer.finish();
  }

  async function attempt(path: RenderPath, width: number, height: number): Promise<void> {
    const error = await draw(path, width, height).catch((thrown: Error) => thrown);
    failure?.abort();
    if (error) {
      // A lost context may never return, so the next try starts afresh.
      renderers[path]?.renderer.dispose();
      renderers[path] = renderer = undefined;
      toast(error.message, 'error', (failure = new AbortController()).signal);
    }
    [busy, body.ariaBusy] = [false, 'false'];
  }

  return {
    element: body,
    walk(held, seconds) {
      const moves = [...held].flatMap((code) => (code in MOVES ? [MOVES[code]] : []));
      if (moves.length === 0) return;
      const [forward, right, turn] = [0, 1, 2].map(
        (i) => seconds * moves.reduce((sum, move) => sum + move[i], 0),
      );
      const speed = CELLS_PER_SECOND * (held.has('ShiftLeft') || held.has('ShiftRight') ? RUN : 1);
      step(forward * speed, right * speed, turn * DEGREES_PER_SECOND);
    },
    refresh(path) {
      const { doc, camera } = editor.draft;
      const density = Math.min(devicePixelRatio, MAX_WIDTH / body.clientWidth);
      const [width, height] = [body.clientWidth, body.clientHeight].map((side) => Math.round(side * density));
      const wanted = [doc, doc.revision, camera, path, width, height];
      if (busy || !(width > 0 && height > 0) || !hasChanged(wanted)) return;
      [busy, body.ariaBusy] = [true, 'true'];
      void attempt(path, width, height);
    },
    invalidate: () => (hasChanged = createChangeDetector()),
  };
}
