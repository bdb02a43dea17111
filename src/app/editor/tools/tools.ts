// The tools. Each takes a press at a map point, from the mouse, a finger or the keyboard alike.

import {
  BUILT_IN_TEXTURES,
  cellTypeAt,
  headingOf,
  type CellType,
  type Level,
  type Point,
} from '../../../index.ts';
import { distanceBetween } from '../../map/geometry.ts';
import { cellAt, paintCells } from '../model/cells.ts';
import { changeSettings } from '../model/whole-level.ts';
import type { Editor } from '../state.ts';
import * as B from './brushes.ts';
import { hangDecal } from './decals.ts';
import * as F from './fields.ts';
import { finishBrush, sampleFinish } from './finishes.ts';
import { joinFaces } from './portals.ts';
import { cellOf, select, snapped, snappedEnd } from './selection.ts';
import { paint, place, placeAtPoint, type Stroke } from './strokes.ts';
import { changeSun, dimDaylight } from './sun.ts';

// prettier-ignore
export type ToolId =
  | 'select' | 'wall' | 'room' | 'paint' | 'height' | 'door' | 'segment'
  | 'sprite' | 'light' | 'start' | 'decal' | 'finish' | 'sun' | 'portal';

export interface Tool {
  readonly id: ToolId;
  readonly label: string;
  /** Its key, as in `KeyboardEvent.code`. */
  readonly code: string;
  /** An SVG path on a 20 by 20 grid. */
  readonly icon: string;
  readonly hint: string;
  readonly fields: readonly F.Field[];
  readonly defaults: F.Values;
  /** The eyedropper of a tool that paints cells: the tool's values that match a cell. */
  readonly sample?: (type: CellType, values: F.Values, level: Level) => F.Values | false;
  press(editor: Editor, at: Point, values: F.Values): Stroke;
}

const SAMPLING = 'Right-click a cell to copy its settings.';
const DELETING = 'Right-click to delete.';

function headingTo({ snaps }: Editor, from: Point, to: Point): number {
  const step = snaps ? 15 : 1;
  return Math.round(headingOf(to[0] - from[0], to[1] - from[1]) / step) * step + 0;
}

