// The lab's state, and the work that follows from it: compile, draw, compare, check, in that order of urgency.
// Long work pauses often, and gives way to anything more urgent.

import { MAX_FOV, MIN_FOV, type Level } from '../../level/level.ts';
import { clamp } from '../../level/scalar.ts';
import type { FrameTables } from '../../render/tables/frame.ts';
import {
  CHECK_SIZE,
  seededViews,
  snapPosition,
  startView,
  type LabView,
} from '../../validation/lab/cameras.ts';
import { checkShader, wholeScope, type Verdict } from '../../validation/lab/check-shader.ts';
import { compareDrawings, type Scope } from '../../validation/lab/compare-drawing.ts';
import {
  drawReference,
  OUTPUTS,
  referenceFrame,
  type Drawing,
  type Output,
} from '../../validation/lab/drawing.ts';
import { flatten, isWall, type FlatLevel } from '../../validation/lab/flat-level.ts';
import { buildHall } from '../../validation/lab/hall.ts';
import { ShaderFaults, type Fault } from '../../validation/lab/instrument.ts';
import { createRunner, type LabShader, type Runner } from '../../validation/lab/runner.ts';
import type { Diagnosis } from '../../validation/mistakes/mistakes.ts';
import type { LabCamera } from './link.ts';
import { compareScreenshot, drawForScreenshot, type Screenshot } from './screenshot.ts';
import type { Shelf } from './shelf.ts';

/** Three times the check's frame, so that each of its rays is a ray of the picture too. */
const LIVE_SIZE = { width: 3 * CHECK_SIZE.width, height: 3 * CHECK_SIZE.height };
const MAX_LOOK = 0.45;
const SLICE_MILLISECONDS = 12;
const TASKS = ['compile', 'draw', 'compare', 'check'] as const;
type Task = (typeof TASKS)[number];

/** What the pictures show. */
export interface Pair {
  readonly view: LabView;
  /** For the inspector. */
  readonly level: Level;
  readonly frame: () => FrameTables;
  readonly expected: Drawing;
  readonly actual?: Drawing;
  /** Of the shader that drew it. */
  readonly text?: string;
  readonly outputs: readonly Output[];
  /** Once they have been compared: the set of wrong outputs in each pixel. */
  readonly wrong?: Uint8Array;
  /** And of those that count, unless all do. */
  readonly counted?: Uint8Array;
  /** For a screenshot. A shader's are in its verdict. */
  readonly diagnoses?: readonly Diagnosis[];
}

/** The nearest to a point beside the middle: walls are likely there, and few mistakes vanish. */
function wrongPixel({ width, height }: LabView, wrong: Uint8Array): number | undefined {
  const distanceOf = (pixel: number): number =>
    Math.hypot((pixel % width) - 0.75 * width, pixel / width - 0.45 * height);
  return wrong.reduce<number | undefined>(
    (best, outputs, pixel) =>
      outputs && (best === undefined || distanceOf(pixel) < distanceOf(best)) ? pixel : best,
    undefined,
  );
}

class Interruption extends Error {}

export class Session {
  readonly hall = buildHall();
  /** The level for free work. Lessons are always in the hall. */
  level = this.hall;
  view = startView(flatten(this.hall), LIVE_SIZE);
  /** While there is one, it takes the shader's place. */
  screenshot?: Screenshot;
  /** The last shader that compiled. */
  running?: LabShader & { readonly text: string; dispose(): void };
  /** What is wrong with the last text that was compiled. */
  faults: readonly Fault[] = [];
  /** Why nothing runs, if that is not the text's fault. */
  failure?: string;
  pair?: Pair;
  verdict?: Verdict;
  /** The index of the pixel under inspection, or the wish for a wrong one. */
  pixel?: number | 'wrong';

  readonly shelf: Shelf;
  readonly #onChange: () => void;
  readonly #due = new Set<Task>();
  #runner?: Runner;
  /** The level that the view is in. */
  #framed?: FlatLevel;
  #isOpen = false;
  #task?: Task;
  #pausedAt = 0;

  constructor(shelf: Shelf, onChange: () => void) {
    this.shelf = shelf;
    this.#onChange = onChange;
  }

  get isBusy(): boolean {
    return this.#task !== undefined;
  }

