import { buildLevel } from '../../formats/level-json.ts';
import type { Rules } from '../../game/types.ts';
import type { Level } from '../../level/level.ts';
import type { PlaySettings } from '../../game/runtime/settings.ts';
import { classic } from './classic.ts';
import { dungeon } from './dungeon.ts';
import { highlands } from './highlands.ts';
import { palace } from './palace.ts';

export interface BuiltInLevel {
  readonly id: string;
  readonly name: string;
  /** Builds the level afresh. */
  readonly level: () => Level;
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

/** What the app's menu and `?level=` offer. */
export interface MenuLevel {
  readonly id: string;
  readonly name: string;
  load(): Promise<{ level: Level; presets?: Partial<PlaySettings>; rules?: Rules }>;
}

/** Its code is fetched only when it is chosen. */
export const SAMPLE_GAME: MenuLevel = {
  id: 'game',
  name: 'The Moonstone, a game',
  load: async () => (await import('../sample-game/index.ts')).sampleGame(),
};

export const LEVEL_CHOICES: readonly MenuLevel[] = [
  ...BUILT_IN_LEVELS.map(({ id, name, level, strips, keys }) => ({
    id,
    name,
    load: () => Promise.resolve({ level: level(), presets: { strips, keys } }),
  })),
  SAMPLE_GAME,
];
