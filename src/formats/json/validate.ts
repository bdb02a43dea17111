import * as v from 'valibot';
import { errorAt, LevelError, type SourceLocation } from '../level-error.ts';
import { defineLevel, LEVEL_VERSION, type LevelJson } from '../level-schema.ts';
import { firstFaults } from '../limits.ts';
import { quote } from '../wording.ts';

/** The keys from a level object down to a value. A last number may also be an offset into a row of text. */
export type JsonPath = readonly (string | number)[];

/** Finds a value, or with `atKey` its key, in the file that a level object came from. */
export type Locate = (path: JsonPath, atKey?: boolean) => SourceLocation;

/** A cause that starts with the path of its value, such as `legend["#"].wall: ...`. */
export function atPath(path: JsonPath, cause: string): string {
  const steps = path.map((key) => {
    if (typeof key === 'number') return `[${key}]`;
    return /^[a-z]\w+$/i.test(key) ? `.${key}` : `[${quote(key)}]`;
  });
  return path.length > 0 ? `${steps.join('').replace(/^\./, '')}: ${cause}` : cause;
}

interface NestedIssue {
  readonly issue: v.BaseIssue<unknown>;
  readonly steps: readonly v.IssuePathItem[];
}

/** When no option of a union fits, the nested issues are more precise than the union's own. */
function innermost(issue: v.BaseIssue<unknown>, above: readonly v.IssuePathItem[] = []): NestedIssue[] {
  const steps = [...above, ...(issue.path ?? [])];
  const inner = issue.issues?.filter(({ path }) => path) ?? [];
  return inner.length > 0 ? inner.flatMap((each) => innermost(each, steps)) : [{ issue, steps }];
}

export function validateLevel(json: unknown, locate: Locate): LevelJson {
  // The version is checked first, or a newer file would be refused for its unknown keys.
  const version = (json as { version?: unknown } | null | undefined)?.version;
  if (typeof version === 'number' && version > LEVEL_VERSION) {
    const cause = `the level has version ${version}, but this Twinray reads version ${LEVEL_VERSION}; update Twinray`;
    throw new LevelError(cause, locate(['version']));
  }

  return validate(defineLevel(), json, locate);
}

/** Checks a value against a schema. The error has the first fault, and the rest as its `others`. */
export function validate<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
  locate: Locate,
): Output {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;

  // A misspelt key is also a missing one. The misspelling is the cause.
  const faults = firstFaults(result.issues).flatMap((issue) => innermost(issue));
  const unknown = faults.filter(({ issue }) => issue.expected === 'never');
  const ownerOf = ({ steps }: NestedIssue): unknown => steps.at(-1)?.input;
  const isAtKey = ({ steps }: NestedIssue): boolean => steps.at(-1)?.origin === 'key';
  const rest = faults.filter(
    (fault) => !isAtKey(fault) || !unknown.some((other) => ownerOf(other) === ownerOf(fault)),
  );
  const [first, ...others] = [...unknown, ...rest].map((fault) => {
    const path = fault.steps.map(({ key }) => key as string | number);
    const cause = atPath(isAtKey(fault) ? path.slice(0, -1) : path, fault.issue.message);
    return errorAt(locate(path, isAtKey(fault)), cause);
  });
  throw new LevelError(first.cause, first, others);
}
