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
  [{ x: 19, y: 39, width: 4, height: 4 }, 'Creep up behind him, and press {use} to knock him out'],
  [
    { x: 17, y: 36, width: 7, height: 1.8 },
    'Guards see you sooner in the light\nUse puts a brazier out, and opens a door',
  ],
  [
    { x: 19, y: 32, width: 3, height: 3 },
    'The silver key is on the balcony\nThe way up is through the door on the left',
    'key:silver',
  ],
  [
    { x: 12, y: 25, width: 3, height: 4 },
    "Press {torch} to flash your torch in a guard's eyes, then strike\nLeft on, it gives you away",
  ],
  [{ x: 2, y: 13, width: 6, height: 2 }, 'The banner stirs in a draught'],
  [{ x: 15, y: 13, width: 11, height: 3 }, 'The lift goes up to the tower'],
  [{ x: 19, y: 9, width: 3, height: 2 }, 'The captain carries the Moonstone'],
  [
    { x: 1, y: 36, width: 15, height: 3 },
    'A culvert leads under the wall, by the blue light\nNo one guards it',
    'key:silver',
  ],
  [
    { x: 2, y: 29, width: 8, height: 6 },
    'The cistern is dark: press {torch} for your torch\nThe door at the far end leads to the store',
    'key:silver',
  ],
  [
    { x: 2, y: 22, width: 9, height: 6 },
    'The stairs to the silver key start\nbeyond the barracks, to the north',
    'key:silver',
  ],
  [
    { x: 30, y: 26, width: 4, height: 8 },
    'The gold key is in the chapel\nGo north, through the library',
    'key:gold',
  ],
  [{ x: 31, y: 12, width: 9, height: 4 }, 'The gold key lies on the altar', 'key:gold'],
];

const ON_FINDING: Record<string, string> = {
  'key:silver': 'The silver key\nIts door is across the yard, by the torch',
  'key:gold': 'The gold key opens the keep\nThe side door leads back to the yard',
  moonstone: 'The Moonstone! The watch is awake\nRun for the portal, to the right of the tower',
};

/** Each item, and how to get it. The goal is the one after the last that the player has. */
const QUEST = [
  ['key:silver', 'Get in by the gate or the culvert, and find the silver key'],
  ['key:gold', 'Find the gold key in the chapel, beyond the silver door'],
  ['moonstone', "Take the keep's lift, and win the stone from the captain"],
  ['', 'Reach the portal, to the right of the tower'],
];

function showGoal(world: World): void {
  world.hud.goal = QUEST[QUEST.findLastIndex(([item]) => world.count(item) > 0) + 1][1];
}

export function tellStory(world: World): void {
  showGoal(world);
  world.say('Steal the Moonstone from the tower', READING_SECONDS);
  for (const [zone, text, item = ''] of HINTS)
    world.trigger(zone, { once: true, enter: () => world.count(item) || world.say(text, READING_SECONDS) });
  world.on('give', (item) => {
    if (item in ON_FINDING) world.say(ON_FINDING[item], READING_SECONDS);
    if (item === 'moonstone') openPortal(world);
    showGoal(world);
  });
}

function openPortal(world: World): void {
  world.spawn('exit', PORTAL);
  world.level.lights.push({ ...PORTAL, color: MAGIC, radius: 6, intensity: 1.5, flicker: 0.2 });
  for (const x of WATCH) alertGuard(world.spawn('guard', { x, y: 1.5 }), world);
}
