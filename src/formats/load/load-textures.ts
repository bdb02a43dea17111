import { basename } from 'pathe';
import type { TextureName } from '../../level/level.ts';
import { createSerialQueue } from './serial-queue.ts';
import {
  finishLevel,
  needsImage,
  spellingsOf,
  type ParsedLevel,
  type ImageResult,
  type LoadedLevel,
} from '../draft.ts';
import { decodeImage, isImagePath, refusalOf } from '../images/decode-image.ts';
import { wrapErrors, FatalError, LevelError, warningAt } from '../level-error.ts';
import { createTexelBudget } from '../limits.ts';
import type { ReadReferenced } from '../files/referenced-files.ts';
import type { Checkpoint } from './progress.ts';
import { quote } from '../wording.ts';

/** Enough to hide a network's delay, and few enough to bound the memory and the open files. */
const PARALLEL_READS = 6;

/** Finds and decodes the images of a draft whose file is in `folder`. */
export async function loadTextures(
  draft: ParsedLevel,
  readReferenced: ReadReferenced,
  folder: string,
  checkpoint: Checkpoint,
): Promise<LoadedLevel> {
  const reserve = createTexelBudget();
  const results = new Map<TextureName, ImageResult>();
  const elsewhere = new Map<TextureName, string>();
  const names = [...draft.textures.keys()].filter(needsImage);
  const images = { folder, lookAbove: draft.hasLoosePaths, isAllowed: isImagePath };
  let started = 0;
  // Files are read side by side, but decoded in turn, so that the page can run between two of them.
  const enqueue = createSerialQueue();

  async function load(name: TextureName): Promise<void> {
    const embedded = draft.embedded?.get(name);
    try {
      for (const written of spellingsOf(name, draft)) {
        const found = embedded
          ? {
              path: name,
              file: name,
              isElsewhere: false,
              bytes: await wrapErrors({}, 'it is not base64', embedded),
            }
          : await readReferenced({ ...images, written, refusal: refusalOf(written) });
        if (!found) continue;
        if (found.isElsewhere || written !== name) elsewhere.set(name, found.file);
        const decoding = enqueue(async () => {
          await checkpoint(`Decoding ${basename(found.path)}`, started++, names.length);
          return decodeImage(found.bytes, found.file, reserve);
        });
        results.set(name, await decoding);
        return;
      }
    } catch (error) {
      if (!(error instanceof LevelError) || error instanceof FatalError) throw error;
      results.set(name, error);
    }
  }

  for (let i = 0; i < names.length; i += PARALLEL_READS)
    await Promise.all(names.slice(i, i + PARALLEL_READS).map(load));
  for (const [name, placeOf] of draft.textures)
    if (elsewhere.has(name))
      draft.diagnostics.push(
        warningAt(placeOf(), `texture ${quote(name)} was taken from ${elsewhere.get(name)}`),
      );
  await checkpoint('Building the level', 1, 1);
  return finishLevel(draft, results);
}
