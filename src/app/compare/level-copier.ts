import { changesOf } from '../../level/changes.ts';
import { copyLevel } from '../../level/edit.ts';
import type { Level } from '../../level/level.ts';

/**
 * Returns a function that copies a level as it stands. The renderer builds its tables anew for each copy, so until
 * the level is edited the last copy is reused. Only what no edit reports, such as sprites and lights, is refreshed.
 */
export function createLevelCopier(): (level: Level) => Level {
  let last: { source: Level; revision: number; copy: Level } | undefined;
  return (source) => {
    const { revision } = changesOf(source);
    const fresh = copyLevel(source);
    if (last?.source !== source || last.revision !== revision) last = { source, revision, copy: fresh };
    const { cells, cellTypes, images, textures, openings, segments, decals } = last.copy;
    return Object.assign(last.copy, fresh, {
      cells,
      cellTypes,
      images,
      textures,
      openings,
      segments,
      decals,
    });
  };
}
