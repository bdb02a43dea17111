import { buildLevel } from '../formats/level-json.ts';
import type { Level } from '../level/level.ts';
import { classic } from './classic.ts';
import { dungeon } from './dungeon.ts';
import { highlands } from './highlands.ts';
import { palace } from './palace.ts';

export interface BuiltInLevel {
  readonly id: string;
  readonly name: string;
  /** Builds the level afresh. */
  level(): Level;
  /** The renderer setting and the key scheme that the level is meant to be played with. */
  readonly strips?: number;
  readonly keys?: 'classic';
}

/** The levels that come with the app, the opening one first. */
export const BUILT_IN_LEVELS: readonly BuiltInLevel[] = [
  { id: 'palace', name: 'The water palace', level: () => buildLevel(palace()) },
  { id: 'highlands', name: 'The highlands', level: () => buildLevel(highlands()) },
  { id: 'dungeon', name: 'The drowned crypt', level: () => buildLevel(dungeon()) },
  { id: 'classic', name: 'Classic maze', level: () => buildLevel(classic()), strips: 320, keys: 'classic' },
];
