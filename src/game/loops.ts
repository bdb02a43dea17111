// Music and other looping sounds. They are plain data, so that they are saved. runtime/speakers.ts plays them.

import { checked } from '../level/checked.ts';
import { clamp } from '../level/scalar.ts';
import { checkPlace } from './places.ts';
import type { LoopState, State } from './state.ts';
import type { Actor, Loop, LoopOptions, Place } from './types.ts';

export function volumeOf({ from, to, since, seconds }: LoopState, time: number): number {
  return seconds > 0 ? from + (to - from) * clamp((time - since) / seconds, 0, 1) : to;
}

function fade(state: State, loop: LoopState, to: number, seconds: number): void {
  const since = state.world.time;
  checked('volume', to, 0, 1);
  checked('seconds', seconds, 0);
  Object.assign(loop, { from: volumeOf(loop, since), to, since, seconds });
}

function stop(state: State, loop: LoopState, seconds: number): void {
  fade(state, loop, 0, seconds);
  loop.stops = true;
}

function moveTo(loop: LoopState, at?: Place): void {
  loop.actor = (at as Partial<Actor> | undefined)?.id;
  loop.at = at && { x: checkPlace(at).x, y: at.y };
}

/** The handle finds its loop by id, so one that `setup` holds still works after a restore. */
export function startLoop(state: State, name: string, options: LoopOptions = {}, isMusic = false): Loop {
  const { at, volume = 1, fade: seconds = 0 } = options;
  const { progress } = state;
  const id = progress.loopsStarted++;
  const loop: LoopState = {
    id,
    name: String(name),
    isMusic,
    from: 0,
    to: 0,
    since: 0,
    seconds: 0,
    stops: false,
  };
  fade(state, loop, volume, seconds);
  moveTo(loop, at);
  progress.loops.push(loop);
  return handleOf(state, id);
}

function handleOf(state: State, id: number): Loop {
  const { progress } = state;
  const own = (): LoopState[] => progress.loops.filter((loop) => loop.id === id && !loop.stops);
  return {
    fade: (volume, seconds = 0) => own().forEach((loop) => fade(state, loop, volume, seconds)),
    stop: (seconds = 0) => own().forEach((loop) => stop(state, loop, seconds)),
    move: (at) => own().forEach((loop) => moveTo(loop, at)),
  };
}

/** If that music is playing, it continues. Otherwise the old music fades out as the new fades in. */
export function playMusic(state: State, name: string | undefined, options: LoopOptions = {}): Loop {
  const old = state.progress.loops.find(({ isMusic, stops }) => isMusic && !stops);
  if (old && old.name === name) {
    fade(state, old, options.volume ?? old.to, options.fade ?? 0);
    return handleOf(state, old.id);
  }
  if (old) stop(state, old, options.fade ?? 0);
  return name === undefined ? handleOf(state, -1) : startLoop(state, name, options, true);
}

/** Removes the loops that have faded out or lost their actor, and moves the rest along with their actors. */
export function stepLoops({ progress, world }: State): void {
  if (progress.loops.length === 0) return;
  progress.loops = progress.loops.filter((loop) => {
    const actor = loop.actor === undefined ? undefined : world.actors.find(({ id }) => id === loop.actor);
    if (actor) moveTo(loop, actor);
    return (actor || loop.actor === undefined) && !(loop.stops && volumeOf(loop, world.time) === 0);
  });
}
