// The opening level. A water court between two arcades leads up to a domed hall. To the west lie a crypt, a
// vault, a crawl space, a library and a bath; to the east a treasury, a lookout, a garden, and a guardroom
// with a secret. Two kiosks stand by the pool. One opens on the top of a tower, and the other holds a hall of mirrors.

import type { LevelJson } from '../../formats/level-json.ts';
import { banded, faced, doorway, indoors, outdoors } from './cells.ts';
import { palaceFurniture, TOWER } from './palace-furniture.ts';

const MAP = [
  '              #-N-N-N-N-N-#GGGGGGGGGGG   ',
  '              [**/hdddhhhh]ff(f)f(fffG   ',
  'MMMMMMMMMM    WhPhhhchhhPh$ffffffffffG   ',
  'Mv&vvvv&vM    [hhhHHHHHhhh]ff)f(f)fffG   ',
  'MvMvvvvMvM    WhhHHJJJHHhhEGGGGGGGGGGG   ',
  'MvvvwwvvvMMMMM[hhHJKKKJHhh]#I#L#I#zzzzzzz',
  'MvvwwwwvvvvijkghhHJKQKJHhhg4444456789999z',
  'MvvvwwvvvMMMMM[hhHJKKKJHhh]4444#I#zz9999z',
  'MvMvvvvMvM    WhhHHJJJHHhhE#L#I#   z9999z',
  'Mv&vvvv&vM    [hhhHHHHHhhh]        zz8zzz',
  'MMMM!MMMMM    WhPhhhchhhPhE         #7#  ',
  '   MvM     ^^^#hhhhhchhhhh#^^^ I##L##6###',
  'XXXX|XXXX ^TYT^GFGFG@GFGFG^TYT^#,,,,I5I,#',
  'XmmmmmmmX ^YZYtppppppppppptYZY^I,y,,,4,,L',
  'XmxmmmxmX ^TYTtCpCpCpCpCpCtTYT^#,,,,,3,,I',
  'XmmmmmxxX  ^^ttttttttttttttt^^#,,,,,,2,,L',
  'XXuXXXXXX  ^^ttttttttttttttt^^#,,,,,,1,,#',
  ' XuX       RRbAbAb33333bAbAbVV,%%%,:::,%I',
  'UUuUUUUUUUURaO,,,,22222,,,,OaV,%,,,:,,,%L',
  'UllllllllllRaa,,,,11111,,,,aaV,,,:::::,,#',
  'UlUUlUUlUUlRaa.............aaV,,,:___:,,I',
  'UllllllllllRaO.._________..Oa!::::_~_:,yL',
  'UllllrlllllRaa%._~~~~~~~_.%aaV,,,:___:,,#',
  'Ullooroolll|aa%._~~~~~~~_.%aaV,,,:::::,,I',
  'UllllrlllllRaO.._~~~~~~~_..OaV,%,,,:,,,%L',
  'UlUUlrlUUllRaa.._~~~~~~~_..aaV,%%%,:,%%%#',
  'UllllrlllllRaa..e~~~~~~~e..aaV,,y,,:,,y,I',
  'UUUUU|UUUUURaO.__~~~~~~~__.OaV#I#L#!#L#I#',
  '   DDsDDDDDRaa._~~~~~~~~~_.aaVDDDDDnDDDD ',
  '   DsssssssRaa._~~~~~~~~~_.aaVnnnnnnnnxD ',
  '   DsqqqqqsRaO._~~~~~~~~~_.OaVnnDnnnDnnD ',
  '   Dsq===qs|aa._~~~~~~~~~_.aa|nnnnnnnnnD ',
  '   DsqqqqqsRaO._~~~~~~~~~_.OaVnnDnnnDnxD ',
  '   DsssssssRR#._~~~~~~~~~_.#VVxnnnnnnxxD ',
  '   DDDDDDDDD #.___________.# DDDDD?DDDDD ',
  '             I%11111111111%I   DnnnnnD   ',
  '             #1111111111111#   DnnnnnD   ',
  '             ##I#L#B+B#L#I##   DDDDDDD   ',
  '             OOSSOSSOSSOSSOO    <><><    ',
  '             S;;;;;;;;;;;;;S    <<<<<    ',
  '             ea00000000000ae    <<<<<    ',
  '             S;;;;;;;;;;;;;S    {{}{{    ',
  '             OOSSOSSOSSOSSOO             ',
];

