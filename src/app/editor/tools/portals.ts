// Makes portals between faces of walls, moves their ends, and deletes them.

import {
  faultOfFace,
  MAX_PORTALS,
  middleOfFace,
  type Level,
  type Point,
  type Portal,
  type WallFace,
} from '../../../index.ts';
import { distanceBetween } from '../../map/geometry.ts';
import { isSame } from '../model/is-same.ts';
import type { Doc } from '../model/doc.ts';
import { changeSettings } from '../model/whole-level.ts';
import type { Editor } from '../state.ts';
import type { Stroke } from './strokes.ts';

export interface PortalEnd {
  readonly kind: 'portal';
  readonly index: number;
  readonly end: keyof Portal;
}

const FACES = ['north', 'south', 'east', 'west'] as const;
// prettier-ignore
const AROUND = [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]];
/** In cells, from the middle of a face. */
const REACH = 0.75;

/** Whether a face could take a portal's end. `own` is the end that is being moved. */
export function isFreeFace(level: Level, face: WallFace, own?: WallFace): boolean {
  const ends = (level.portals ?? []).flatMap(({ from, to }) => [from, to]);
  return !faultOfFace(level, face) && !ends.some((end) => end !== own && isSame(end, face));
}

export function freeFaceNear(level: Level, point: Point, own?: WallFace): WallFace | undefined {
  const away = (face: WallFace): number => distanceBetween(middleOfFace(face), point);
  return AROUND.flatMap(([east, south]) =>
    FACES.map((face) => ({ x: Math.floor(point[0]) + east, y: Math.floor(point[1]) + south, face })),
  )
    .filter((face) => away(face) < REACH && isFreeFace(level, face, own))
    .sort((a, b) => away(a) - away(b))[0];
}

/** Adds, changes or, with no value, deletes the portal at a place in the list. */
export function putPortal(doc: Doc, index: number, portal: Portal | undefined): void {
  const portals = (doc.level.portals ?? []).toSpliced(index, 1, ...(portal ? [portal] : []));
  if (portals.length > MAX_PORTALS) throw new RangeError(`A level can have at most ${MAX_PORTALS} portals`);
  changeSettings(doc, { portals: portals.length > 0 ? portals : undefined });
}

/** Away from every free face, it stays on the last. */
export function dragPortalEnd({ draft: { doc } }: Editor, { index, end }: PortalEnd, to: Point): void {
  const portal = doc.level.portals?.[index];
  const face = portal && freeFaceNear(doc.level, to, portal[end]);
  if (face) putPortal(doc, index, { ...portal, [end]: face });
}

/** A drag from one face to another makes a portal, and so does a click on each. */
export function joinFaces(editor: Editor, at: Point): Stroke {
  const { doc } = editor.draft;
  const waiting = editor.firstFace;
  const from = waiting ?? freeFaceNear(doc.level, at);
  const index = doc.level.portals?.length ?? 0;
  editor.firstFace = from;
  if (!from) return {};
  function move(point: Point): void {
    doc.rollBack();
    const to = freeFaceNear(doc.level, point);
    if (from && to && !isSame(from, to)) putPortal(doc, index, { from, to });
  }
  move(at);
  function end(): void {
    if (waiting || doc.level.portals?.[index]) editor.firstFace = undefined;
  }
  return { move, end };
}
