// The fort, with north at the top. Each wing loops back to the yard by a balcony that is too high to climb.
//
//                 terrace
//    barracks   hall, lift    chapel
//    store         yard       library
//    cistern       gate       garden
//                 harbour

import type { LevelJson } from '../../index.ts';

type Legend = NonNullable<LevelJson['legend']>;
type Cell = Legend[string];

export const MAP = [
  '            TpepeppJJJppepepT            ',
  '            etttttDJJJDttttte            ',
  '            pttttttJJJttttttp            ',
  '            ettttttFDFtttttte            ',
  '            ptttgttiiittgtttp            ',
  '            ettttttiiitttttte ###G#)#G###',
  '            ptzttttiiittttztp #nnAAAAAnn#',
  '  BBBBBB    ettttttiiitttttte #nnAAAAAnn#',
  '  BssssB    ptttgtziiiztgtttp GnnnnvnnnnG',
  '  BssssB    ettttttttttttttte #nnnnvnnnn#',
  '  BssssB    ptttttttttttttttp #nnPnvnPnn#',
  '  BssssB    Tpepepep/pepepepT GnnnnvnnnnG',
  ' BBBB?BBBBBB  SSbSbS-SbSbSS   #nnnnvnnnn#',
  ' BkssssssssBBBSmmmmmVmmmmmS####nnPnvnPnn#',
  ' Bsssssssss|ssSmmmmmVmmmmmSsss|nnnnvnnnnG',
  ' BkssssssssBBsSmmPmmVmmPmmSs###nnnnvnnnn#',
  ' (ssoosoossBBsSmmmmmVmmmmmSs#######"#####',
  ' BkssssssssBB1bmmmmmVmmmmmb1##UUUUUrUUUUU',
  ' (ssoosssssBB2SmmPmmVmmPmmS2#ZlllllrllllU',
  ' BkssssssssBB3bmmmmmVmmmmmb3#ZlllllrllllU',
  ' BsssssssssBB4SmmmmmVmmmmmS4#ZllUUlrlUUlU',
  ' BBBBBBBB|BKK4TTWKWb$bWKWTT4KZlllllrllllU',
  ' BxxXssssss#====.........====#llUUlrlUUlU',
  ' Bxsssssxss#====.........====#lllllrllllU',
  ' BXssxXsXss####...........####lllllrllllU',
  ' Bsssxsssss#aaO...........Oaa#IIIII|IIIIU',
  ' Bsssssxsss|aaa..%.....%..aaaY,,,,,:,,,,I',
  ' Bsssssssxx#aaa..%.___.%..aaaY,,,,,:,,,,I',
  ' BB|BBBBBBB#aaO...._f_....OaaY,,hh,:,h,,I',
  ' MccccccccM#aaa..%.___.%..aaaY,,h,:::h,,I',
  ' MccMwwMccM#aaa..%.....%..aaaY,,,,:f:h,,I',
  ' MccwwwwccM#aaO...........Oaa&:::::::h,,I',
  ' MccwwwwccM#aaa...........aaaY,,,,,,,h,,I',
  ' MccMwwMccM#aaa...........aaaY,,hhhh,,,,I',
  ' MccccwcccM#aaO...........OaaY,,,,,,,,,,I',
  'ECECECuCECECECECEHHN+NHHECECECECECECECECE',
  'R~~~~~~~~~qqyyqqqHLqqqLHqqqyyqq~~~~~~~~~R',
  'R~~~~~~~~~qqqqqqqqqqqqqqqqqqyqq~~~~~~~~~R',
  'R~~~~~~~~~qqqqqqqqqqqqqqqqqqqqq~~~~~~~~~R',
  'R~~~~~~~~~~~~~~~~~~~jj~~~~~~~~~~~~~~~~~~R',
  'R~~~~~~~~~~~~~~~~~~~jj~~~~~~~~~~~~~~~~~~R',
  'R~~~~~~~~~~~~~~~~~~~jj~~~~~~~~~~R~~~~~~~R',
  'R~~~~~~~~~~~~RR~~~~~jj~~~~~~~~~~~~~~~~~~R',
  'R~~~~~~~~~~~~~~~~~~~jj~~~~~R~~~~~~~~~~~~R',
  'R~~~~~~~~~~~~~~~~~~~jj~~~~~~~~~~~~~~~~~~R',
  'R~~~~~~~~R~~~~~~~~~~jj~~~~~~~~~~~~~~~~~~R',
  'R~~~~~~~~~~~~~~~~~~jjjj~~~~~~~~~~~~~~~~~R',
  'R~~~~~~~~~~~~~~~~~~jjjj~~~~~~~~~~~~~~~~~R',
  'R~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~R',
  'RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR',
];

export const TERRACE = 4;
/** Just too high to jump on to, which keeps players off the roofs. */
const PARAPET = TERRACE + 0.46875;
export const TOWER = 13;

