// A shader, its lesson and a camera in the fragment of a URL, which browsers never send to a server:
//
//   #shader=DATA&view=X,Y,ANGLE,FOV,LOOK&lesson=ID&hall
//
// DATA is packed as a level is in the editor's links. Without `hall`, the rest of the address gives the level.

import type { Level } from '../../level/level.ts';
import type { LabView } from '../../validation/lab/cameras.ts';
import { MAX_SHADER_LENGTH } from '../../validation/lab/instrument.ts';
import { packBytes, unpackBytes } from '../link-bytes.ts';
import { packLink } from '../editor/store/link.ts';

export const CAMERA_PARTS = ['x', 'y', 'angle', 'fov', 'look'] as const;
export type LabCamera = Pick<LabView, (typeof CAMERA_PARTS)[number]>;

const PARAMETERS = ['shader', 'view', 'lesson', 'hall'];

interface SharedShader {
  readonly text: string;
  readonly lesson?: string;
  readonly camera: Partial<LabCamera>;
}

/** `level` is a built-in level's id, a level that goes into the link, or `undefined` for the hall. */
export async function packShaderLink(
  { text, lesson, camera }: SharedShader,
  level?: string | Level,
): Promise<string> {
  const url = new URL(location.pathname, location.href);
  if (typeof level === 'string') url.searchParams.set('level', level);
  url.hash = [
    ...(typeof level === 'object' ? [(await packLink({ level, camera: level.start })).slice(1)] : []),
    `shader=${await packBytes(new TextEncoder().encode(text))}`,
    `view=${CAMERA_PARTS.map((part) => camera[part]).join()}`,
    ...(lesson ? [`lesson=${lesson}`] : []),
    ...(level ? [] : ['hall']),
  ].join('&');
  return url.href;
}

export async function unpackShaderLink(fragment: string): Promise<SharedShader & { isInHall: boolean }> {
  const params = new URLSearchParams(fragment.slice(1));
  const text = new TextDecoder().decode(await unpackBytes(params.get('shader') ?? ''));
  if (text.length > MAX_SHADER_LENGTH)
    throw new RangeError(`This link's shader is over ${MAX_SHADER_LENGTH} characters.`);
  const numbers = (params.get('view') ?? '').split(',').map((part) => parseFloat(part));
  const parts = CAMERA_PARTS.map((part, i) => [part, numbers[i]] as const);
  const camera = Object.fromEntries(parts.filter(([, value]) => Number.isFinite(value)));
  return { text, camera, lesson: params.get('lesson') ?? undefined, isInHall: params.has('hall') };
}

/** Once a link's shader is stored, a reload must not open the link again. */
export function withoutShaderLink(fragment: string): string {
  const isOurs = (part: string): boolean => PARAMETERS.includes(part.split('=')[0]);
  return fragment
    .slice(1)
    .split('&')
    .filter((part) => !isOurs(part))
    .join('&');
}
