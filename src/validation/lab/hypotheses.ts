// The ways in which a shader can make each classic mistake, as flaws of the float raycaster.

import { RADIANS_PER_DEGREE } from '../../level/scalar.ts';
import { percent } from '../mistakes/mistakes.ts';
import { NEIGHBOURS, type Flaw, type Hypothesis } from '../mistakes/search.ts';
import { CEILING, EAST, FACES, FLOOR, NORTH, SOUTH, WEST } from './flat-level.ts';
import { faceSet, hasFace, type Flaws } from './float-raycaster.ts';

const WALLS = faceSet(WEST, EAST, NORTH, SOUTH);
const [WEST_EAST, NORTH_SOUTH] = [faceSet(WEST, EAST), faceSet(NORTH, SOUTH)];
const PLANES = faceSet(FLOOR, CEILING);
/** Each set comes after its subsets, so that a face which was not seen is not blamed. */
const ANY_WALLS = Array.from({ length: WALLS }, (_, i) => i + 1);
const WHOLE_KINDS = [WALLS, faceSet(FLOOR), faceSet(CEILING), PLANES, WALLS | PLANES];

function nameFaces(set: number): string {
  const [sides, planes] = [set & WALLS, set & PLANES].map((part) =>
    FACES.filter((_, face) => hasFace(part, face)),
  );
  const list = new Intl.ListFormat('en-GB');
  const walls =
    (set & WALLS) === WALLS ? ['every wall'] : sides.length > 0 ? [`${list.format(sides)} faces`] : [];
  return list.format([...walls, ...planes.map((plane) => `the ${plane}`)]);
}

const onFaces = (sets: number[], change: (set: number) => Partial<Flaws>, what = 'It shows'): Flaw<Flaws>[] =>
  sets.map((set) => [change(set), `${what} on ${nameFaces(set)}.`]);

/** These change what a ray hits. `fov` is the true one, in degrees. */
export function geometryHypotheses(fov: number): Hypothesis<Flaws>[] {
  const describeFov = (spread: number): string => {
    const found = (2 * Math.atan(spread * Math.tan((fov / 2) * RADIANS_PER_DEGREE))) / RADIANS_PER_DEGREE;
    return `Yours is ${found.toFixed(1)}° where ${fov.toFixed(1)}° is asked for.`;
  };
  const fitFov = (change: (spread: number) => Partial<Flaws>): Hypothesis<Flaws> => ({
    mistake: 'fov',
    fit: {
      from: 0.3,
      to: 4,
      variant: (spread) => [{ spreadX: spread, ...change(spread) }, describeFov(spread)],
    },
  });
  return [
    {
      mistake: 'fisheye',
      variants: [
        [{ fisheye: 1 }],
        [{ fisheye: 1, fisheyeFloors: true }],
        [{ fisheye: 1, depthMovesU: true }],
        [{ fisheye: -1 }, 'It is corrected twice, so the walls curve the other way.'],
        [{ fisheye: -1, depthMovesU: true }, 'It is corrected twice, so the walls curve the other way.'],
      ],
    },
    { mistake: 'even-angles', variants: [[{ evenAngles: true }]] },
    {
      mistake: 'half-pixel',
      variants: NEIGHBOURS.map(([x, y]) => [
        { offsetX: x / 2, offsetY: y / 2 },
        `The rays are off in ${x && y ? 'x and y' : x ? 'x' : 'y'}.`,
      ]),
    },
    {
      mistake: 'look-sign',
      variants: [
        [{ lookSign: -1 }, 'The horizon moves the wrong way.'],
        [{ lookSign: 0 }, 'The horizon does not move at all.'],
      ],
    },
    { mistake: 'mirrored-picture', variants: [[{ signX: -1 }]] },
    { mistake: 'upside-down-picture', variants: [[{ signY: -1 }], [{ signY: -1, lookSign: -1 }]] },
    {
      mistake: 'swapped-axes',
      variants: [
        [{ swapMap: true }, 'The map is read at (y, x).'],
        [{ swapPosition: true }, 'The eye stands at (y, x).'],
        ...[1, -1].map((signX): Flaw<Flaws> => [
          { swapDirection: true, signX },
          'The view points along (y, x): its x is the cosine of the angle, and its y the sine.',
        ]),
        [{ swapPosition: true, swapDirection: true, signX: -1 }, 'The rays walk the map at (y, x).'],
      ],
    },
    {
      mistake: 'one-cell-off',
      variants: [
        ...[false, true].flatMap((depthMovesU) =>
          onFaces(
            [WALLS, faceSet(EAST, SOUTH), faceSet(WEST, NORTH), WEST_EAST, NORTH_SOUTH],
            (overshoot) => ({ overshoot, depthMovesU }),
            "The depth is that of the cell's far side,",
          ),
        ),
        ...NEIGHBOURS.map(([x, y]): Flaw<Flaws> => [
          { mapShiftX: x, mapShiftY: y },
          `The map is read at the cell plus (${x}, ${y}).`,
        ]),
        [{ cellBeforeWall: true }, 'The cell is the open one in front of the wall.'],
      ],
    },
    {
      mistake: 'opposite-face',
      variants: [
        ...onFaces([WALLS, WEST_EAST, NORTH_SOUTH], (set) => ({ oppositeFace: set, oppositeTexture: set })),
        [{ oppositeFace: PLANES, oppositeTexture: PLANES }, 'The floor and the ceiling have changed places.'],
      ],
    },
    {
      mistake: 'wall-height',
      variants: [[{ heightAsFocal: true }, 'A wall at depth 1 is as high as the frame.']],
    },
    fitFov((spread) => ({ spreadY: spread })),
    fitFov(() => ({})),
    {
      mistake: 'wall-height',
      fit: {
        from: 0.25,
        to: 4,
        variant: (height) => [{ spreadY: 1 / height }, `The walls have ${percent(height)} of their height.`],
      },
    },
  ];
}

/** These change the texture coordinates. */
export const TEXTURE_HYPOTHESES: Hypothesis<Flaws>[] = [
  {
    mistake: 'mirrored-texture',
    variants: onFaces([...new Set([...ANY_WALLS, ...WHOLE_KINDS])], (mirrored) => ({ mirrored })),
  },
  { mistake: 'upside-down-texture', variants: onFaces(WHOLE_KINDS, (upsideDown) => ({ upsideDown })) },
  {
    mistake: 'swapped-axes',
    variants: [
      ...onFaces(WHOLE_KINDS, (swapUv) => ({ swapUv }), 'u and v have changed places'),
      [
        { uAcrossWall: true },
        'u is taken across the wall. On west and east faces it comes from y, and else from x.',
      ],
    ],
  },
];

/** These change the colour alone. */
export const COLOR_HYPOTHESES: Hypothesis<Flaws>[] = [
  { mistake: 'red-blue', variants: [[{ swapRedBlue: true }]] },
  ...[WEST_EAST, NORTH_SOUTH, WALLS].map((shaded): Hypothesis<Flaws> => ({
    mistake: 'shading',
    fit: {
      from: 0.25,
      to: 0.97,
      variant: (shade) => [{ shaded, shade }, `The brightness is ${percent(shade)} on ${nameFaces(shaded)}.`],
    },
  })),
];
