import { BUILT_IN_TEXTURES, builtInTexture, builtInTextureSet } from '../art/built-in.ts';
import { isColor } from '../level/color.ts';
import type { Bitmap, Level, TextureName } from '../level/level.ts';
import { describe, type LevelError, type Place } from './level-error.ts';
import { placeholder } from './placeholder.ts';
import { nearestWord, quote } from './wording.ts';

/** What every format's reader gives: a level whose images are still to be read. */
export interface Draft {
  readonly level: Omit<Level, 'images'>;
  /** Each texture that the file names, and where. A place can be slow to find, so it is found on demand. */
  readonly textures: ReadonlyMap<TextureName, () => Place>;
  /** Whether texture paths may start from a folder above the file's own. */
  readonly texturesAbove: boolean;
}

/** An image, or the reason why its file could not be decoded. */
export type ImageResult = Bitmap | LevelError;

export const needsImage = (name: TextureName): boolean =>
  !isColor(name) && !BUILT_IN_TEXTURES.includes(name) && !builtInTextureSet(name);

/** Adds the images to a draft. One that is missing or corrupt becomes a placeholder and a warning. */
export function finishLevel(draft: Draft, results: ReadonlyMap<TextureName, ImageResult>): Level {
  const images = new Map<TextureName, Bitmap>();
  const warnings = [...draft.level.warnings];
  for (const [name, placeOf] of draft.textures) {
    // The renderers know built-in names in lower case only, so `Brick` gets the picture as an image.
    const result = results.get(name) ?? (needsImage(name) ? builtInTexture(name.toLowerCase()) : undefined);
    if (result instanceof Error) {
      images.set(name, placeholder('unreadable', name));
      warnings.push(describe(placeOf(), `texture ${quote(name)} is unreadable: ${result.message}`));
    } else if (result) {
      images.set(name, result);
    } else if (needsImage(name)) {
      const meant = /[./]/.test(name) ? undefined : nearestWord(name, BUILT_IN_TEXTURES);
      const hint = meant ? `; did you mean the built-in "${meant}"?` : '';
      images.set(name, placeholder('missing', name));
      warnings.push(describe(placeOf(), `texture ${quote(name)} was not found${hint}`));
    }
  }
  return { ...draft.level, images, warnings };
}
