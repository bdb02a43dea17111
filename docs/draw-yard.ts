// Draws images/yard.png from the level at the top of light-and-portals.md.

import { readFileSync } from 'node:fs';
import { buildLevel } from '../src/formats/level-json.ts';
import { drawStart } from './draw-start.ts';

const page = readFileSync(new URL('light-and-portals.md', import.meta.url), 'utf8');
const [, json] = /```json\n(.*?)```/s.exec(page) as string[];
await drawStart(buildLevel(JSON.parse(json)), 'yard.png', { width: 880, height: 495 });