  get flat(): FlatLevel {
    return flatten(this.shelf.lesson && !this.screenshot ? this.hall : this.level);
  }

  /** The outputs that the lesson reads, and the shader does not give. */
  get missing(): Output[] {
    const { walls = [], planes = [] } = this.shelf.lesson?.scope ?? {};
    const isRead = (output: Output): boolean => walls.includes(output) || planes.includes(output);
    return OUTPUTS.filter((output) => isRead(output) && this.running?.outputs.includes(output) === false);
  }

  get passes(): boolean {
    const isCurrent = this.running?.text === this.shelf.current.text;
    return isCurrent && this.verdict?.failedFrames === 0 && this.missing.length === 0;
  }

  open(): void {
    this.#isOpen = true;
    this.restart();
  }

  close(): void {
    this.#isOpen = false;
    this.#dropRunner();
  }

  /** Call it once the shelf shows another shader. */
  restart(): void {
    this.running?.dispose();
    this.running = this.verdict = this.failure = this.screenshot = this.pixel = undefined;
    this.faults = [];
    this.pair &&= { ...this.pair, actual: undefined, text: undefined, wrong: undefined };
    this.#frameLevel();
    this.#request('compile', 'draw');
  }

  /** Throws, and changes nothing, if the lab cannot take the level. */
  setLevel(level: Level): void {
    flatten(level);
    this.level = level;
    this.verdict = undefined;
    this.#frameLevel();
    this.#request('draw', 'check');
  }

  setScreenshot(screenshot: Screenshot): void {
    this.screenshot = screenshot;
    this.#frameLevel();
    this.#request('draw');
  }

  /** Leaves out a step into a wall. */
  setCamera(changes: Partial<LabCamera>): void {
    const { x, y, angle, fov, look } = { ...this.view, ...changes };
    const { flat, shelf, screenshot } = this;
    const isOpen = x > 0 && y > 0 && x < flat.width && y < flat.height && !isWall(flat, x, y);
    const maxLook = screenshot || !shelf.lesson || shelf.lesson.looks ? MAX_LOOK : 0;
    // A screenshot is drawn on the CPU, which takes any position.
    const [placeX, placeY] = screenshot ? [x, y] : [x, y].map(snapPosition);
    this.view = {
      ...this.view,
      ...(isOpen ? { x: placeX, y: placeY } : {}),
      angle: ((angle % 360) + 360) % 360,
      fov: clamp(fov, MIN_FOV, MAX_FOV),
      look: clamp(look, -maxLook, maxLook),
    };
    this.#request('draw');
  }

  inspect(pixel: Session['pixel']): void {
    this.pixel = pixel;
    this.#changed();
  }

  /** Compiles the text, unless it waits for the Run button. */
  follow(): void {
    this.#request('compile');
  }

  run(): void {
    this.failure = undefined;
    this.shelf.change({ hold: undefined });
    this.follow();
  }

