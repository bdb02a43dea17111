import { loadLevel, play } from 'twinray';
import { rules } from './rules.js';

const levels = await Promise.all([loadLevel('maps/cellar.json'), loadLevel('maps/yard.json')]);
window.game = await play(document.body, levels, { ...rules, title: 'Cinder Keep', saveKey: 'cinder-keep' });
