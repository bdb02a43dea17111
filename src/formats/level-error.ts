/** Where in a file something stands. Lines and columns count from 1. */
export interface SourceLocation {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

/** The place of an offset into a text. */
export function placeAt(source: string, offset: number, file: string): SourceLocation {
  let [line, lineStart] = [1, 0];
  for (const { index, 0: lineEnd } of source.slice(0, offset).matchAll(/\r\n?|\n/g)) {
    line++;
    lineStart = index + lineEnd.length;
  }
  return { file, line, column: offset - lineStart + 1 };
}

/** `maps/a.cub:7:3: cause`, without the parts that are unknown. Errors and warnings both read this way. */
export function withPlace({ file, line, column }: SourceLocation, cause: string): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  return place ? `${place}: ${cause}` : cause;
}

/** A problem that did not stop a reader. A level does not open if any of its diagnostics is an error. */
export interface Diagnostic extends SourceLocation {
  readonly severity: 'error' | 'warning';
  readonly cause: string;
  /** Whether it is about an image that could not be found or decoded. */
  readonly isTexture?: boolean;
  /** The path of a file that was not found, as the level writes it. */
  readonly missing?: string;
  /** Draws the part of the map that it is about. That takes time, so only a check asks for it. */
  readonly draw?: () => MapPicture | undefined;
}

/** A part of a map, one character for each cell. */
export interface MapPicture {
  /** The line of the file that each row comes from. */
  readonly lines: readonly number[];
  readonly rows: readonly string[];
}

export const warningAt = (place: SourceLocation, cause: string): Diagnostic => ({
  ...place,
  severity: 'warning',
  cause,
});
export const errorAt = (place: SourceLocation, cause: string): Diagnostic => ({
  ...place,
  severity: 'error',
  cause,
});

/** A level, or a file that it needs, cannot be read. */
export class LevelError extends Error implements SourceLocation {
  override readonly name = 'LevelError';
  /** The fault in plain words, without its place. */
  override readonly cause: string;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  /** The other faults that were found before reading stopped. */
  readonly others: readonly Diagnostic[];

  constructor(cause: string, place: SourceLocation = {}, others: readonly Diagnostic[] = []) {
    super(withPlace(place, cause));
    this.others = others;
    this.cause = cause;
    this.file = place.file;
    this.line = place.line;
    this.column = place.column;
  }
}

/** Stops the whole load, as a damaged zip does. A corrupt texture, by contrast, only becomes a warning. */
export class FatalError extends LevelError {}

/** The input is larger than we accept. */
export class LimitError extends FatalError {}

export const isError = ({ severity }: Diagnostic): boolean => severity === 'error';

export function throwIfFaulty(diagnostics: readonly Diagnostic[]): void {
  const first = diagnostics.find(isError);
  if (first)
    throw new LevelError(
      first.cause,
      first,
      diagnostics.filter((diagnostic) => diagnostic !== first),
    );
}

/** A `catch` handler for searches: skips a file that is invalid or too large, and rethrows any other error. */
export function skipBadFile(error: unknown): undefined {
  if (!(error instanceof LevelError) || (error instanceof FatalError && !(error instanceof LimitError)))
    throw error;
}

/** Runs work that the platform or a library does, and turns its failure into a `LevelError` at a place. */
export async function wrapErrors<T>(
  place: SourceLocation,
  what: string,
  work: () => T | Promise<T>,
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof LevelError
      ? error
      : new LevelError(`${what} (${(error as Error).message})`, place);
  }
}
