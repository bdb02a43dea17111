// A panel that shows how the user's level was read, and gives its symbols other roles.

import type { Roles } from '../../formats/legend.ts';
import type { App } from '../app.ts';
import { element } from '../dom.ts';
import type { LevelPicker } from '../level-picker.ts';
import { dockedPanel } from '../panels.ts';
import { legendTable } from './legend-table.ts';
import './legend.css';
import { overviewOf } from './overview.ts';

const NO_LEGEND =
  'Drop a grid, a source file, a cub3D scene or a Tiled map on the page to see how it is read. On the command line, use "twinray check" and --role.';

export function mountLegend(app: App, picker: LevelPicker): void {
  const content = element('div');
  const dialog = dockedPanel('legend', 'Legend', [], content);

  function view(): Node[] {
    const { current } = picker;
    if (!current?.level.legend) return [element('p', {}, NO_LEGEND)];
    const { file, level } = current;
    const choose = (change: (roles: Roles) => Roles): void => void picker.changeRoles(change);
    const disabled = Object.keys(picker.files.rolesOf(file)).length === 0;
    return [
      element('h3', {}, file),
      overviewOf(level),
      ...(level.guesses ?? []).map((guess) => element('p', {}, guess)),
      legendTable(level.legend ?? [], (symbol, role) => choose((roles) => withRole(roles, symbol, role))),
      element(
        'button',
        { id: 'guess-again', disabled, onclick: () => choose(() => ({})) },
        'Back to the guesses',
      ),
    ];
  }

  /** The button that was pressed is made anew, and keeps the focus. */
  function refresh(): void {
    if (!dialog.open) return;
    const buttons = (): HTMLElement[] => [...content.querySelectorAll('button')];
    const focused = buttons().indexOf(document.activeElement as HTMLElement);
    content.replaceChildren(...view());
    buttons()[focused]?.focus({ preventScroll: true });
  }

  app.addPanel(dialog, { code: 'KeyI', label: 'Legend of my map', run: refresh });
  picker.onChange(refresh);
}

/** A level has one start, so a new one takes the place of the last. */
function withRole(roles: Roles, symbol: string, role: Roles[string]): Roles {
  const kept = Object.entries(roles).filter(([, other]) => role !== 'start' || other !== 'start');
  return { ...Object.fromEntries(kept), [symbol]: role };
}
