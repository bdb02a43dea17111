// Button and stick state, as each input device reports it once per frame.

/** Hears, once per frame, how far each of a device's controls is pressed. */
export type ReportControl = (code: string, amount: number) => void;

/** Buttons that are down now, or were since the last frame: a quick tap must not fall between two. */
export class Presses {
  readonly held = new Set<string>();
  readonly #tapped = new Set<string>();

  press(code: string): void {
    this.held.add(code);
    this.tap(code);
  }

  /** A press with no release to wait for. */
  tap(code: string): void {
    this.#tapped.add(code);
  }

  read(report: ReportControl): void {
    if (this.held.size + this.#tapped.size === 0) return;
    for (const code of this.held) report(code, 1);
    for (const code of this.#tapped) report(code, 1);
    if (this.#tapped.size > 0) this.#tapped.clear();
  }
}

const DEAD_ZONE = 0.18;

/** Reports a stick as four controls, from `codes[first]`: left, right, up and down. Together they reach 1 at most. */
export function reportStick(
  report: ReportControl,
  codes: readonly string[],
  first: number,
  x: number,
  y: number,
): void {
  const tilt = Math.hypot(x, y);
  if (!(tilt > DEAD_ZONE)) return;
  const scale = (Math.min(tilt, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / tilt;
  report(codes[first + Number(x > 0)], Math.abs(x) * scale);
  report(codes[first + 2 + Number(y > 0)], Math.abs(y) * scale);
}
