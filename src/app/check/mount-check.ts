// `twinray check` in the app: a panel with every fault of the user's level. While open, it follows each new drop.

import * as v from 'valibot';
import { tallyOf } from '../../formats/check/describe-report.ts';
import type { App } from '../app.ts';
import { element } from '../dom.ts';
import type { LevelPicker } from '../level-picker.ts';
import { dismissFaults } from '../toasts.ts';
import './check.css';
import { reportView } from './report-view.ts';

const SWITCHES = {
  strict: "Strict: cub3D's rules",
  textures: 'Textures must load',
  all: 'All my levels',
};

export function mountCheck(app: App, picker: LevelPicker): void {
  const options = app.remember('check', v.record(v.string(), v.boolean()), {});
  const results = element('div', { className: 'results', ariaLive: 'polite' });
  let releases: (() => void)[] = [];

  const switches = Object.entries(SWITCHES).map(([name, label]) => {
    const box = element('input', { type: 'checkbox', name, checked: options.get()[name] ?? false });
    box.onchange = () => {
      options.set({ ...options.get(), [name]: box.checked });
      refresh();
    };
    return element('label', {}, box, label);
  });
  const panel = element(
    'dialog',
    { id: 'check', className: 'panel', ariaLabel: 'Check' },
    element(
      'header',
      {},
      element('h2', {}, 'Check'),
      ...switches,
      element('button', { ariaLabel: 'Close', onclick: close }, '×'),
    ),
    results,
  );

  function refresh(): void {
    const { chosen } = picker;
    if (!panel.open) return;
    results.replaceChildren(chosen ? '' : element('p', {}, 'Drop a level on the page to check it.'));
    if (!chosen) return;
    const { strict, textures, all } = options.get();
    void picker.jobs.run(async (ask) => {
      const reports = await ask('check', chosen.shelf, {
        strict,
        textures,
        file: all ? undefined : chosen.file,
      });
      // The panel says all that they did.
      dismissFaults();
      results.replaceChildren(
        reports.length > 1 ? element('p', {}, tallyOf(reports)) : '',
        ...reports.map((report) => reportView(report, reports.length === 1)),
      );
    });
  }

  function open(): void {
    releases = [app.hold('input'), app.hold('world')];
    panel.show();
    refresh();
  }

  function close(): void {
    if (!panel.open) return;
    for (const release of releases) release();
    panel.close();
  }

  app.stage.after(panel);
  app.stage.addEventListener('pointerdown', close, { capture: true });
  window.addEventListener('keydown', (event) => event.code === 'Escape' && close());
  app.addCommand({ code: 'KeyX', label: 'Check my level', run: () => (panel.open ? close() : open()) });
  picker.onChosen(refresh);
}
