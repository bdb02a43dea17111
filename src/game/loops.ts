// Music and other looping sounds. They are plain data in the world, so they are saved, and speakers only follow.

import { checked } from '../level/checked.ts';
import { clamp } from '../level/scalar.ts';
import { checkPlace } from './places.ts';
import type { Playing, State } from './state.ts';
import type { Actor, Loop, LoopOptions, Place } from './types.ts';

export function volumeOf({ from, to, since, seconds }: Playing, time: number): number {
  return seconds > 0 ? from + (to - from) * clamp((time - since) / seconds, 0, 1) : to;
}

function fade(state: State, loop: Playing, to: number, seconds: number): void {
  const since = state.world.time;
  checked('volume', to, 0, 1);
  checked('seconds', seconds, 0);
  Object.assign(loop, { from: volumeOf(loop, since), to, since, seconds });
}

function stop(state: State, loop: Playing, seconds: number): void {
  fade(state, loop, 0, seconds);
  loop.stops = true;
}

function moveTo(loop: Playing, at?: Place): void {
  loop.actor = (at as Partial<Actor> | undefined)?.id;
  loop.at = at && { x: checkPlace(at).x, y: at.y };
}

/** The handle goes by id, so one that `setup` holds also serves after a restore. */
export function startLoop(state: State, name: string, options: LoopOptions = {}, isMusic = false): Loop {
  const { at, volume = 1, fade: seconds = 0 } = options;
  const { progress } = state;
  const id = progress.loopsStarted++;
  const loop: Playing = {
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
  const own = (): Playing[] => progress.loops.filter((loop) => loop.id === id && !loop.stops);
  return {
    fade: (volume, seconds = 0) => own().forEach((loop) => fade(state, loop, volume, seconds)),
    stop: (seconds = 0) => own().forEach((loop) => stop(state, loop, seconds)),
    move: (at) => own().forEach((loop) => moveTo(loop, at)),
  };
}

/** The same music goes on where it is. Any other fades out as this one fades in. */
export function playMusic(state: State, name: string | undefined, options: LoopOptions = {}): Loop {
  const old = state.progress.loops.find(({ isMusic, stops }) => isMusic && !stops);
  if (old && old.name === name) {
    fade(state, old, options.volume ?? old.to, options.fade ?? 0);
    return handleOf(state, old.id);
  }
  if (old) stop(state, old, options.fade ?? 0);
  return name === undefined ? handleOf(state, -1) : startLoop(state, name, options, true);
}

/** Drops those that have faded out or lost their actor, and keeps the rest with theirs. */
export function stepLoops({ progress, world }: State): void {
  if (progress.loops.length === 0) return;
  progress.loops = progress.loops.filter((loop) => {
    const actor = loop.actor === undefined ? undefined : world.actors.find(({ id }) => id === loop.actor);
    if (actor) moveTo(loop, actor);
    return (actor || loop.actor === undefined) && !(loop.stops && volumeOf(loop, world.time) === 0);
  });
}
