// What the command prints. Results go to standard output, and everything else to standard error.

/** The exit code for a difference or an invalid file. */
export const EXIT_FAULT = 1;
/** The exit code for wrong usage or a missing browser. */
export const EXIT_USAGE = 2;

/** Replaces control characters, so that text from users' files cannot send escape sequences to the terminal. */
export function plain(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

/** Prints `data` for scripts, or `text` for people. */
export function printResult(json: boolean | undefined, data: object, text: string): void {
  console.log(json ? JSON.stringify(data, undefined, 2) : plain(text));
}

export function printWarnings(warnings: readonly string[]): void {
  for (const warning of warnings) console.error(`warning: ${plain(warning)}`);
}

/** The result, for scripts, of a command that could not run. */
export function printFailure(error: string): void {
  printResult(true, { ok: false, error }, '');
}

export function printError(error: Error, json: boolean): void {
  console.error(`error: ${plain(error.message)}`);
  if (json) printFailure(error.message);
}