  /** Goes to the start of a level that was not on show. */
  #frameLevel(): void {
    const { width, height } = this.screenshot?.picture ?? LIVE_SIZE;
    const { flat } = this;
    const isNew = this.#framed !== flat || width !== this.view.width || height !== this.view.height;
    if (isNew)
      [this.view, this.pixel, this.pair] = [startView(flat, { width, height }), undefined, undefined];
    this.#framed = flat;
    this.setCamera({});
  }

  #changed(): void {
    const { pixel, pair } = this;
    if (pixel === 'wrong' && pair?.wrong && pair.view === this.view)
      this.pixel = wrongPixel(pair.view, pair.wrong);
    this.#onChange();
  }

  #request(...tasks: Task[]): void {
    for (const task of tasks) this.#due.add(task);
    if (!this.#task && this.#isOpen) void this.#work();
    this.#changed();
  }

  async #work(): Promise<void> {
    const next = (): Task | undefined => TASKS.find((task) => this.#isOpen && this.#due.has(task));
    while ((this.#task = next())) {
      const task = this.#task;
      // Lets the page paint, and gathers the requests of one event.
      await new Promise((done) => setTimeout(done));
      if (next() !== task) continue;
      this.#due.delete(task);
      try {
        await { compile: this.#compile, draw: this.#draw, compare: this.#compare, check: this.#check }[
          task
        ]();
      } catch (error) {
        if (error instanceof Interruption || !this.#isOpen) this.#due.add(task);
        else this.#fail(error as Error);
      }
      this.#changed();
    }
    this.#changed();
  }

  readonly #pause = async (): Promise<void> => {
    if (performance.now() - this.#pausedAt > SLICE_MILLISECONDS) {
      await new Promise((done) => setTimeout(done));
      this.#pausedAt = performance.now();
    }
    const urgent = TASKS.slice(0, TASKS.indexOf(this.#task as Task) + 1);
    if (!this.#isOpen || urgent.some((task) => this.#due.has(task))) throw new Interruption();
  };

  #dropRunner(): void {
    this.#runner?.dispose();
    this.#runner = this.running = this.verdict = undefined;
  }

  /** A shader that may have cost the context does not run again by itself. */
  #fail({ message }: Error): void {
    if (this.#runner?.isLost) {
      this.shelf.change({ hold: 'lost' });
      this.#dropRunner();
      this.#request('draw');
    }
    this.failure ??= message;
  }

  #scopeOf(shader: LabShader): Scope {
    const scope = this.shelf.lesson?.scope ?? wholeScope(shader);
    const given = (outputs: readonly Output[]): Output[] =>
      outputs.filter((each) => shader.outputs.includes(each));
    return { ...scope, walls: given(scope.walls), planes: given(scope.planes) };
  }

  async #take(text: string): Promise<void> {
    const { shelf } = this;
    const { id } = shelf;
    const runner = (this.#runner ??= createRunner((error) => this.#fail(error)));
    const shader = await shelf.guard(() => runner.compile(text, this.flat, this.view));
    if (id !== shelf.id) return shader.dispose();
    const draw: LabShader['draw'] = (...args) => shelf.guard(() => shader.draw(...args));
    this.running?.dispose();
    [this.running, this.verdict] = [{ ...shader, draw, text }, undefined];
    shelf.change({ good: text });
    this.#request('draw', 'check');
  }

  readonly #compile = async (): Promise<void> => {
    const { text, good, hold } = this.shelf.current;
    this.faults = [];
    if (hold || this.screenshot) return;
    for (const version of new Set([text, this.running?.text ?? good ?? text])) {
      try {
        if (version !== this.running?.text) await this.#take(version);
        return;
      } catch (error) {
        if (!(error instanceof ShaderFaults)) throw error;
        if (version === this.shelf.current.text) this.faults = error.faults;
      }
    }
  };

  readonly #draw = async (): Promise<void> => {
    const { view, flat, running, screenshot } = this;
    if (screenshot) this.pair = drawForScreenshot(screenshot, this.level, view);
    else {
      const actual = await running?.draw(flat, view);
      if (flat !== this.flat || running !== this.running) return;
      const isKnown = this.pair?.view === view && this.pair.level === flat.level;
      const expected = isKnown ? (this.pair as Pair).expected : drawReference(flat, view);
      const frame = (): FrameTables => referenceFrame(flat, view);
      this.pair = {
        view,
        level: flat.level,
        frame,
        expected,
        actual,
        text: running?.text,
        outputs: running?.outputs ?? ['color'],
      };
    }
    this.#due.add('compare');
  };

  readonly #compare = async (): Promise<void> => {
    const { pair, flat, running, screenshot } = this;
    if (!pair?.actual) return;
    if (screenshot) this.pair = { ...pair, ...(await compareScreenshot(screenshot, pair, this.#pause)) };
    else if (running) {
      const drawings = { expected: pair.expected, actual: pair.actual };
      const { wrong, counted } = await compareDrawings(
        flat,
        pair.view,
        drawings,
        this.#scopeOf(running),
        this.#pause,
      );
      this.pair = { ...pair, wrong, counted };
    }
  };

  readonly #check = async (): Promise<void> => {
    const { running, flat, shelf } = this;
    if (!running || this.screenshot) return;
    const looks = !shelf.lesson || shelf.lesson.looks;
    const views = [...seededViews(flat)].map((view) => (looks ? view : { ...view, look: 0 }));
    const verdict = await checkShader(running, flat, views, {
      scope: this.#scopeOf(running),
      pause: this.#pause,
    });
    await this.#pause();
    this.verdict = verdict;
    if (this.passes && shelf.lesson) shelf.change({ passed: true });
  };
}
