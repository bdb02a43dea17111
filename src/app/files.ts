// Takes the files that the user drops on the page or picks in a dialog. They are read in place, never sent.

import { takeDropped, type Drop } from '../formats/files/dropped-files.ts';
import type { FileHandler } from './app.ts';
import { byId } from './dom.ts';
import type { LevelPicker } from './level-picker.ts';
import { toastError } from './toasts.ts';

/** Files that are not in a folder go to `handle` first. What it declines is read as a level. */
export function watchFiles(handle: FileHandler, picker: LevelPicker): void {
  async function open(source: File[] | DataTransfer, loose: File[]): Promise<void> {
    // A drop is gone once its event is over, so it is taken before the first `await`.
    const drop = takeDropped(source) as Drop;
    if (loose.length > 0 && (await handle(loose))) return;
    await picker.openFiles(drop);
  }

  for (const id of ['files', 'folder']) {
    const input = byId<HTMLInputElement>(id);
    byId(`open-${id}`).onclick = () => input.click();
    input.onchange = () => {
      const files = [...(input.files ?? [])];
      if (files.length > 0) open(files, input.webkitdirectory ? [] : files).catch(toastError);
      // Or picking the same file again, after fixing it, would not count as a change.
      input.value = '';
    };
  }

  const hint = byId('drop-hint');
  function onDrag(event: DragEvent): void {
    const transfer = event.dataTransfer;
    if (!transfer?.types.includes('Files')) return;
    event.preventDefault();
    hint.hidden = event.type !== 'dragover';
    if (event.type !== 'drop') return;
    const hasFolder = [...transfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory);
    open(transfer, hasFolder ? [] : [...transfer.files]).catch(toastError);
  }
  for (const type of ['dragover', 'dragleave', 'drop'] as const) window.addEventListener(type, onDrag);
}
