// What the compare view shows, and when it is worth drawing again.

import type { GpuBackend } from '../../render/gpu/gpu-backend.ts';
import type { Size } from '../../game/runtime/framing.ts';
import type { Layer } from '../../validation/layers.ts';
import type { SceneShot } from '../../validation/shot.ts';
import type { View } from '../app.ts';
import { diagnose, judgeSnapshot, type StageDiagnosis } from './findings.ts';
import { createLevelCopier } from './level-copier.ts';
import type { PixelPosition } from '../inspect/pixel-canvas.ts';
import { nextDifference, drawPair, type Pair, type Sides } from './pair.ts';
import { shotOf } from './shot-of.ts';

/** The camera must stand still this long before the stages are searched. */
const REST_MS = 250;
const PATHS: Sides = ['cpu', 'gpu'];
const LOST = 'The GPU was lost. The comparison goes on when it is back.';

export class Comparison {
  readonly backend: GpuBackend | undefined;
  /** It changes only on request, whatever the window and the frame rate do. */
  size: Size;
  layer: Layer = 'color';
  sides = PATHS;
  /** A frozen frame, with its own copy of the level, shown in place of the live view until the player moves. */
  held?: SceneShot;
  pixel?: PixelPosition;
  /** The pictures, or else the reason why there are none. */
  pair?: Pair;
  fault?: string;
  diagnosis?: StageDiagnosis;
  /** Says which of a snapshot's stored, CPU and GPU frames differ. */
  verdict?: string;

  readonly #onChange: () => void;
  readonly #copyOf = createLevelCopier();
  #view: View;
  #stale = true;
  #movedAt = 0;
  #nextDrawAt = 0;
  #search?: AbortController;

  constructor(backend: GpuBackend | undefined, view: View, onChange: () => void) {
    this.backend = backend;
    this.#view = view;
    this.size = { width: view.settings.width, height: view.settings.height };
    this.#onChange = onChange;
    for (const type of ['webglcontextlost', 'webglcontextrestored'])
      backend?.gl.canvas.addEventListener(type, () => this.restart());
  }

  get shot(): SceneShot {
    return this.held ?? { ...shotOf(this.#view), ...this.size };
  }

  /** Call on every animation frame. */
  follow(view: View): void {
    const { camera, level, settings } = this.#view;
    if (view.camera !== camera || view.level !== level || view.settings !== settings) this.#release();
    // Animation alone does not cancel the search for the first differing stage, or that would never finish.
    else if (view !== this.#view && !this.held) this.#stale = true;
    this.#view = view;
    if (this.#search) return;
    if (this.#stale && performance.now() >= this.#nextDrawAt) this.#draw();
    if (this.needsDiagnosis && performance.now() > this.#movedAt + REST_MS) void this.#findStage();
  }

  get needsDiagnosis(): boolean {
    return Boolean(this.pair?.difference.pixels) && this.sides.join() === PATHS.join() && !this.diagnosis;
  }

  /** A stored frame has only colours, so the later of the two choices wins. */
  show({ layer, sides }: { layer?: Layer; sides?: Sides }): void {
    this.layer = layer ?? (sides?.includes('stored') ? 'color' : this.layer);
    this.sides = sides ?? (this.layer === 'color' ? this.sides : PATHS);
    this.#draw();
  }

  resize(size: Size): void {
    this.size = size;
    this.#release();
  }

  showSnapshot(shot: SceneShot, view: View): void {
    this.resize({ width: shot.width, height: shot.height });
    [this.held, this.#view] = [shot, view];
    const { text, sides } = judgeSnapshot(this.backend, shot);
    [this.verdict, this.layer] = [text, 'color'];
    this.show({ sides });
  }

  inspect(pixel: PixelPosition | undefined): void {
    if (pixel) this.#hold();
    this.pixel = pixel;
    if (!pixel && !this.held?.stored) this.#release();
    this.#onChange();
  }

  inspectNextDifference(): void {
    this.#hold();
    this.inspect((this.pair && nextDifference(this.pair, this.pixel)) ?? this.pixel);
  }

  /** Draws again, after a change of shader or context. */
  restart(): void {
    this.#forget();
    if (this.held?.stored) this.verdict = judgeSnapshot(this.backend, this.held).text;
    this.#draw();
  }

  dispose(): void {
    this.#release();
    this.backend?.dispose();
  }

  #frozenShot(): SceneShot {
    return this.held ?? { ...this.shot, level: this.#copyOf(this.#view.level) };
  }

  #hold(): void {
    if (this.held) return;
    // A search in progress reads the copy that is about to change. It starts again on the held shot.
    if (this.#search) this.#forget();
    this.held = this.#frozenShot();
    this.#draw();
  }

  #release(): void {
    this.held = this.pixel = this.verdict = undefined;
    this.sides = PATHS;
    this.#movedAt = performance.now();
    this.#forget();
  }

  #forget(): void {
    this.#search?.abort();
    this.#search = this.diagnosis = undefined;
    this.#stale = true;
  }

  #draw(): void {
    const started = performance.now();
    this.#stale = false;
    this.pair = this.fault = undefined;
    try {
      this.pair = drawPair(this.backend, this.shot, this.sides, this.layer);
    } catch (error) {
      this.fault = this.#explain(error);
    }
    this.#onChange();
    // Slow pictures leave a fifth of the time to the rest of the page.
    this.#nextDrawAt = performance.now() + (performance.now() - started) / 4;
  }

  async #findStage(): Promise<void> {
    const { signal } = (this.#search = new AbortController());
    const diagnosis = await diagnose(this.backend as GpuBackend, this.#frozenShot(), signal).catch(
      (error) => ({ text: this.#explain(error) }),
    );
    if (signal.aborted) return;
    [this.#search, this.diagnosis] = [undefined, diagnosis];
    this.#onChange();
  }

  #explain(error: unknown): string {
    return this.backend?.gl.isContextLost() ? LOST : (error as Error).message;
  }
}
