// Loads a level as `levelToJson` wrote it, with none of the other readers, which keeps an exported page small.

import { dirname } from 'pathe';
import type { LoadedLevel } from '../draft.ts';
import { openLink } from '../files/site-files.ts';
import { draftLevel } from '../level-json.ts';
import { loadTextures } from './load-textures.ts';
import { createReferenceReader } from '../files/referenced-files.ts';
import { createCheckpoint } from './progress.ts';

export async function loadSavedLevel(url: URL): Promise<LoadedLevel> {
  const { files, entry = '/' } = await openLink(url);
  const json: unknown = JSON.parse(new TextDecoder().decode(await files.read(entry)));
  return loadTextures(draftLevel(json), createReferenceReader(files), dirname(entry), createCheckpoint({}));
}
