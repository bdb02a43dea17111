// The learner's shaders: one for free work, one for each lesson, and those from links and files.
// Each is stored at every keystroke, and before it runs.

import * as v from 'valibot';
import { slugOf } from '../../export/level-files.ts';
import { remember } from '../storage.ts';
import { LESSONS, STARTER, type Lesson } from './lessons.ts';

/** Why a shader waits for the Run button. */
const HOLDS = ['link', 'unfinished', 'lost'] as const;
export type HoldReason = (typeof HOLDS)[number];

const STORED = v.object({
  name: v.string(),
  text: v.string(),
  /** The last version that ran. */
  good: v.optional(v.string()),
  hold: v.optional(v.picklist(HOLDS)),
  /** The id of the lesson whose check it takes, and whether it has ever passed it. */
  lesson: v.optional(v.string()),
  passed: v.optional(v.boolean()),
});
export type StoredShader = v.InferOutput<typeof STORED>;

export const STARTER_ID = 'starter';
const BUILT_IN: Record<string, StoredShader> = {
  [STARTER_ID]: { name: 'Starter', text: STARTER },
  ...Object.fromEntries(
    LESSONS.map(({ id, title, start }, index) => [
      id,
      { name: `${index + 1} ${title}`, text: start, lesson: id },
    ]),
  ),
};

/** What Save downloads. */
export function fileOf({ name, text }: StoredShader): File {
  const stem = slugOf(name.replace(/\.\w+$/, '')).toLowerCase() || 'shader';
  return new File([text], `${stem}.frag`, { type: 'text/plain' });
}

/** A page that closes sooner than this after the GPU was given work has not hung. */
const HANG_MILLISECONDS = 1000;

export class ShaderStore {
  /** Whether the last change reached the browser's storage. */
  isSaved = true;
  readonly #shaders = remember('lab.shaders', v.record(v.string(), STORED), {});
  readonly #chosen = remember('lab.chosen', v.string(), STARTER_ID);
  /** The shader that the GPU is busy with. A page that hangs or crashes leaves it set. */
  readonly #running = remember('lab.running', v.nullable(v.string()), null);
  #runningSince = -Infinity;
  #id = this.#chosen.get();

  constructor() {
    const unfinished = this.#running.get();
    if (unfinished !== null) this.change({ hold: 'unfinished' }, unfinished);
    this.#running.set(null);
    window.addEventListener('pagehide', () => {
      if (performance.now() - this.#runningSince < HANG_MILLISECONDS) this.#running.set(null);
    });
    window.addEventListener('beforeunload', (event) => !this.isSaved && event.preventDefault());
  }

  get all(): Record<string, StoredShader> {
    return { ...BUILT_IN, ...this.#shaders.get() };
  }

  /** The id of the shader in the editor. */
  get id(): string {
    return Object.hasOwn(this.all, this.#id) ? this.#id : STARTER_ID;
  }

  set id(id: string) {
    this.#chosen.set((this.#id = id));
  }

  get current(): StoredShader {
    return this.all[this.id];
  }

  get lesson(): Lesson | undefined {
    return LESSONS.find(({ id }) => id === this.current.lesson);
  }

  /** The current shader's initial source, unless it came from a link or a file. */
  get original(): string | undefined {
    return BUILT_IN[this.id]?.text;
  }

  isStarted(id: string): boolean {
    return this.all[id].text !== BUILT_IN[id]?.text;
  }

  change(changes: Partial<StoredShader>, id = this.id): void {
    if (id in this.all) this.put(id, { ...this.all[id], ...changes });
  }

  put(id: string, shader: StoredShader): void {
    this.isSaved = this.#shaders.set({ ...this.#shaders.get(), [id]: shader });
  }

  removeCurrent(): void {
    const shaders = { ...this.#shaders.get() };
    delete shaders[this.id];
    this.isSaved = this.#shaders.set(shaders);
  }

  /** Calls back when another tab has changed any shader. */
  onChange(listener: () => void): void {
    this.#shaders.onChange(listener);
  }

  /** Marks the current shader as running, in storage. If the page hangs or crashes meanwhile, the next visit waits for Run. */
  async guard<Result>(run: () => Promise<Result>): Promise<Result> {
    this.#running.set(this.id);
    this.#runningSince = performance.now();
    try {
      return await run();
    } finally {
      this.#running.set(null);
    }
  }
}