export const TOOLS: readonly Tool[] = [
  {
    id: 'select',
    label: 'Select',
    code: 'Digit1',
    icon: 'M5 3v12l3.5-3 2.3 5 2-1-2.2-4.7H15z',
    hint: 'Click anything, here or in 3D, to change it, and again for what is under it. Drag it to move it.',
    fields: [],
    defaults: {},
    press: select,
  },
  {
    id: 'wall',
    label: 'Wall',
    code: 'Digit2',
    icon: 'M3 4h14v12H3zM3 8h14M3 12h14M10 4v4M7 8v4M13 8v4M10 12v4',
    hint: `Drag to build walls. ${SAMPLING}`,
    fields: F.WALL,
    defaults: { wall: 'stone' },
    sample: (type) => type.kind === 'wall' && { wall: type.south, height: type.height, push: type.push },
    press: (editor, at, values) => paint(editor, at, () => B.wallOf(values)),
  },
  {
    id: 'room',
    label: 'Room',
    code: 'Digit3',
    icon: 'M8 16H4V4h12v12h-4',
    hint: `Drag to clear open ground. ${SAMPLING}`,
    fields: F.ROOM,
    defaults: B.roomValues(B.PLAIN_ROOM),
    sample: (type) => type.kind === 'open' && B.roomValues(type),
    press: (editor, at, values) => paint(editor, at, () => B.roomOf(values)),
  },
  {
    id: 'paint',
    label: 'Paint',
    code: 'Digit4',
    icon: 'M3 3h12v5H3zM15 5.5h2.5V11H9v2M7.5 13h3v4.5h-3z',
    hint: `Drag to change textures and nothing else. ${SAMPLING}`,
    fields: F.PAINT,
    defaults: { surface: 'either', texture: 'moss' },
    sample(type, { surface }) {
      if (type.kind === 'wall') return { surface, texture: type.south };
      return {
        surface,
        texture: (surface === 'ceiling' || surface === 'side' ? type[surface] : undefined) ?? type.floor,
      };
    },
    press: (editor, at, values) => paint(editor, at, B.paintBrush(values)),
  },
  {
    id: 'height',
    label: 'Height',
    code: 'Digit5',
    icon: 'M2.5 16.5h15V4h-5v4.2h-5v4.2h-5z',
    hint: `Drag to set heights. A field left empty changes nothing. ${SAMPLING}`,
    fields: F.HEIGHTS,
    defaults: { floorHeight: 0.25 },
    sample: (type) => ({ ...type }),
    press: (editor, at, values) => paint(editor, at, B.heightBrush(values)),
  },
  {
    id: 'door',
    label: 'Door',
    code: 'Digit6',
    icon: 'M3 17h14M5.5 17V3h9v14M12 10v1',
    hint: `Click a wall, or a gap in one, to fit a door or a pane. ${DELETING}`,
    fields: F.DOOR,
    defaults: { kind: 'slide', texture: 'door', frame: 'frame', open: 0 },
    press(editor, at, values) {
      const { doc } = editor.draft;
      function move(to: Point): void {
        doc.rollBack();
        paintCells(doc, cellAt(doc.level, to), () => B.withDoor(B.doorwayAt(doc.level, to), values));
        editor.selection = { kind: 'door', cell: cellOf(to) };
      }
      move(at);
      return { move };
    },
  },
  {
    id: 'segment',
    label: 'Segment',
    code: 'Digit7',
    icon: 'M6 14l8-8M3 14h3v3H3zM14 3h3v3h-3z',
    hint: `Drag to draw a thin wall at any angle. Ends that meet are joined. ${DELETING}`,
    fields: F.SEGMENT,
    defaults: { wall: 'grate' },
    press(editor, at, values) {
      const from = snappedEnd(editor, at);
      return place(editor, 'segment', at, (point, own) => {
        const to = snappedEnd(editor, point, own);
        return distanceBetween(from, to) > 0 ? { ...values, from, to } : undefined;
      });
    },
  },
  {
    id: 'sprite',
    label: 'Sprite',
    code: 'Digit8',
    icon: 'M10 3a2.5 2.5 0 100 5 2.5 2.5 0 000-5M5 17v-2.5a5 4.5 0 0110 0V17z',
    hint: `Click to place a sprite. ${DELETING}`,
    fields: F.SPRITE,
    defaults: { texture: 'guard', ...F.ROLES.guard },
    press: (editor, at, values) => placeAtPoint(editor, 'sprite', at, values),
  },
  {
    id: 'light',
    label: 'Light',
    code: 'Digit9',
    icon: 'M10 7a3 3 0 100 6 3 3 0 000-6M10 2v2M10 16v2M2 10h2M16 10h2M4.3 4.3l1.4 1.4M14.3 14.3l1.4 1.4M4.3 15.7l1.4-1.4M14.3 5.7l1.4-1.4',
    hint: `Click to place a light, and drag to aim one with a cone. The first one dims a level that is in full daylight. ${DELETING}`,
    fields: F.LIGHT,
    defaults: { color: '#ffcc88', radius: 6 },
    press(editor, at, values) {
      dimDaylight(editor.draft.doc);
      if (values.cone === undefined) return placeAtPoint(editor, 'light', at, values);
      const [x, y] = snapped(editor, at);
      return place(editor, 'light', at, (to) => ({
        ...values,
        x,
        y,
        ...(to !== at && { angle: headingTo(editor, [x, y], to) }),
      }));
    },
  },
  {
    id: 'start',
    label: 'Start',
    code: 'Digit0',
    icon: 'M5 17V3M5 4h10l-2.5 3.2L15 10.5H5',
    hint: 'Click where the player starts. Drag to choose which way they face.',
    fields: [],
    defaults: {},
    press(editor, at) {
      const { doc } = editor.draft;
      if (!cellTypeAt(doc.level, ...at)) return {};
      const [x, y] = cellOf(at).map((value) => value + 0.5);
      const put = (angle: number): void =>
        changeSettings(doc, { start: { ...doc.level.start, x, y, z: undefined, angle } });
      put(doc.level.start.angle);
      editor.selection = { kind: 'start' };
      return { move: (to) => put(headingTo(editor, [x, y], to)) };
    },
  },
  {
    id: 'decal',
    label: 'Decal',
    code: 'KeyC',
    icon: 'M3 4h14v12H3zM3 14l4.5-4.5 3 3 2-2L17 15M13 7.5h.01',
    hint: `Click beside a wall to hang a picture on it. ${DELETING}`,
    fields: F.DECAL.filter(({ key }) => key !== 'z'),
    defaults: { texture: 'sign', size: 0.5 },
    press: (editor, at, values) =>
      place(editor, 'decal', at, (to) => hangDecal(editor.draft.doc.level, values, to, snapped(editor, to))),
  },
  {
    id: 'finish',
    label: 'Finish',
    code: 'KeyN',
    icon: 'M4 3h12v14H4zM7 10l5-4M7 14l6.5-5.2',
    hint: `Drag to make mirrors, water or glowing surfaces. A click in 3D does one face. ${SAMPLING}`,
    fields: F.FINISH,
    defaults: { surface: 'either', reflect: 0.5 },
    sample: (type, { surface }, level) => sampleFinish(level, type, surface),
    press: (editor, at, values) => paint(editor, at, finishBrush(editor.draft.doc, values)),
  },
  {
    id: 'sun',
    label: 'Sun',
    code: 'KeyU',
    icon: 'M2 15h16M6 15a4 4 0 018 0M10 5v3M3.5 8.5l2 2M16.5 8.5l-2 2',
    hint: 'Click on the side of the map that the sun shines from. It lights what is open to the sky.',
    fields: [],
    defaults: {},
    press(editor, at) {
      const { doc } = editor.draft;
      const move = (to: Point): void =>
        changeSun(doc, { angle: headingTo(editor, editor.viewport.centre, to) });
      move(at);
      return { move };
    },
  },
  {
    id: 'portal',
    label: 'Portal',
    code: 'KeyZ',
    icon: 'M4 4v12M16 4v12M7 10h6M11 7.5l2.5 2.5-2.5 2.5',
    hint: `Click beside one wall and then another, or drag between them, to join their faces. ${DELETING}`,
    fields: [],
    defaults: {},
    press: joinFaces,
  },
];

/** Gives each tool its default in place of an image that the level does not have. */
export function forgetMissingTextures({ brushes, draft }: Editor): void {
  const { images, textures } = draft.doc.level;
  const isKnown = (name: string): boolean =>
    name.startsWith('#') ||
    images.has(name) ||
    textures.has(name) ||
    BUILT_IN_TEXTURES.includes(name.split(':')[0]);
  for (const { id, fields, defaults } of TOOLS) {
    for (const { key, type } of fields) {
      const name = brushes[id][key];
      if (type === 'texture' && typeof name === 'string' && !isKnown(name)) brushes[id][key] = defaults[key];
    }
  }
}
