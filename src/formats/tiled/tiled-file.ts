// A map, tileset or template, in XML or JSON. The two kinds refer to each other, so only the text tells which.

import { dirname } from 'pathe';
import type * as v from 'valibot';
import type { TextureName } from '../../level/level.ts';
import type { ReaderInput } from '../draft.ts';
import { isPartPath } from '../files/extensions.ts';
import { parseJson, type Parsed } from '../json/parse-json.ts';
import { LevelError, LimitError, warningAt, type Diagnostic, type SourceLocation } from '../level-error.ts';
import { MAX_PARTS, MAX_TILES } from '../limits.ts';
import { toText } from '../files/to-text.ts';
import { validate, type JsonPath } from '../json/validate.ts';
import { quote } from '../wording.ts';
import type { TiledSchemas } from './tiled-schema.ts';

/** What reading one map collects. */
export interface MapContext {
  readonly source: ReaderInput;
  readonly schemas: TiledSchemas;
  readonly diagnostics: Diagnostic[];
  readonly textures: Map<TextureName, () => SourceLocation>;
  /** The names of the images that are inside the files, by their `data:` URLs. */
  readonly embedded: Map<string, TextureName>;
  /** The tilesets and templates that were asked for, by folder and path. */
  readonly parts: Map<string, Promise<FileNode | undefined>>;
}

/** A value in a file. */
export interface FileNode {
  readonly value: unknown;
  /** Where the paths in it start from. */
  readonly folder: string;
  readonly place: () => SourceLocation;
  readonly at: (...path: JsonPath) => FileNode;
  readonly read: <Output>(schema: v.GenericSchema<unknown, Output>) => Output;
}

function nodeIn(parsed: Parsed, folder: string, path: JsonPath, value: unknown): FileNode {
  let place: SourceLocation | undefined;
  const inner = (outer: unknown, key: string | number): unknown =>
    (outer as Record<string, unknown> | undefined)?.[key];
  return {
    value,
    folder,
    place: () => (place ??= parsed.locate(path)),
    at: (...keys) => nodeIn(parsed, folder, [...path, ...keys], keys.reduce(inner, value)),
    read: (schema) => validate(schema, value, (keys) => parsed.locate([...path, ...keys])),
  };
}

export async function openTiledFile(
  text: string,
  path: string,
  file: string,
  kind: string,
): Promise<FileNode> {
  if (!/\S/.test(text)) throw new LevelError('the file is empty', { file });
  const parsed = /^\s*</.test(text)
    ? (await import('./tmx.ts')).parseTmx(text, file)
    : parseJson(text, file, { values: MAX_TILES, listLength: MAX_TILES });
  const node = nodeIn(parsed, dirname(path), [], parsed.value);
  const type = node.at('type').value ?? kind;
  if (type !== kind)
    throw new LevelError(
      `this is not a Tiled ${kind}${typeof type === 'string' ? `, but a ${quote(type)}` : ''}`,
      { file },
    );
  return node;
}

/** Opens the tileset or template that a value refers to, once. One that is missing is a warning. */
export function openPart(
  context: MapContext,
  kind: string,
  written: string,
  from: FileNode,
): Promise<FileNode | undefined> {
  const { source, parts, diagnostics } = context;
  async function open(): Promise<FileNode | undefined> {
    if (parts.size >= MAX_PARTS)
      throw new LimitError(`the map is over the limit of ${MAX_PARTS} tilesets and templates`, from.place());
    await source.checkpoint(`Reading ${written}`);
    const wanted = {
      written,
      folder: from.folder,
      isAllowed: isPartPath,
      refusal: `only Tiled's XML and JSON files are read as a ${kind}`,
    };
    const found = await source.readReferenced(wanted).catch((error: unknown) => {
      throw error instanceof LevelError && !error.file
        ? new LevelError(`${kind} ${quote(written)}: ${error.cause}`, from.place())
        : error;
    });
    if (found?.isElsewhere)
      diagnostics.push(warningAt(from.place(), `${kind} ${quote(written)} was taken from ${found.file}`));
    if (found) return openTiledFile(toText(found.bytes, found.file), found.path, found.file, kind);
    diagnostics.push({
      ...warningAt(from.place(), `${kind} ${quote(written)} was not found`),
      isTexture: true,
      missing: written,
    });
    return undefined;
  }
  const key = `${kind} ${from.folder}/${written}`;
  if (!parts.has(key)) parts.set(key, open());
  return parts.get(key) as Promise<FileNode | undefined>;
}
