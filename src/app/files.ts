// Takes the files that the user drops on the page or picks in a dialog. They are read in place, never sent.

import { findLevels, type LevelChoice } from '../formats/load-level.ts';
import type { FileClaim } from './app.ts';
import { byId } from './dom.ts';
import { toastError } from './toasts.ts';

/** Offers loose files to `claim`. Folders, and what it declines, are searched for levels. */
export function watchFiles(claim: FileClaim, onLevels: (choices: LevelChoice[]) => void): void {
  async function open(source: File[] | DataTransfer, loose: File[]): Promise<void> {
    // A drop is gone once its event is over, so the search starts now. If the files are claimed, it may fail.
    const search = findLevels(source);
    search.catch(() => {});
    if (loose.length === 0 || !(await claim(loose))) onLevels(await search);
  }

  for (const id of ['files', 'folder']) {
    const input = byId<HTMLInputElement>(id);
    byId(`open-${id}`).onclick = () => input.click();
    input.onchange = () => {
      const files = [...(input.files ?? [])];
      if (files.length > 0) open(files, input.webkitdirectory ? [] : files).catch(toastError);
      // Or picking the same file again, after mending it, would not count as a change.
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
