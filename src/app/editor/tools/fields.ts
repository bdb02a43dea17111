// What can be set on each kind of thing. The ranges are those of the level file.

export type Values = Record<string, unknown>;

export type Field = {
  readonly key: string;
  readonly label: string;
  /** What it means to leave the field empty. Without this it cannot be. */
  readonly empty?: string;
  /** What else changes with a new value. */
  readonly implies?: (value: unknown, before: Values) => Values;
} & (
  | { readonly type: 'texture'; readonly of: 'surface' | 'ceiling' | 'sprite' | 'sky' }
  | {
      readonly type: 'number';
      readonly min: number;
      readonly max: number;
      readonly step: number;
      readonly whole?: true;
    }
  | { readonly type: 'choice'; readonly choices: Readonly<Record<string, string>> }
  | { readonly type: 'color' | 'text' | 'flag' | 'json' }
);

const surface = (key: string, label: string, empty?: string): Field => ({
  key,
  label,
  empty,
  type: 'texture',
  of: 'surface',
});
const number = (key: string, label: string, [min, max, step]: number[], empty?: string): Field => ({
  key,
  label,
  empty,
  type: 'number',
  min,
  max,
  step,
});
const height = (key: string, label: string, empty?: string): Field =>
  number(key, label, [-64, 64, 0.125], empty);

const COORDINATE = [-1e6, 1e6, 0.25];
const ANGLE = [-360, 360, 15];
const PITCH = [-90, 90, 5];
const SHARE = [0, 1, 0.05];
const PICTURE: Field = { key: 'texture', label: 'Picture', type: 'texture', of: 'sprite' };
const WALL_SHAPE: Field[] = [
  height('height', 'Height', 'as room'),
  { key: 'push', label: 'Secret push', empty: 'no', type: 'number', min: 1, max: 2048, step: 1, whole: true },
];

/** Defaults that come with a built-in picture. A sprite's `name` picks its kind of actor, and a door's `key` its lock. */
export const ROLES: Readonly<Record<string, Values>> = {
  guard: { name: 'guard', size: 0.85 },
  brute: { name: 'brute', size: 0.85 },
  portal: { name: 'exit', size: 0.9 },
  barrel: { name: 'barrel', size: 0.55 },
  gem: { name: 'gem', size: 0.35 },
  health: { name: 'health', size: 0.35 },
  ammo: { name: 'ammo', size: 0.35 },
  'key-gold': { name: 'key:gold', size: 0.35 },
  'key-silver': { name: 'key:silver', size: 0.35 },
  'door-gold': { key: 'gold' },
  'door-silver': { key: 'silver' },
};

/** A new picture applies its defaults, unless the user has changed the last one's. */
function roleBy(key: string): Field['implies'] {
  return (texture, before) => {
    const [old, next] = [before.texture, texture].map((name) => ROLES[name as string]);
    if (before[key] !== old?.[key]) return {};
    return next && key in next ? next : { [key]: undefined };
  };
}

export const PLACE = [number('x', 'x', COORDINATE), number('y', 'y', COORDINATE)];
export const START = [number('angle', 'Facing', ANGLE), number('pitch', 'Pitch', PITCH, '0')];
export const WALL = [surface('wall', 'Texture'), ...WALL_SHAPE];
export const WALL_FACES = [
  ...['North', 'South', 'East', 'West', 'Top'].map((face) => surface(face.toLowerCase(), face)),
  ...WALL_SHAPE,
];

export const ROOM: Field[] = [
  surface('floor', 'Floor'),
  { key: 'ceiling', label: 'Ceiling', type: 'texture', of: 'ceiling' },
  surface('side', 'Sides', 'as floor'),
  height('floorHeight', 'Floor at'),
  height('ceilingHeight', 'Ceiling at'),
  height('liftTo', 'Lift to', 'no lift'),
];

