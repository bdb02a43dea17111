// Draws images/palace.png: the first thing that a player sees.

import { BUILT_IN_LEVELS } from '../src/app/levels/built-in.ts';
import { drawStart } from './draw-start.ts';

await drawStart(BUILT_IN_LEVELS[0].level(), 'palace.png', { width: 1280, height: 720 });
