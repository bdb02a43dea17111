// The commands that take a level out of the editor.

import { savedFileOf, stemOf } from '../../export/level-files.ts';
import { showLink } from '../dialogs.ts';
import { download } from '../dom.ts';
import { toast, toastError } from '../toasts.ts';
import type { Editor } from './state.ts';
import { packLink } from './store/link.ts';
import type { BarButton } from './ui/bars.ts';

export function action(label: string, title: string, run: () => unknown): BarButton {
  return { label, title, run: () => Promise.resolve().then(run).catch(toastError) };
}

function warnOfOmissions({ script, playability }: Editor): void {
  if (playability?.problems.some(({ kind }) => kind === 'portal'))
    toast('The portals that are shut are left out. The list of problems says why they are.', 'warning');
  if (script.rules)
    toast(
      "The game's script is no part of this level, so what it adds, such as guards and the exit, is left out.",
      'warning',
    );
}

export function save(editor: Editor): void {
  download(savedFileOf(editor.draft.doc.level));
  warnOfOmissions(editor);
}

async function share(editor: Editor): Promise<void> {
  const { doc, camera } = editor.draft;
  const fragment = await packLink({ level: doc.level, camera });
  const link = location.href.replace(/[?#].*/, '') + fragment;
  const length = link.length.toLocaleString('en');
  showLink(
    'Share',
    link,
    `The link holds the level and this view, in ${length} characters. Nothing is uploaded.`,
  );
  warnOfOmissions(editor);
}

async function exportPage(editor: Editor): Promise<void> {
  const { level } = editor.draft.doc;
  const { levelPage } = await import('../../export/level-page.ts');
  download(new File([levelPage(level).html], `${stemOf(level)}.html`, { type: 'text/html' }));
  warnOfOmissions(editor);
}

export const outputsOf = (editor: Editor): BarButton[] => [
  action('Save', 'Download the level, zipped with its images if it has any (Ctrl+S)', () => save(editor)),
  action('Share', 'Make a link that holds the level and this view', () => share(editor)),
  action('Export', 'Download the level as one HTML file that plays anywhere', () => exportPage(editor)),
];
