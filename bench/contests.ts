// Who draws what. Scenes that are held against each other share a contest, and its camera path.

import type { CreateContender } from './contenders/contender.ts';
import { playing } from './contenders/play.ts';
import { textbook } from './contenders/textbook.ts';
import { three } from './contenders/three/three.ts';
import { twinray } from './contenders/twinray.ts';

export const CONTENDERS: Record<string, CreateContender> = {
  gpu: twinray({ path: 'gpu' }),
  'three.js': three,
  cpu: twinray({ path: 'cpu' }),
  '2 workers': twinray({ workers: 2 }),
  play: playing,
  textbook,
  'no shortcuts': twinray({ path: 'gpu', prepass: false }),
};

const BOTH = ['gpu', 'cpu'];
const RIVALS = [...BOTH, 'three.js'];
const MAIN = [...RIVALS, 'play'];

/** For each scene of a contest, its contenders. */
export type Contest = Readonly<Record<string, readonly string[]>>;

export const CONTESTS: Readonly<Record<string, Contest>> = {
  rooms: { rooms: [...MAIN, 'textbook'], 'rooms x100': BOTH },
  city: { city: MAIN },
  halls: { halls: MAIN },
  sprites: { sprites: MAIN },
  open: { open: MAIN },
  highlands: { highlands: [...MAIN, '2 workers'] },
  lamps: { lamps: MAIN },
  court: { court: MAIN, 'court, bare': BOTH, 'court, sun': BOTH, 'court, water': BOTH },
  palace: { palace: [...MAIN, '2 workers'] },
  lights: { lights: RIVALS },
  mirrors: { mirrors: RIVALS },
  segments: { segments: BOTH, 'few segments': BOTH },
};
