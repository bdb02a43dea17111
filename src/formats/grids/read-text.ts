// Maps in text that is none of the formats with a syntax of their own.

import type { ParsedLevel, ReaderInput } from '../draft.ts';
import { isSourcePath } from '../files/extensions.ts';
import { LevelError } from '../level-error.ts';
import { splitIntoLines } from '../limits.ts';
import { draftGrid, type GridRules } from './draft-grid.ts';
import { looksLikeCode } from './grid-lines.ts';
import { isMovingAi, readMovingAi } from './moving-ai.ts';
import type { Section } from './symbols.ts';

const NO_ARRAY =
  'found no map in this source file; expected an array or a list of strings, with at least 3 rows of 3 cells. A flat array needs each row on a line, or walls all round';

export async function sectionsIn(
  text: string,
  { path, file, roles }: Pick<ReaderInput, 'path' | 'file' | 'roles'>,
): Promise<{ sections: Section[]; rules?: GridRules }> {
  if (isSourcePath(path) || looksLikeCode(text)) {
    const { sections } = (await import('./source-code.ts')).sourceSections(text, path, file);
    if (sections.length > 0) return { sections };
    if (isSourcePath(path)) throw new LevelError(NO_ARRAY, { file });
  }
  const lines = splitIntoLines(text, file);
  if (isMovingAi(lines)) return readMovingAi(lines, file, roles);
  return { sections: (await import('./typed-grid.ts')).typedSections(lines, file) };
}

export async function readText(text: string, source: ReaderInput): Promise<ParsedLevel> {
  const { sections, rules } = await sectionsIn(text, source);
  return draftGrid(sections, source, rules);
}
