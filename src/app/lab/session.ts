// The lab's state, and the four tasks that keep it up to date: compile, draw, compare and check.

import { MAX_FOV, MIN_FOV, type Level } from '../../level/level.ts';
import { clamp } from '../../level/scalar.ts';
import type { FrameTables } from '../../render/tables/frame.ts';
import { CHECK_SIZE, seededViews, snapPosition, startView } from '../../validation/lab/cameras.ts';
import { checkShader, wholeScope, type Verdict } from '../../validation/lab/check-shader.ts';
import { compareDrawings, type Scope } from '../../validation/lab/compare-drawing.ts';
import { drawReference, OUTPUTS, referenceFrame, type Output } from '../../validation/lab/drawing.ts';
import { flatten, isWall, type FlatLevel } from '../../validation/lab/flat-level.ts';
import { buildHall } from '../../validation/lab/hall.ts';
import { ShaderFaults, type CompileError } from '../../validation/lab/instrument.ts';
import { createRunner, type LabShader, type Runner } from '../../validation/lab/runner.ts';
import type { LabCamera } from './link.ts';
import { wrongPixel, type LabPair } from './pair.ts';
import { compareScreenshot, drawForScreenshot, type Screenshot } from './screenshot.ts';
import type { ShaderStore } from './shader-store.ts';
import { TaskQueue } from './task-queue.ts';

/** Three times the check's frame, so that each of its rays is a ray of the picture too. */
const LIVE_SIZE = { width: 3 * CHECK_SIZE.width, height: 3 * CHECK_SIZE.height };
const MAX_LOOK = 0.45;

export class LabSession {
  readonly hall = buildHall();
  /** The level for free work. Lessons are always in the hall. */
  level = this.hall;
  view = startView(flatten(this.hall), LIVE_SIZE);
  /** While there is one, it takes the shader's place. */
  screenshot?: Screenshot;
  /** The last shader that compiled. */
  running?: LabShader & { readonly text: string; dispose(): void };
  /** The errors in the last source that was compiled. */
  faults: readonly CompileError[] = [];
  /** An error that is not in the source, such as a lost context. */
  failure?: string;
  pair?: LabPair;
  verdict?: Verdict;
  /** The index of the pixel under inspection, or `'wrong'` to pick a wrong one after the next comparison. */
  pixel?: number | 'wrong';

  readonly store: ShaderStore;
  readonly #onChange: () => void;
  readonly #queue: TaskQueue<'compile' | 'draw' | 'compare' | 'check'>;
  #runner?: Runner;

  #viewedLevel?: FlatLevel;

  constructor(store: ShaderStore, onChange: () => void) {
    this.store = store;
    this.#onChange = onChange;
    this.#queue = new TaskQueue(
      { compile: this.#compile, draw: this.#draw, compare: this.#compare, check: this.#check },
      { onError: (error) => this.#fail(error), onChange: () => this.#changed() },
    );
  }

  get isBusy(): boolean {
    return this.#queue.isBusy;
  }

  get flat(): FlatLevel {
    return flatten(this.store.lesson && !this.screenshot ? this.hall : this.level);
  }

  /** The outputs that the lesson reads, and the shader does not give. */
  get missing(): Output[] {
    const { walls = [], planes = [] } = this.store.lesson?.scope ?? {};
    const isRead = (output: Output): boolean => walls.includes(output) || planes.includes(output);
    return OUTPUTS.filter((output) => isRead(output) && this.running?.outputs.includes(output) === false);
  }

  get passes(): boolean {
    const isCurrent = this.running?.text === this.store.current.text;
    return isCurrent && this.verdict?.failedFrames === 0 && this.missing.length === 0;
  }

  open(): void {
    this.restart();
    this.#queue.start();
  }

  close(): void {
    this.#queue.stop();
    this.#dropRunner();
  }

  /** Call it after choosing another shader. */
  restart(): void {
    this.running?.dispose();
    this.running = this.verdict = this.failure = this.screenshot = this.pixel = undefined;
    this.faults = [];
    this.pair &&= { ...this.pair, actual: undefined, text: undefined, wrong: undefined };
    this.#resetView();
    this.#queue.request('compile', 'draw');
  }

  /** Throws, and changes nothing, if the lab cannot take the level. */
  setLevel(level: Level): void {
    flatten(level);
    this.level = level;
    this.verdict = undefined;
    this.#resetView();
    this.#queue.request('draw', 'check');
  }

  setScreenshot(screenshot: Screenshot): void {
    this.screenshot = screenshot;
    this.#resetView();
    this.#queue.request('draw');
  }

  /** A position inside a wall is ignored. */
  setCamera(changes: Partial<LabCamera>): void {
    const { x, y, angle, fov, look } = { ...this.view, ...changes };
    const { flat, store, screenshot } = this;
    const isOpen = x > 0 && y > 0 && x < flat.width && y < flat.height && !isWall(flat, x, y);
    const maxLook = screenshot || !store.lesson || store.lesson.looks ? MAX_LOOK : 0;
    // A screenshot is drawn on the CPU, which takes any position.
    const [placeX, placeY] = screenshot ? [x, y] : [x, y].map(snapPosition);
    this.view = {
      ...this.view,
      ...(isOpen ? { x: placeX, y: placeY } : {}),
      angle: ((angle % 360) + 360) % 360,
      fov: clamp(fov, MIN_FOV, MAX_FOV),
      look: clamp(look, -maxLook, maxLook),
    };
    this.#queue.request('draw');
  }

  inspect(pixel: LabSession['pixel']): void {
    this.pixel = pixel;
    this.#changed();
  }

  /** Compiles the text, unless it waits for the Run button. */
  compile(): void {
    this.#queue.request('compile');
  }

  run(): void {
    this.failure = undefined;
    this.store.change({ hold: undefined });
    this.compile();
  }

  /** Puts the camera at the level's start, if the level or the frame's size has changed. */
  #resetView(): void {
    const { width, height } = this.screenshot?.picture ?? LIVE_SIZE;
    const { flat } = this;
    const isNew = this.#viewedLevel !== flat || width !== this.view.width || height !== this.view.height;
    if (isNew)
      [this.view, this.pixel, this.pair] = [startView(flat, { width, height }), undefined, undefined];
    this.#viewedLevel = flat;
    this.setCamera({});
  }