export const palace = (): LevelJson => ({
  name: 'The water palace',
  map: MAP,
  legend: {
    // Outer walls and towers
    ' ': { wall: 'sandstone', top: 'roof' },
    '#': { wall: 'sandstone' },
    I: { wall: 'ivy', top: 'hedge' },
    L: { wall: 'lattice', top: 'sandstone' },
    B: { wall: 'banner' },
    '+': { wall: 'door' },
    // A tower's cornices step up to its spire, whose eaves give the highest of them their top.
    T: banded('brick', 'frieze', 6),
    Y: banded('lattice', 'frieze', 7),
    Z: outdoors('glaze', 'glaze', 9, 8),
    '^': outdoors('roof', 'sandstone', 2, 2),
    // The lookout's parapet is just too high to jump on to, which keeps players off the roofs.
    z: { wall: 'sandstone', height: 2.71875 },

    // The court and the garden. A digit is a step, that many quarters of a unit up.
    '.': outdoors('paving', 'steps', 0, 2),
    ',': outdoors('grass', 'steps', 0, 2),
    ':': outdoors('cobble', 'steps', 0, 2),
    _: outdoors('sandstone', 'tile', 0, 2),
    '~': outdoors('pool', 'tile', -0.125, 2),
    e: { wall: 'frieze', top: 'glaze', height: 2 },
    ...Object.fromEntries(
      [1, 2, 3, 4, 5, 6, 7, 8, 9].map((step) => [
        step,
        outdoors('paving', 'steps', step / 4, step < 5 ? 2 : 2.75),
      ]),
    ),
    t: outdoors('marble', 'steps', 1, 4),
    b: { wall: 'ivy', top: 'hedge', height: 1 },
    A: { wall: 'banner', top: 'paving', height: 1 },
    '%': { wall: 'hedge', height: 0.25 },
    y: { wall: 'hedge', height: 1.5 },

    // The arcades and the portico
    a: indoors('marble', 'beams', 'frieze', 0, 1.5),
    O: banded('column', 'frieze', 1.5),
    R: faced('brick', { west: 'wood' }),
    V: faced('sandstone', { west: 'brick' }),
    '|': doorway({ kind: 'slide' }),
    '!': doorway({ kind: 'rise', texture: 'portcullis' }),
    '@': { ...doorway({ kind: 'double', texture: 'door-double' }, 1), side: 'glass' },
    p: indoors('marble', 'beams', 'frieze', 1, 3),
    C: banded('column', 'frieze', 3),
    F: { wall: 'glass', top: 'roof' },
    G: { wall: 'stone' },
    g: indoors('marble', 'stone', 'glass', 1, 2),

    // The hall. Its ceiling climbs in rings, which make the dome both inside and out.
    '-': faced('sandstone', { south: 'stone' }),
    '[': faced('sandstone', { east: 'stone' }),
    ']': faced('sandstone', { west: 'stone' }),
    N: faced('lattice', { south: 'glass' }),
    W: faced('lattice', { east: 'glass' }),
    E: faced('lattice', { west: 'glass' }),
    P: { wall: 'column' },
    d: indoors('carpet', 'beams', 'steps', 1.25, 4),
    c: indoors('carpet', 'beams', 'lattice', 1, 4),
    h: indoors('marble', 'beams', 'lattice', 1, 4),
    H: indoors('marble', 'tile', 'glaze', 1, 6),
    J: indoors('marble', 'tile', 'glaze', 1, 7.75),
    K: indoors('tile', 'tile', 'glaze', 1, 8.75),
    Q: indoors('tile', 'tile', 'glaze', 1, 9.75),

    // The hall of mirrors and the tower, which are behind the start
    S: banded('mirror', 'frieze', 1.5),
    ';': indoors('marble', 'plaster', 'frieze', 0, 2),
    0: indoors('carpet', 'tile', 'frieze', 0, 2),
    '<': outdoors('paving', 'brick', TOWER, 2),
    '>': outdoors('paving', 'lattice', TOWER, 2),
    '{': { wall: 'brick', top: 'roof', height: TOWER + 1 },
    '}': { wall: 'sandstone', top: 'roof', height: TOWER + 1.5 },

    // A lift goes up to the gallery that holds the key to the treasury.
    '/': { ...indoors('lift', 'beams', 'metal', 1, 4), lift: [1, 2.25] },
    '*': indoors('planks', 'beams', 'wood', 2.25, 4),
    $: doorway({ texture: 'door-gold', key: 'gold' }, 1),
    f: indoors('marble', 'tile', 'stone', 1, 2),
    '(': { ...indoors('marble', 'tile', 'stone', 1, 2), pane: 'pane' },
    ')': { ...indoors('marble', 'tile', 'stone', 1, 2), pane: 'pane-red' },

    // The crypt, the vault and the crawl space
    M: { wall: 'moss' },
    i: indoors('cobble', 'stone', 'stone', 0.25, 1.5),
    j: indoors('cobble', 'stone', 'stone', 0.5, 1.75),
    k: indoors('cobble', 'stone', 'stone', 0.75, 2),
    v: indoors('cobble', 'stone', 'moss', 0, 1.25),
    w: indoors('pool', 'stone', 'moss', -0.25, 2),
    '&': { ...indoors('cobble', 'stone', 'moss', 0, 1.25), pane: 'grate' },
    X: { wall: 'metal' },
    m: indoors('stone', 'metal', 'metal', 0, 1),
    x: { wall: 'planks', height: 0.375 },
    u: indoors('stone', 'metal', 'metal', 0, 0.4375),

    // The library, the bath and the guardroom
    U: { wall: 'bookshelf', top: 'roof' },
    l: indoors('planks', 'beams', 'wood', 0, 1.5),
    r: indoors('carpet', 'beams', 'wood', 0, 1.5),
    o: { wall: 'wood', top: 'planks', height: 0.25 },
    D: { wall: 'brick', top: 'roof' },
    '?': { wall: 'wood', top: 'roof', push: 2 },
    s: indoors('marble', 'plaster', 'tile', 0, 1.25),
    q: indoors('tile', 'plaster', 'tile', -0.25, 1.5),
    '=': outdoors('pool', 'tile', -0.5, 2),
    n: indoors('planks', 'beams', 'brick', 0, 1.25),
  },
  textures: {
    pool: { image: 'ripples', reflect: 0.75, ripple: 0.2 },
    mirror: { image: '#78a0a0', reflect: 0.85 },
    glass: { glow: true },
  },
  portals: [
    { from: { x: 16, y: 26, face: 'south' }, to: { x: 34, y: 41, face: 'north' } },
    { from: { x: 24, y: 26, face: 'south' }, to: { x: 13, y: 40, face: 'east' } },
    { from: { x: 24, y: 26, face: 'north' }, to: { x: 27, y: 40, face: 'west' } },
  ],
  start: { x: 24.2, y: 35.9, angle: 260, look: 0.062 },
  sky: 'dusk',
  // Where the sky has it, behind the left shoulder.
  sun: { angle: 123, elevation: 17, color: '#ffa050', intensity: 1 },
  ambient: '#60609c',
  shading: 0.5,
  ...palaceFurniture(),
});
