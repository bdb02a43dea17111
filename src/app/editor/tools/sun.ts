// Sets the level's sun, and dims the ambient light that would drown it or the first lamp.

import type { Sun } from '../../../index.ts';
import type { Doc } from '../model/doc.ts';
import { changeSettings } from '../model/whole-level.ts';

export const FIRST_SUN: Readonly<Sun> = { angle: 120, elevation: 30, color: '#fff0d8' };
const DUSK = '#606070';

/** At or below the horizon, the sun gives no light. */
const isUp = (sun?: Sun): boolean => (sun?.elevation ?? 0) > 0;

/** Call it before adding a light of any kind: under white ambient light, the first one would not show. */
export function dimDaylight(doc: Doc): void {
  const { lights, sun, ambient = '#ffffff' } = doc.level;
  if (lights.length === 0 && !isUp(sun) && ambient.toLowerCase() === '#ffffff')
    changeSettings(doc, { ambient: DUSK });
}

/** With an `elevation` that is `undefined`, the sun goes. */
export function changeSun(doc: Doc, changes: Partial<Sun>): void {
  const sun = { ...(doc.level.sun ?? FIRST_SUN), ...changes };
  if (isUp(sun)) dimDaylight(doc);
  changeSettings(doc, { sun: sun.elevation === undefined ? undefined : sun });
}
