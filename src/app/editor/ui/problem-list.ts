// Keeps track of what the player can reach, and lists what keeps the level from being played.

import { checkPlayability, type Problem } from '../../../index.ts';
import { element } from '../../dom.ts';
import { toastError } from '../../toasts.ts';
import type { Widgets } from '../../widgets.ts';
import type { Editor } from '../state.ts';

const MAX_LISTED = 30;
/** A check walks the whole map, so on a large one it waits for a rest in the editing: half a second on the largest. */
const CELLS_PER_MS = 8192;

const KEY = 'No problems found. Hatched red ground is out of reach from the start, and amber takes a crouch.';
const SCRIPT =
  "This game's script adds its guards and exit at fixed places. They are there when you play, but not in what you save, share or export.";

export interface ProblemList {
  readonly element: HTMLElement;
  /** To be called on every animation frame. */
  refresh(): void;
}

export function createProblemList(editor: Editor, { onUpdate }: Widgets, changed: () => void): ProblemList {
  const list = element('ul', { className: 'editor-problems', ariaLabel: 'Problems' });
  let latest:
    { doc: Editor['draft']['doc']; revision: number; dueAt: number; run: AbortController } | undefined;
  let shown = '';

  function row({ text, x, y }: Problem): HTMLElement {
    const onclick = (): void =>
      void (editor.viewport = { ...editor.viewport, centre: [x, y], fittedTo: undefined });
    return element('li', {}, element('button', { title: 'Show it on the map', onclick }, text));
  }

  onUpdate(() => {
    const problems = editor.playability?.problems;
    const notes = [editor.script.rules && SCRIPT, problems ? problems.length === 0 && KEY : 'Checking…'];
    const more = (problems?.length ?? 0) - MAX_LISTED;
    if (shown === (shown = JSON.stringify([notes, problems]))) return;
    list.replaceChildren(
      ...(problems ?? []).slice(0, MAX_LISTED).map(row),
      ...[more > 0 && `… and ${more} more`, ...notes].flatMap((note) =>
        note ? element('li', {}, element('p', {}, note)) : [],
      ),
    );
  });

  async function check({ doc, run: { signal } }: NonNullable<typeof latest>): Promise<void> {
    const { width, height } = doc.level;
    try {
      const found = await checkPlayability(doc.level, { signal });
      signal.throwIfAborted();
      editor.playability = { ...found, width, height };
    } catch (error) {
      if (signal.aborted) return;
      toastError(error);
    }
    list.ariaBusy = 'false';
    changed();
  }

  return {
    element: list,
    refresh() {
      const { doc } = editor.draft;
      if (latest?.doc !== doc || latest.revision !== doc.revision) {
        latest?.run.abort();
        if (latest?.doc !== doc) editor.playability = undefined;
        const dueAt = performance.now() + Math.floor(doc.level.cells.length / CELLS_PER_MS);
        latest = { doc, revision: doc.revision, dueAt, run: new AbortController() };
        list.ariaBusy = 'true';
      }
      if (performance.now() < latest.dueAt) return;
      latest.dueAt = Infinity;
      void check(latest);
    },
  };
}
