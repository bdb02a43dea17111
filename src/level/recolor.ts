import { SKY, type Color, type Level } from './level.ts';

/** A copy of a level with every floor in one colour, or every ceiling and the sky, or both. */
export function recolor(level: Level, { floor, ceiling }: { floor?: Color; ceiling?: Color }): Level {
  if (!floor && !ceiling) return level;
  return {
    ...level,
    sky: ceiling ?? level.sky,
    cellTypes: level.cellTypes.map((type) =>
      type.kind === 'wall'
        ? type
        : {
            ...type,
            floor: floor ?? type.floor,
            ceiling: type.ceiling === SKY ? SKY : (ceiling ?? type.ceiling),
          },
    ),
  };
}
