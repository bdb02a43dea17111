// Maps that are nothing but a grid: Moving AI's, and those that people type.

import { noThings } from '../../level/level.ts';
import type { Draft } from '../draft.ts';
import { findStart } from '../find-start.ts';
import type { Note } from '../level-error.ts';
import { splitIntoLines } from '../limits.ts';
import { isMovingAi, readMovingAi } from './moving-ai.ts';
import { readPlainGrid } from './plain-grid.ts';

export function readText(text: string, file: string): Draft {
  const lines = splitIntoLines(text, file);
  const notes: Note[] = [];
  const { grid, start } = isMovingAi(lines)
    ? { grid: readMovingAi(lines, file, notes), start: undefined }
    : readPlainGrid(lines, file, notes);
  return {
    notes,
    textures: new Map(),
    build: (images) => ({ ...grid, ...noThings(), start: start ?? findStart(grid), images }),
  };
}
