// A small dungeon in green fog: a flooded nave, a cell block, a study and a shrine.

import type { LevelJson } from '../formats/level-json.ts';
import { banded, faced, indoors } from './cells.ts';

const MAP = [
  '       ##G#G#G##       ',
  '       #nn333nn#       ',
  'BBBBBBB#nn222nn#UUUUUU ',
  'B,B,B,B#nP111Pn#UllllU ',
  'B,B,B,BMnnnnnnn#UlUUlU ',
  'B,,,,,,annnnnnnallllllU',
  'B,B,B,BM~P~=~P~MUloollU',
  'B,B,BxB#~~~=~~~#UllllU ',
  'BuBBBBBM~~~=~~~MUUaUUU ',
  '#u#    M~P~=~P~M #.#   ',
  '#u#### #~~~=~~~# #.####',
  '#....M M~~~=~~~M M....#',
  'M.--.###~P~=~P~###.MM.M',
  'M.--...a~~~=~~~a......#',
  '#....##Mnnnnnnn###.xx.#',
  '##M### #nP111Pn# ###M##',
  '       Mnn222nnM       ',
  '       ###222###       ',
  '         ##D##         ',
];

export const dungeon = (): LevelJson => ({
  name: 'The drowned crypt',
  map: MAP,
  legend: {
    ' ': { wall: 'stone' },
    '#': { wall: 'stone' },
    M: { wall: 'moss' },
    B: { wall: 'brick' },
    U: { wall: 'bookshelf' },
    G: faced('stone', { south: 'glass' }),
    D: banded('door', 'stone', 1.5),
    P: banded('moss', 'stone', 1),
    n: indoors('cobble', 'rock', 'moss', 0, 3),
    '~': indoors('water', 'rock', 'moss', -0.25, 3),
    '=': indoors('planks', 'rock', 'wood', 0, 3),
    1: indoors('stone', 'rock', 'steps', 0.25, 3),
    2: indoors('stone', 'rock', 'steps', 0.5, 3),
    3: indoors('carpet', 'rock', 'steps', 0.75, 3),
    a: indoors('cobble', 'stone', 'stone', 0, 0.875),
    '.': indoors('cobble', 'rock', 'moss', 0, 1.125),
    '-': indoors('water', 'rock', 'moss', -0.25, 1.75),
    ',': indoors('sand', 'stone', 'brick', 0, 1),
    u: indoors('cobble', 'stone', 'stone', 0, 0.4375),
    l: indoors('planks', 'beams', 'wood', 0, 1.25),
    o: { wall: 'wood', top: 'planks', height: 0.25 },
    x: { wall: 'planks', height: 0.375 },
  },
  start: { x: 11.5, y: 16.1, angle: 270 },
  fog: { color: '#1b3a38', distance: 22 },
  ambient: '#e8f0e0',
  shading: 0.55,
});
