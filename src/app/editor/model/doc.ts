// The level that is being edited, and its history. Play never touches it: that runs on a copy.

import { copyLevel, type Level } from '../../../index.ts';

/** `revert` must also work after an `apply` that threw halfway. */
interface Edit {
  apply(): void;
  revert(): void;
  /** Roughly how much memory it holds on to. */
  readonly bytes?: number;
}

/** The oldest steps are forgotten past this much memory. */
const MAX_HISTORY_BYTES = 256 * 2 ** 20;
const EDIT_BYTES = 512;

const bytesOf = (step: readonly Edit[]): number =>
  step.reduce((sum, { bytes = 0 }) => sum + bytes + EDIT_BYTES, 0);

export class Doc {
  /** Replaced by a new object after a bulk edit, so that the renderer rebuilds its tables. Do not keep it. */
  level: Level;
  /** Counts every change, finished or not. */
  revision = 0;
  /** Called when the level that should be stored has changed. A stroke counts once it is finished. */
  onChange?: () => void;
  /** Whether a copy has been taken of the step in progress. */
  #isCaptured = false;
  #open: Edit[] = [];
  readonly #past: Edit[][] = [];
  #future: Edit[][] = [];
  #bytes = 0;

  constructor(level: Level) {
    this.level = { ...copyLevel(level), openings: new Map(), warnings: [] };
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** The level, for a copy that is to be kept. If that holds a step that is then taken back, `onChange` is called. */
  capture(): Level {
    this.#isCaptured = this.#open.length > 0;
    return { ...this.level, cells: this.level.cells.slice() };
  }

  /** Puts other edits in place of the step in progress, as each key typed into a field does. They count at once. */
  amend(edit: () => void): void {
    const wasOpen = this.#open.length > 0;
    if (wasOpen) this.rollBack();
    edit();
    if (wasOpen || this.#open.length > 0) this.onChange?.();
  }

  /** Adds to the step in progress. If the engine refuses the edit, the whole step is taken back. */
  edit(edit: Edit): void {
    this.#open.push(edit);
    this.revision++;
    try {
      edit.apply();
    } catch (error) {
      this.rollBack();
      throw error;
    }
  }

  /** Takes back the step in progress. */
  rollBack(): void {
    for (const edit of this.#open.splice(0).reverse()) edit.revert();
    this.revision++;
    if (this.#isCaptured) this.onChange?.();
    this.#isCaptured = false;
  }

  /** Ends the step in progress: one undo takes back all its edits. */
  commit(): void {
    if (this.#open.length === 0) return;
    for (const step of this.#future) this.#bytes -= bytesOf(step);
    this.#bytes += bytesOf(this.#open);
    this.#past.push(this.#open);
    [this.#open, this.#future, this.#isCaptured] = [[], [], false];
    while (this.#bytes > MAX_HISTORY_BYTES && this.#past.length > 1)
      this.#bytes -= bytesOf(this.#past.shift() as Edit[]);
    this.onChange?.();
  }

  undo(): void {
    this.commit();
    this.#travel(this.#past, this.#future, (step) => step.toReversed().forEach((edit) => edit.revert()));
  }

  redo(): void {
    this.commit();
    this.#travel(this.#future, this.#past, (step) => step.forEach((edit) => edit.apply()));
  }

  #travel(from: Edit[][], to: Edit[][], run: (step: Edit[]) => void): void {
    const step = from.pop();
    if (!step) return;
    run(step);
    to.push(step);
    this.revision++;
    this.onChange?.();
  }
}