const SURFACE: Field = {
  key: 'surface',
  label: 'Paint on',
  type: 'choice',
  choices: {
    either: 'Walls and floors',
    wall: 'Walls',
    floor: 'Floors',
    ceiling: 'Ceilings',
    side: 'Sides of steps',
  },
};

export const PAINT: Field[] = [SURFACE, { key: 'texture', label: 'Texture', type: 'texture', of: 'ceiling' }];

export const FINISH: Field[] = [
  SURFACE,
  number('reflect', 'Reflects', SHARE, '0'),
  number('ripple', 'Ripples', SHARE, '0'),
  { key: 'glow', label: 'Glows', type: 'flag' },
];

export const WALL_FACE: Field[] = [
  ...['x', 'y'].map((key): Field => ({
    key,
    label: `Wall's ${key}`,
    type: 'number',
    min: 0,
    max: 2047,
    step: 1,
    whole: true,
  })),
  {
    key: 'face',
    label: 'Face',
    type: 'choice',
    choices: { north: 'North', south: 'South', east: 'East', west: 'West' },
  },
];

export const HEIGHTS = [
  height('floorHeight', 'Floors', 'leave'),
  height('ceilingHeight', 'Ceilings', 'leave'),
  height('height', 'Walls', 'leave'),
];

export const DOOR: Field[] = [
  {
    key: 'kind',
    label: 'Kind',
    type: 'choice',
    choices: { slide: 'Sliding', double: 'Double', rise: 'Rising', pane: 'Fixed pane' },
  },
  { ...surface('texture', 'Texture'), implies: roleBy('key') },
  surface('frame', 'Frame', 'none'),
  { key: 'key', label: 'Key', type: 'text', empty: 'not locked' },
  number('open', 'Starts open', SHARE),
];

export const SEGMENT = [
  surface('wall', 'Texture'),
  height('bottom', 'Bottom', 'the floor'),
  height('top', 'Top', 'the ceiling'),
];

export const SPRITE: Field[] = [
  { ...PICTURE, implies: roleBy('name') },
  { key: 'name', label: 'Acts as', type: 'text', empty: 'scenery' },
  { key: 'data', label: 'Data', type: 'json', empty: '{"patrol": [[x, y], …]}' },
  number('size', 'Size', [0, 128, 0.05], '1'),
  height('z', 'Foot at', 'the floor'),
  number('angle', 'Facing', ANGLE, '0'),
  number('opacity', 'Opacity', SHARE, '1'),
  { key: 'glow', label: 'Glows', type: 'flag' },
];

export const DECAL = [PICTURE, number('size', 'Size', [0.05, 64, 0.05]), height('z', 'Middle at')];

export const LIGHT: Field[] = [
  { key: 'color', label: 'Colour', type: 'color' },
  number('radius', 'Radius', [0, 4096, 0.5]),
  number('intensity', 'Intensity', [0, 4, 0.1], '1'),
  number('flicker', 'Flicker', SHARE, '0'),
  height('z', 'Height', 'eye level'),
  number('cone', 'Cone', [1, 180, 5], 'all round'),
  number('angle', 'Cone points', ANGLE, '0'),
  number('pitch', 'Cone pitch', PITCH, '0'),
];

export const SUN: Field[] = [
  number('elevation', 'Elevation', PITCH, 'no sun'),
  number('angle', 'Direction', ANGLE),
  { key: 'color', label: 'Colour', type: 'color' },
  number('intensity', 'Intensity', [0, 4, 0.1], '1'),
];

export const LEVEL: Field[] = [
  { key: 'name', label: 'Name', type: 'text', empty: 'none' },
  { key: 'sky', label: 'Sky', type: 'texture', of: 'sky', empty: 'default' },
  { key: 'ambient', label: 'Ambient light', type: 'color' },
  number('shading', 'Shading', SHARE, '0'),
  number('ambientOcclusion', 'Occlusion', SHARE, '0'),
  number('fogDistance', 'Fog at', [0.5, 4096, 0.5], 'no fog'),
  { key: 'fogColor', label: 'Fog colour', type: 'color' },
];
