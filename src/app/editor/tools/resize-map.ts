import type { Point } from '../../../index.ts';
import { resize } from '../model/whole-level.ts';
import type { Editor } from '../state.ts';

/** Resizes the map as one step. The camera and the map's view go with it, also through undo and redo. */
export function resizeMap(editor: Editor, width: number, height: number, [dx, dy]: Point): void {
  const { draft } = editor;
  const { doc } = draft;
  const before = doc.level;
  resize(doc, width, height, [dx, dy]);
  if (doc.level === before) return;
  function follow(way: number): void {
    draft.camera = { ...draft.camera, x: draft.camera.x + way * dx, y: draft.camera.y + way * dy };
    Object.assign(editor, {
      selection: undefined,
      firstFace: undefined,
      viewport: { ...editor.viewport, scale: 0 },
    });
  }
  // A smaller map pushes the camera in from where it stood.
  const { camera } = draft;
  function revert(): void {
    follow(-1);
    const { x, y } = camera;
    if (x + dx < 0 || y + dy < 0 || x + dx >= width || y + dy >= height) draft.camera = camera;
  }
  doc.edit({ apply: () => follow(1), revert });
  doc.commit();
}
