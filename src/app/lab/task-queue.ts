// Cooperative scheduling: named tasks run one at a time on the page's thread, the most urgent first.

import { nextTask } from '../dom.ts';

/** A task that calls `pause` lets the page paint and take input at about this interval. */
const SLICE_MILLISECONDS = 12;

class Interruption extends Error {}

interface Listeners {
  readonly onError: (error: Error) => void;
  /** Called after each request, after each task, and when the queue runs empty. */
  readonly onChange: () => void;
}

export class TaskQueue<Name extends string> {
  readonly #tasks: Record<Name, () => Promise<void>>;
  readonly #names: Name[];
  readonly #listeners: Listeners;
  readonly #due = new Set<Name>();
  #current?: Name;
  #pausedAt = 0;
  #isStopped = true;

  /** `tasks` are listed from the most urgent to the least. None runs before `start`. */
  constructor(tasks: Record<Name, () => Promise<void>>, listeners: Listeners) {
    this.#tasks = tasks;
    this.#names = Object.keys(tasks) as Name[];
    this.#listeners = listeners;
  }

  get isBusy(): boolean {
    return this.#current !== undefined;
  }

  start(): void {
    this.#isStopped = false;
    this.request();
  }

  /** Interrupts the task in progress. It and the other requests wait for `start`. */
  stop(): void {
    this.#isStopped = true;
  }

  /** A task that is requested several times before it begins runs once. */
  request(...names: Name[]): void {
    for (const name of names) this.#due.add(name);
    if (!this.isBusy && !this.#isStopped) void this.#run();
    this.#listeners.onChange();
  }

  /** For long tasks to await often. It throws if an equally or more urgent task is due: the caller then runs again later. */
  readonly pause = async (): Promise<void> => {
    if (performance.now() - this.#pausedAt > SLICE_MILLISECONDS) {
      await nextTask();
      this.#pausedAt = performance.now();
    }
    const urgent = this.#names.slice(0, this.#names.indexOf(this.#current as Name) + 1);
    if (this.#isStopped || urgent.some((name) => this.#due.has(name))) throw new Interruption();
  };

  async #run(): Promise<void> {
    const next = (): Name | undefined => this.#names.find((name) => !this.#isStopped && this.#due.has(name));
    while ((this.#current = next())) {
      const name = this.#current;
      // Lets the page paint, and gathers the requests of one event.
      await nextTask();
      if (next() !== name) continue;
      this.#due.delete(name);
      try {
        await this.#tasks[name]();
      } catch (error) {
        if (error instanceof Interruption || this.#isStopped) this.#due.add(name);
        else this.#listeners.onError(error as Error);
      }
      this.#listeners.onChange();
    }
    this.#listeners.onChange();
  }
}
