// `twinray check` in the app: a panel with every fault of the level on show. While open, it follows each change of level.

import * as v from 'valibot';
import { tallyOf } from '../../formats/check/describe-report.ts';
import { filesToCheck } from '../../formats/check/files-to-check.ts';
import type { CheckReport } from '../../formats/load-level.ts';
import { checkPlayability } from '../../game/reach/playability.ts';
import type { App } from '../app.ts';
import { EVERY_SCREEN } from '../commands.ts';
import { element } from '../dom.ts';
import type { LevelPicker } from '../level-picker.ts';
import type { CallWorker } from '../loading/jobs.ts';
import type { OwnLevel } from '../loading/user-files.ts';
import { dockedPanel } from '../panels.ts';
import { remember } from '../storage.ts';
import { dismissProblems } from '../toasts.ts';
import './check.css';
import { isOutOfDate, playabilityView, reportView } from './report-view.ts';

const SWITCHES = {
  strict: "Strict: cub3D's rules",
  textures: 'Textures must load',
  all: 'All my levels',
};

const section = (title: string, content: readonly (Node | string)[]): HTMLElement | '' =>
  content.length > 0 ? element('section', {}, element('h3', {}, title), ...content) : '';

export function mountCheck(app: App, picker: LevelPicker): void {
  const options = remember('check', v.record(v.string(), v.boolean()), {});
  const results = element('div', { className: 'results', ariaLive: 'polite' });
  let latest: AbortController | undefined;

  const boxes = Object.keys(SWITCHES).map((name) => {
    const box = element('input', { type: 'checkbox', name });
    box.onchange = () => {
      options.set({ ...options.get(), [name]: box.checked });
      refresh();
    };
    return box;
  });
  const labels = Object.values(SWITCHES).map((label, i) => element('label', {}, boxes[i], label));
  const dialog = dockedPanel('check', 'Check', labels, results);
  dialog.onclose = () => dialog.open || latest?.abort();

  async function check(callWorker: CallWorker, levels: readonly OwnLevel[]): Promise<(Node | string)[]> {
    const { strict, textures } = options.get();
    const names = levels.map(({ file }) => file);
    const files = new Set(filesToCheck(names, strict));
    const chosen = levels.filter(({ file }) => files.has(file));
    const reports: CheckReport[] = [];
    for (const source of new Set(chosen.map((level) => level.source))) {
      const own = chosen
        .filter((level) => level.source === source)
        .map(({ file }) => ({ file, roles: picker.files.rolesOf(file) }));
      reports.push(
        ...(await callWorker('check', picker.files.searchPath(source), { strict, textures, levels: own })),
      );
    }
    const tally =
      reports.length > 1 ? [element('p', {}, tallyOf(reports.filter((each) => !isOutOfDate(each))))] : [];
    return [...tally, ...reports.map((report) => reportView(report, reports.length === 1))];
  }

  async function report(callWorker: CallWorker, signal: AbortSignal): Promise<void> {
    const { all } = options.get();
    const edited = app.screens.level;
    const level = edited ?? app.level;
    // The file says nothing of a level that has been changed since.
    const own = edited ? undefined : picker.current;
    const refused = await check(callWorker, picker.refused.slice(0, all ? undefined : 1));
    const files = await check(callWorker, all ? picker.files.levels : own ? [own] : []);
    const { problems } = await checkPlayability(level, { signal });
    signal.throwIfAborted();
    const name = level.name ?? 'Untitled';
    // The panel repeats the errors and warnings of the load.
    if (refused.length > 0 || own) dismissProblems();
    results.replaceChildren(
      section('Did not open', refused),
      section(all ? 'Your files' : 'The file of this level', files),
      section(edited ? 'The level in the editor' : 'The level in play', [playabilityView(name, problems)]),
    );
  }

  /** It waits its turn behind a load, and then checks what that has opened. */
  function refresh(): void {
    if (!dialog.open) return;
    latest?.abort();
    const { signal } = (latest = new AbortController());
    for (const box of boxes) box.checked = options.get()[box.name] ?? false;
    results.replaceChildren(element('p', {}, 'Checking…'));
    void picker.jobs.run(
      (callWorker, stop) =>
        report(callWorker, stop).catch((error: Error) => {
          const text = stop.aborted ? 'The check was cancelled.' : error.message;
          if (!signal.aborted) results.replaceChildren(element('p', {}, text));
        }),
      signal,
    );
  }

  app.addPanel(dialog, { code: 'KeyX', label: 'Check my level', screens: EVERY_SCREEN, run: refresh });
  picker.onChange(refresh);
}
