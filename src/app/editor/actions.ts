// The commands that take a level out of the editor.

import { download } from '../dom.ts';
import { toastError } from '../toasts.ts';
import type { Editor } from './state.ts';
import { savedFileOf } from './store/level-files.ts';
import { packLink } from './store/link.ts';
import type { Action } from './ui/bars.ts';
import { showLink } from './ui/dialogs.ts';

export function action(label: string, title: string, run: () => unknown): Action {
  return { label, title, run: () => Promise.resolve().then(run).catch(toastError) };
}

export function save({ draft }: Editor): void {
  download(savedFileOf(draft.doc.level));
}

async function share({ draft: { doc, camera } }: Editor): Promise<void> {
  const fragment = await packLink({ level: doc.level, camera });
  showLink(location.href.replace(/[?#].*/, '') + fragment);
}

/** Another way out is one more line here. `filesOf` gives the level and its images as files. */
export const outputsOf = (editor: Editor): Action[] => [
  action('Save', 'Download the level, zipped with its images if it has any (Ctrl+S)', () => save(editor)),
  action('Share', 'Make a link that holds the level and this view', () => share(editor)),
];