const outdoors = (floor: string, side: string, floorHeight: number, eaves: number): Cell => ({
  ...{ floor, side, floorHeight },
  ...{ ceiling: 'sky', ceilingHeight: eaves },
});
const indoors = (
  floor: string,
  ceiling: string,
  side: string,
  floorHeight: number,
  ceilingHeight: number,
): Cell => ({
  floor,
  ceiling,
  side,
  floorHeight,
  ceilingHeight,
});
const doorway = (door: Cell['door'], side = 'stone'): Cell => ({
  ...indoors('paving', 'stone', side, 0, 1),
  door: { frame: 'frame', ...door },
});
const block = (wall: string, height: number, top = wall): Cell => ({ wall, height, top });
const faced = (rest: string, faces: Partial<Record<'north' | 'south' | 'east' | 'west', string>>): Cell => ({
  wall: { north: rest, south: rest, east: rest, west: rest, ...faces },
});

export const LEGEND: Legend = {
  ' ': { wall: 'stone', top: 'roof' },
  '#': { wall: 'stone' },
  '|': doorway({}),

  // The harbour, the sea wall and the gate
  '~': outdoors('ripples', 'moss', -0.25, 1.5),
  R: block('rock', 0.25),
  j: outdoors('planks', 'bark', 0, 1.5),
  q: outdoors('cobble', 'moss', 0, 1.5),
  y: block('crate', 0.5),
  C: block('stone', 1.5),
  E: block('moss', 2),
  H: block('sandstone', 3.5),
  L: block('lattice', 3, 'sandstone'),
  N: block('banner', 2, 'sandstone'),
  '+': doorway({ kind: 'double', texture: 'door-double' }, 'frieze'),
  u: indoors('ripples', 'moss', 'moss', -0.25, 0.5),

  // The yard
  '.': outdoors('paving', 'steps', 0, 2),
  _: outdoors('ripples', 'tile', -0.25, 2),
  f: block('tile', 0.25),
  '%': block('hedge', 0.375),
  a: indoors('cobble', 'beams', 'frieze', 0, 1.5),
  O: { floor: 'column', ceiling: 'frieze', floorHeight: 1.5, ceilingHeight: 1.5 },
  '=': outdoors('marble', 'ivy', 1, 3),
  K: block('sandstone', 4),
  W: block('lattice', 4, 'sandstone'),
  T: block('brick', 6.5, 'roof'),
  $: doorway({ texture: 'door-gold', key: 'gold' }, 'sandstone'),
  '&': doorway({ texture: 'door-silver', key: 'silver' }),
  // A digit is a stair to a balcony, that many quarters of a unit up.
  ...Object.fromEntries(
    [1, 2, 3, 4].map((step) => [step, indoors('paving', 'beams', 'steps', step / 4, step / 4 + 1.25)]),
  ),

  // The west wing
  M: { wall: 'moss' },
  c: indoors('cobble', 'stone', 'moss', 0, 1.25),
  w: indoors('ripples', 'stone', 'moss', -0.25, 1.75),
  B: { wall: 'brick', top: 'roof' },
  s: indoors('planks', 'beams', 'brick', 0, 1.5),
  x: block('crate', 0.5),
  X: block('crate', 1),
  o: block('wood', 0.3125, 'planks'),
  k: block('wood', 0.1875, 'carpet'),
  '?': { ...faced('brick', { south: 'banner' }), push: 2 },

  // The east wing
  I: faced('ivy', { north: 'bookshelf' }),
  Y: faced('stone', { east: 'ivy' }),
  Z: faced('stone', { east: 'bookshelf' }),
  ',': outdoors('grass', 'ivy', 0, 2),
  ':': outdoors('cobble', 'ivy', 0, 2),
  h: block('hedge', 0.875),
  U: { wall: 'bookshelf', top: 'roof' },
  l: indoors('planks', 'beams', 'wood', 0, 1.5),
  r: indoors('carpet', 'beams', 'wood', 0, 1.5),
  '"': doorway({ kind: 'double', texture: 'door-double' }),
  n: indoors('marble', 'tile', 'stone', 0, 3),
  v: indoors('carpet', 'tile', 'stone', 0, 3),
  A: indoors('tile', 'tile', 'steps', 0.25, 3),
  '(': faced('brick', { east: 'glass' }),
  ')': { wall: 'metal', top: 'roof' },
  G: { wall: 'glass', top: 'roof' },
  P: { wall: 'column' },

  // The hall, the lift and the terrace
  S: block('sandstone', 4),
  b: block('banner', 4, 'sandstone'),
  m: indoors('marble', 'beams', 'sandstone', 0, 2.5),
  V: indoors('carpet', 'beams', 'sandstone', 0, 2.5),
  '-': indoors('carpet', 'metal', 'sandstone', 0, 1.5),
  '/': { ...outdoors('lift', 'metal', 0, PARAPET), lift: [0, TERRACE] },
  t: outdoors('paving', 'metal', TERRACE, PARAPET),
  i: outdoors('tile', 'metal', TERRACE, PARAPET),
  p: block('sandstone', PARAPET),
  e: block('sandstone', TERRACE + 1),
  g: block('column', TERRACE + 1.5),
  z: block('crate', TERRACE + 0.5),
  F: block('sandstone', TOWER - 2),
  D: block('lattice', TOWER - 1, 'sandstone'),
  J: block('glaze', TOWER),
};
