export interface ProgressLine {
  step(name: string): void;
  /** Clears the line, so that something else can be printed. */
  clear(): void;
}

/** A terminal gets one line that changes. A log gets a new line this often, so that short runs stay quiet. */
const LOG_INTERVAL = 5000;

export function startProgress(total: number): ProgressLine {
  const { stderr } = process;
  let done = 0;
  let logged = Date.now();
  const clear = (): void => void (stderr.isTTY && stderr.cursorTo(0) && stderr.clearLine(0));
  return {
    clear,
    step(name) {
      const text = `${++done}/${total} ${name}`;
      if (stderr.isTTY) {
        clear();
        stderr.write(text.slice(0, stderr.columns - 1));
      } else if (Date.now() - logged >= LOG_INTERVAL) {
        logged = Date.now();
        stderr.write(`${text}\n`);
      }
    },
  };
}
