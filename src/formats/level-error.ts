/** Where in a file something stands. Lines and columns count from 1. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

/** `maps/a.cub:7:3: cause`, without the parts that are unknown. Errors and warnings both read this way. */
export function describe({ file, line, column }: Place, cause: string): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  return place ? `${place}: ${cause}` : cause;
}

/** A level, or a file that it needs, cannot be read. */
export class LevelError extends Error implements Place {
  override readonly name = 'LevelError';
  /** The fault in plain words, without its place. */
  override readonly cause: string;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;

  constructor(cause: string, place: Place = {}) {
    super(describe(place, cause));
    this.cause = cause;
    this.file = place.file;
    this.line = place.line;
    this.column = place.column;
  }
}

/** The input is larger than we accept. Unlike a corrupt texture, this is never let pass with a warning. */
export class LimitError extends LevelError {}

/** Runs work that the platform or a library does, and turns its failure into a `LevelError` at a place. */
export async function explain<T>(place: Place, what: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof LevelError
      ? error
      : new LevelError(`${what} (${(error as Error).message})`, place);
  }
}
