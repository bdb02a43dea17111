// What the inspector shows: the selection, the tool in hand, or failing those the level itself.

import { cellTypeAt, type CellType, type Point, type Portal } from '../../../index.ts';
import { cellAt, paintCells } from '../model/cells.ts';
import { putThing, type Slot, type Thing } from '../model/things.ts';
import { changeSettings } from '../model/whole-level.ts';
import type { Editor, Selection } from '../state.ts';
import { doorValues, hasDoor, roomOf, roomValues, withDoor } from './brushes.ts';
import * as F from './fields.ts';
import { putPortal, type PortalEnd } from './portals.ts';
import { isSlot } from './selection.ts';
import { changeSun, FIRST_SUN } from './sun.ts';

export interface Form {
  readonly title: string;
  /** The same list for as long as the form can stay as it is. */
  readonly fields: readonly F.Field[];
  readonly values: F.Values;
  set(changes: F.Values): void;
}

const THINGS = {
  sprite: { title: 'Sprite', fields: [...F.SPRITE, ...F.PLACE] },
  light: { title: 'Light', fields: [...F.LIGHT, ...F.PLACE] },
  decal: { title: 'Decal', fields: [...F.DECAL, ...F.PLACE] },
  segment: { title: 'Segment', fields: F.SEGMENT },
};
const START = [...F.START, ...F.PLACE];
const FOG = { color: '#101018', distance: 24 };

function thingForm({ draft: { doc } }: Editor, slot: Slot): Form {
  return {
    ...THINGS[slot.kind],
    values: { ...slot.thing },
    set: (changes) => putThing(doc, slot, { ...(slot.thing as Thing), ...changes }),
  };
}

function cellForm({ draft: { doc } }: Editor, kind: 'cell' | 'door', cell: Point): Form {
  const type = cellTypeAt(doc.level, ...cell) as CellType;
  const form = (
    name: string,
    fields: F.Field[],
    values: F.Values,
    make: (values: F.Values) => CellType,
  ): Form => ({
    title: `${name} at ${cell.join(', ')}`,
    fields,
    values,
    set: (changes) => paintCells(doc, cellAt(doc.level, cell), () => make({ ...values, ...changes })),
  });
  if (kind === 'door' && hasDoor(type))
    return form('Door', F.DOOR, doorValues(type), (values) => withDoor(type, values));
  if (type.kind === 'wall')
    return form('Wall', F.WALL_FACES, { ...type }, (values) => values as unknown as CellType);
  const { door, pane } = type;
  return form('Room', F.ROOM, roomValues(type), (values) => ({ ...roomOf(values), door, pane }));
}

function startForm({ draft: { doc } }: Editor): Form {
  const set = (changes: F.Values): void => changeSettings(doc, { start: { ...doc.level.start, ...changes } });
  return { title: 'Start', fields: START, values: { ...doc.level.start }, set };
}

function sunForm({ draft: { doc } }: Editor): Form {
  const values = { color: '#ffffff', ...(doc.level.sun ?? { ...FIRST_SUN, elevation: undefined }) };
  return { title: 'Sun', fields: F.SUN, values, set: (changes) => changeSun(doc, changes) };
}

function portalForm({ draft: { doc } }: Editor, { index, end }: PortalEnd): Form {
  const portal = doc.level.portals?.[index] as Portal;
  const { x, y } = portal[end === 'from' ? 'to' : 'from'];
  return {
    title: `Portal to ${x}, ${y}`,
    fields: F.WALL_FACE,
    values: { ...portal[end] },
    set: (changes) => putPortal(doc, index, { ...portal, [end]: { ...portal[end], ...changes } }),
  };
}

function levelForm({ draft: { doc } }: Editor): Form {
  const { name, sky, ambient = '#ffffff', shading, ambientOcclusion, fog, width, height } = doc.level;
  return {
    title: `Level, ${width} × ${height}`,
    fields: F.LEVEL,
    values: {
      name,
      sky,
      ambient,
      shading,
      ambientOcclusion,
      fogColor: (fog ?? FOG).color,
      fogDistance: fog?.distance,
    },
    set(changes) {
      const { fogColor = (fog ?? FOG).color, fogDistance = (fog ?? FOG).distance } = changes;
      const clears = 'fogDistance' in changes && changes.fogDistance === undefined;
      const next = clears ? undefined : ({ color: fogColor, distance: fogDistance } as typeof FOG);
      changeSettings(doc, 'fogColor' in changes || 'fogDistance' in changes ? { fog: next } : changes);
    },
  };
}

function selectedForm(editor: Editor, selection: Selection | undefined): Form | undefined {
  if (!selection || selection.kind === 'camera') return undefined;
  if (isSlot(selection)) return thingForm(editor, selection);
  if (selection.kind === 'portal') return portalForm(editor, selection);
  return 'cell' in selection ? cellForm(editor, selection.kind, selection.cell) : startForm(editor);
}

export function formOf(editor: Editor): Form {
  const { tool, brushes, selection } = editor;
  if (tool.id === 'start') return startForm(editor);
  if (tool.id === 'sun') return sunForm(editor);
  if (tool.fields.length === 0) return selectedForm(editor, selection) ?? levelForm(editor);
  const values = brushes[tool.id];
  return { title: tool.label, fields: tool.fields, values, set: (changes) => Object.assign(values, changes) };
}
