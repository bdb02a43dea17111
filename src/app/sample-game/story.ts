// What the game tells the player, and its ending.

import { alertGuard, type World, type Zone } from '../../index.ts';
import { MAGIC } from './furniture.ts';

const READING_SECONDS = 6;
/** Far enough from where the captain falls that the way there is a fight. */
const PORTAL = { x: 26.5, y: 2.5 };
/** The watch comes out of the tower on both sides. */
const WATCH = [16.5, 23.5, 24.5];

/** Each is said once, where it is first of use, unless the player has the item that it leads to. */
const HINTS: [Zone, text: string, item?: string][] = [
  [{ x: 19, y: 39, width: 4, height: 4 }, 'Creep up behind him, and press Use (E) to knock him out'],
  [
    { x: 17, y: 36, width: 7, height: 1.8 },
    'Guards see you sooner in the light\nUse puts a brazier out, and opens a door',
  ],
  [
    { x: 19, y: 32, width: 3, height: 3 },
    'The silver key is on the balcony\nThe way up is through the door on the left',
    'key:silver',
  ],
  [{ x: 2, y: 13, width: 6, height: 2 }, 'The banner stirs in a draught'],
  [{ x: 15, y: 13, width: 11, height: 3 }, 'The lift goes up to the tower'],
  [{ x: 19, y: 9, width: 3, height: 2 }, 'The captain carries the Moonstone'],
];

const ON_FINDING: Record<string, string> = {
  'key:silver': 'The silver key\nIts door is across the yard, by the torch',
  'key:gold': 'The gold key opens the keep\nThe side door leads back to the yard',
  moonstone: 'The Moonstone! The watch is awake\nRun for the portal, to the right of the tower',
};

export function tellStory(world: World): void {
  world.say('Steal the Moonstone from the tower', READING_SECONDS);
  for (const [zone, text, item = ''] of HINTS)
    world.trigger(zone, { once: true, enter: () => world.count(item) || world.say(text, READING_SECONDS) });
  world.on('give', (item) => {
    if (item in ON_FINDING) world.say(ON_FINDING[item], READING_SECONDS);
    if (item === 'moonstone') openPortal(world);
  });
}

function openPortal(world: World): void {
  world.spawn('exit', PORTAL);
  world.level.lights.push({ ...PORTAL, color: MAGIC, radius: 6, intensity: 1.5, flicker: 0.2 });
  for (const x of WATCH) alertGuard(world.spawn('guard', { x, y: 1.5 }), world);
}
