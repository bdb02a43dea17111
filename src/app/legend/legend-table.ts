// The symbols of a map, each with its count and a button for every role. Symbols go in as text.

import { ROLES, type LegendEntry, type Role } from '../../formats/legend.ts';
import { counted } from '../../formats/wording.ts';
import { isColor } from '../../level/color.ts';
import { element } from '../dom.ts';
import { canvasOf } from './overview.ts';

/** A Tiled map may have thousands of different tiles. */
const MAX_ROWS = 400;

type Choose = (symbol: string, role: Role) => void;

function rowOf(
  { symbol, layer, thumbnail, count, role }: Partial<LegendEntry> & { symbol: string },
  choose: Choose,
): HTMLElement {
  const name = element(
    'th',
    { scope: 'row', title: symbol },
    layer ? `tile ${symbol.slice(layer.length + 1)}` : symbol,
  );
  if (isColor(symbol)) name.insertBefore(element('i'), name.firstChild).style.background = symbol;
  if (thumbnail) name.prepend(canvasOf(thumbnail));
  const buttons = ROLES.map((each) =>
    element('button', { ariaPressed: String(each === role), onclick: () => choose(symbol, each) }, each),
  );
  // A ceiling, pane or light is shown, but comes only from the map.
  const other = role && !ROLES.some((each) => each === role) ? ` (${role})` : '';
  name.append(other);
  return element(
    'tr',
    { className: layer ? 'tile' : '' },
    name,
    element('td', {}, count?.toLocaleString('en') ?? ''),
    element('td', {}, element('div', { role: 'group', ariaLabel: `The role of ${symbol}` }, ...buttons)),
  );
}

export function legendTable(legend: readonly LegendEntry[], choose: Choose): HTMLElement {
  const rows = legend.slice(0, MAX_ROWS).flatMap((entry, index) => {
    const above = legend[index - 1] as LegendEntry | undefined;
    // A layer whose tiles were guessed one by one has no entry, but takes a role all the same.
    const isFirstTile = entry.layer !== undefined && entry.layer !== (above?.layer ?? above?.symbol);
    return [...(isFirstTile ? [rowOf({ symbol: entry.layer }, choose)] : []), rowOf(entry, choose)];
  });
  const more = legend.length - MAX_ROWS;
  return element(
    'table',
    {},
    more > 0 ? element('caption', {}, `Not shown: ${counted(more, 'more symbol')}.`) : '',
    element(
      'thead',
      {},
      element(
        'tr',
        {},
        ...['Symbol', 'Cells', 'Role'].map((title) => element('th', { scope: 'col' }, title)),
      ),
    ),
    element('tbody', {}, ...rows),
  );
}
