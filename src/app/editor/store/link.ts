// A level and a camera in the fragment of a URL, which browsers never send to a server:
//
//   #v=1&at=X,Y,Z,ANGLE,LOOK,PITCH&level=DATA
//
// PITCH may be left out. DATA is the level's files in a zip with no compression of its own, packed with zlib, in URL-safe base64.

import { unzipSync } from 'fflate';
import { loadLevel, type Camera, type Level } from '../../../index.ts';
import { LEVEL_FILE, storedZipOf } from '../../../export/level-files.ts';
import { DAMAGED, MAX_UNPACKED_BYTES, orDamaged, packBytes, unpackBytes } from '../../link-bytes.ts';

const VERSION = 1;
/** Characters. Firefox opens no longer address. */
const MAX_LINK_LENGTH = 1_000_000;
const TOO_LARGE = 'This level is too large for a link. Save it, and send the file instead.';

interface SharedLevel {
  readonly level: Level;
  readonly camera: Camera;
}

const paramsOf = (fragment: string): URLSearchParams => new URLSearchParams(fragment.replace(/^#/, ''));

export async function packLink({ level, camera }: SharedLevel): Promise<string> {
  const zip = storedZipOf(level);
  if (zip.length > MAX_UNPACKED_BYTES) throw new RangeError(TOO_LARGE);
  const data = await packBytes(zip);
  if (data.length > MAX_LINK_LENGTH) throw new RangeError(TOO_LARGE);
  const { x, y, z, angle, look = 0, pitch } = camera;
  const at = [x, y, z, angle, look, ...(pitch ? [pitch] : [])].map((value) =>
    value === undefined ? '' : Number(value.toFixed(4)),
  );
  return `#v=${VERSION}&at=${at.join()}&level=${data}`;
}

function filesIn(zip: Uint8Array): File[] {
  let left = zip.length;
  // Entries that are packed again, or that share their bytes, would get round the limit.
  const filter = ({ size, compression }: { size: number; compression: number }): boolean => {
    if (compression !== 0 || (left -= size + 1) < 0) throw new Error(DAMAGED);
    return true;
  };
  return Object.entries(unzipSync(zip, { filter })).map(([path, bytes]) => new File([bytes], path));
}

function parseCamera(text: string): Camera {
  const [x, y, z, angle, look, pitch] = text.split(',').map((part) => (part ? Number(part) : undefined));
  const numbers = [x, y, z ?? 0, angle, look].every((value) => Math.abs(value ?? NaN) <= 1e6);
  if (!numbers || Math.abs(look as number) > 1 || !(Math.abs(pitch ?? 0) <= 90)) throw new Error(DAMAGED);
  return { x, y, z, angle, look, ...(pitch && { pitch }) } as Camera;
}

export async function unpackLink(fragment: string): Promise<SharedLevel> {
  const params = paramsOf(fragment);
  const [version, at, data] = ['v', 'at', 'level'].map((key) => params.get(key) ?? '');
  if (Number(version) > VERSION) throw new Error('This link was made by a newer Twinray than this one.');
  if (Number(version) !== VERSION) throw new Error(DAMAGED);
  if (data.length > MAX_LINK_LENGTH) throw new RangeError(`This link is over ${MAX_LINK_LENGTH} characters.`);
  const camera = at ? parseCamera(at) : undefined;
  const zip = await unpackBytes(data);
  const level = await loadLevel(
    orDamaged(() => filesIn(zip)),
    { file: LEVEL_FILE },
  );
  return { level, camera: camera ?? level.start };
}
