import { extname } from 'pathe';
import {
  BUILT_IN_TEXTURES,
  builtInTexture,
  builtInTextureSet,
  useBuiltInTextures,
} from '../assets/textures/built-in.ts';
import { isColor } from '../level/color.ts';
import type { Bitmap, Level, TextureName } from '../level/level.ts';
import type { ReadReferenced } from './files/referenced-files.ts';
import type { Interpretation, Roles } from './legend.ts';
import {
  withPlace,
  LevelError,
  throwIfFaulty,
  warningAt,
  type Diagnostic,
  type SourceLocation,
} from './level-error.ts';
import { placeholder } from './images/placeholder.ts';
import type { Checkpoint } from './load/progress.ts';
import { nearestWord, missingTexture, quote } from './wording.ts';

export interface ReadOptions {
  /** Puts a cub3D scene's `NO` on the faces that point north, seen when looking south, and likewise the others. */
  readonly swapSides?: boolean;
  /** Roles for the symbols of a map's legend, in place of those that are guessed: `{ 0: 'wall', X: 'door' }`. */
  readonly roles?: Roles;
}

/** What every format's reader is given, beside the file's text. */
export interface ReaderInput extends ReadOptions {
  readonly path: string;
  /** As messages name it. */
  readonly file: string;
  /** Which of the file's grids to read. Defaults to the best. */
  readonly section?: string;
  /** Whether a cub3D scene is judged as an evaluator would. */
  readonly strict?: boolean;
  readonly readReferenced: ReadReferenced;
  readonly checkpoint: Checkpoint;
}

/** What every format's reader gives: a level whose images are still to be read. */
export interface ParsedLevel {
  /** What is wrong with the file. Later stages add to it. */
  readonly diagnostics: Diagnostic[];
  /** Each texture that the file names, and where. A place can be slow to find, so it is found on demand. */
  readonly textures: ReadonlyMap<TextureName, () => SourceLocation>;
  /** The textures whose bytes are inside the file. */
  readonly embedded?: ReadonlyMap<TextureName, () => Uint8Array>;
  /** Whether texture paths may start from a folder above the file's own, and may lack their extension. */
  readonly hasLoosePaths?: boolean;
  /** Of a file with several grids: the name of this one, and a way to read each of the others. */
  readonly section?: string;
  readonly others?: ReadonlyMap<string, () => ParsedLevel>;
  /** Makes the level. It may keep or change `images`. `placeholders` names those that failed to load. */
  build(images: Map<TextureName, Bitmap>, placeholders: ReadonlySet<TextureName>): BuiltLevel;
}

export type BuiltLevel = Omit<Level, 'warnings'> & Interpretation;

export interface LoadedLevel extends Level, Interpretation {
  /** The textures, tilesets and templates that were not found, if any, as the level writes their paths. */
  readonly missing?: readonly string[];
}

/** An image, or the reason why its file could not be decoded. */
export type ImageResult = Bitmap | LevelError;

export const needsImage = (name: TextureName): boolean =>
  !isColor(name) && !BUILT_IN_TEXTURES.includes(name) && !builtInTextureSet(name);

/** The paths that a name may stand for. With no extension, it is a misspelt built-in or cub3D's example path. */
export function spellingsOf(name: TextureName, { hasLoosePaths }: ParsedLevel): string[] {
  if (extname(name)) return [name];
  return hasLoosePaths ? [`${name}.xpm`, `${name}.png`] : [];
}

/** Adds the images to a draft. One that is missing or corrupt becomes a placeholder and a warning. */
export function finishLevel(draft: ParsedLevel, results: ReadonlyMap<TextureName, ImageResult>): LoadedLevel {
  useBuiltInTextures();
  const { diagnostics } = draft;
  const images = new Map<TextureName, Bitmap>();
  const placeholders = new Set<TextureName>();
  for (const [name, placeOf] of draft.textures) {
    // The renderers know built-in names in lower case only, so `Brick` gets the picture as an image.
    const result = results.get(name) ?? (needsImage(name) ? builtInTexture(name.toLowerCase()) : undefined);
    if (result instanceof Error) {
      placeholders.add(name);
      images.set(name, placeholder('unreadable', name));
      diagnostics.push({
        ...warningAt(placeOf(), `texture ${quote(name)} is unreadable: ${result.message}`),
        isTexture: true,
      });
    } else if (result) {
      images.set(name, result);
    } else if (needsImage(name)) {
      const meant = /[./]/.test(name) ? undefined : nearestWord(name, BUILT_IN_TEXTURES);
      const hint = meant ? `; did you mean the built-in "${meant}"?` : '';
      placeholders.add(name);
      images.set(name, placeholder('missing', name));
      diagnostics.push({
        ...warningAt(placeOf(), missingTexture(name) + hint),
        isTexture: true,
        missing: name,
      });
    }
  }
  throwIfFaulty(diagnostics);
  const level = draft.build(images, placeholders);

  // A repeated cause gives one warning. `checkLevels` lists every place.
  const warnings = new Map<string, string>();
  for (const diagnostic of diagnostics)
    if (!warnings.has(diagnostic.cause))
      warnings.set(diagnostic.cause, withPlace(diagnostic, diagnostic.cause));
  const missing = [...new Set(diagnostics.flatMap((diagnostic) => diagnostic.missing ?? []))];
  return { ...level, warnings: [...warnings.values()], ...(missing.length > 0 && { missing }) };
}