  #changed(): void {
    const { pixel, pair } = this;
    if (pixel === 'wrong' && pair?.wrong && pair.view === this.view)
      this.pixel = wrongPixel(pair.view, pair.wrong);
    this.#onChange();
  }

  #dropRunner(): void {
    this.#runner?.dispose();
    this.#runner = this.running = this.verdict = undefined;
  }

  /** A shader that may have cost the context does not run again by itself. */
  #fail({ message }: Error): void {
    if (this.#runner?.isLost) {
      this.store.change({ hold: 'lost' });
      this.#dropRunner();
      this.#queue.request('draw');
    }
    this.failure ??= message;
  }

  #scopeOf(shader: LabShader): Scope {
    const scope = this.store.lesson?.scope ?? wholeScope(shader);
    const given = (outputs: readonly Output[]): Output[] =>
      outputs.filter((each) => shader.outputs.includes(each));
    return { ...scope, walls: given(scope.walls), planes: given(scope.planes) };
  }

  /** Compiles a shader, and makes it the running one. */
  async #load(text: string): Promise<void> {
    const { store } = this;
    const { id } = store;
    const runner = (this.#runner ??= createRunner((error) => this.#fail(error)));
    const shader = await store.guard(() => runner.compile(text, this.flat, this.view));
    if (id !== store.id) return shader.dispose();
    const draw: LabShader['draw'] = (...args) => store.guard(() => shader.draw(...args));
    this.running?.dispose();
    [this.running, this.verdict] = [{ ...shader, draw, text }, undefined];
    store.change({ good: text });
    this.#queue.request('draw', 'check');
  }

  readonly #compile = async (): Promise<void> => {
    const { text, good, hold } = this.store.current;
    this.faults = [];
    if (hold || this.screenshot) return;
    // A text that does not compile falls back to the last one that did.
    for (const version of new Set([text, this.running?.text ?? good ?? text])) {
      try {
        if (version !== this.running?.text) await this.#load(version);
        return;
      } catch (error) {
        if (!(error instanceof ShaderFaults)) throw error;
        if (version === this.store.current.text) this.faults = error.faults;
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
      const expected = isKnown ? (this.pair as LabPair).expected : drawReference(flat, view);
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
    this.#queue.request('compare');
  };

  readonly #compare = async (): Promise<void> => {
    const { pair, flat, running, screenshot } = this;
    if (!pair?.actual) return;
    if (screenshot)
      this.pair = { ...pair, ...(await compareScreenshot(screenshot, pair, this.#queue.pause)) };
    else if (running) {
      const drawings = { expected: pair.expected, actual: pair.actual };
      const { wrong, counted } = await compareDrawings(
        flat,
        pair.view,
        drawings,
        this.#scopeOf(running),
        this.#queue.pause,
      );
      this.pair = { ...pair, wrong, counted };
    }
  };

  readonly #check = async (): Promise<void> => {
    const { running, flat, store } = this;
    if (!running || this.screenshot) return;
    const looks = !store.lesson || store.lesson.looks;
    const views = [...seededViews(flat)].map((view) => (looks ? view : { ...view, look: 0 }));
    const verdict = await checkShader(running, flat, views, {
      scope: this.#scopeOf(running),
      pause: this.#queue.pause,
    });
    await this.#queue.pause();
    this.verdict = verdict;
    if (this.passes && store.lesson) store.change({ passed: true });
  };
}
