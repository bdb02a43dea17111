// The classic mistakes, in plain words.

const MISTAKES = {
  fisheye: [
    'Fisheye',
    'Straight walls bulge, because their height comes from the distance along the ray. Use the depth along the ' +
      "view axis instead: leave the ray's direction unnormalised, or multiply the distance by the cosine of the " +
      'angle between ray and view, once.',
  ],
  'even-angles': [
    'Rays at even angles',
    'The columns are an even angle apart, which bends straight walls a little. A screen is flat: space the rays ' +
      'evenly along a line square to the view, as direction + right * x.',
  ],
  'mirrored-texture': [
    'A mirrored texture',
    'For someone who faces a wall, u runs from left to right. That is against the axis of the map on east and ' +
      'north faces, so those two need 1 - u. On floors and ceilings, u runs east.',
  ],
  'upside-down-texture': [
    'An upside-down texture',
    "A texture's first row is its top. On a wall, v is 0 at the ceiling and 1 at the floor. On floors and " +
      'ceilings, v runs south.',
  ],
  'swapped-axes': ['Swapped axes', 'x runs east, along a row of the map, and y runs south, from row to row.'],
  'mirrored-picture': [
    'A mirrored picture',
    'Left and right are swapped. y runs south, so the right hand of a direction (x, y) is (-y, x).',
  ],
  'upside-down-picture': [
    'The picture is upside down',
    "gl_FragCoord.y and a BMP's rows count up from the bottom. The rows of a window, a PNG or a PPM count down.",
  ],
  fov: [
    'The wrong field of view',
    'The field of view is the whole angle across the frame. The focal length is width / 2 / tan(fov / 2) pixels.',
  ],
  'wall-height': [
    'The wrong wall height',
    "Pixels are square, so a wall at depth 1 is one focal length high: width / 2 / tan(fov / 2), not the frame's height.",
  ],
  'half-pixel': [
    "Half a pixel's offset",
    'A ray goes through the middle of its pixel, at column + 0.5 and row + 0.5. gl_FragCoord has the half already.',
  ],
  'one-cell-off': [
    'A wall one cell off',
    "The eye's cell is floor(position). The hit is on the grid line that the ray crossed last, as it entered the wall's cell.",
  ],
  'look-sign': [
    "The look offset's sign",
    "Looking up moves the horizon down, by the look offset times the frame's height.",
  ],
  'division-by-zero': [
    'Division by zero on an axis',
    'A ray along one axis never crosses the grid lines that run beside it. Its other part is 0, which gives ' +
      'infinity or NaN when you divide by it, and sign(0) is no step at all. Give that distance a huge value instead.',
  ],
  'endless-loop': [
    'A loop that does not end',
    'Check that every step moves to another cell, and that the loop stops at a wall.',
  ],
  'opposite-face': [
    'Opposite faces are swapped',
    'A face is named by the way it points: a ray that goes east hits a west face.',
  ],
  shading: ['Shading', 'The reference shows every texel as it is. Turn your shading off while you compare.'],
  'red-blue': [
    'Red and blue are swapped',
    'A BMP and the word 0xRRGGBB start with blue in memory; a PNG and a PPM with red.',
  ],
} as const;

export type Mistake = keyof typeof MISTAKES;

export interface Diagnosis {
  readonly mistake: Mistake;
  readonly title: string;
  /** What was seen, and how to put it right. */
  readonly text: string;
}

/** `detail` is a sentence on this case. */
export function diagnosisOf(mistake: Mistake, detail?: string): Diagnosis {
  const [title, advice] = MISTAKES[mistake];
  return { mistake, title, text: detail ? `${detail} ${advice}` : advice };
}

export const describeDiagnosis = ({ title, text }: Diagnosis): string => `${title}. ${text}`;

export const percent = (share: number): string => `${Math.round(100 * share)}%`;
