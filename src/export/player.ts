// The script of an exported level.

import { loadSavedLevel } from '../formats/load/load-saved-level.ts';
import { play } from '../game/runtime/play.ts';
import { LEVEL_FILE } from './level-files.ts';

const asked = new URLSearchParams(location.search).get('path');
const path = asked === 'gpu' || asked === 'cpu' ? asked : 'auto';
const game = await play(document.body, await loadSavedLevel(new URL(LEVEL_FILE, document.baseURI)), { path });
// For the browser's console, as in the app.
Object.assign(window, { twinray: game });
