// A world being played: its controller, pausing, and playing again.

import type { Camera } from '../../level/level.ts';
import { picturesOf } from '../../level/textures.ts';
import { sceneOf } from '../../render/tables/scene.ts';
import type { State } from '../state.ts';
import type { Rules } from '../types.ts';
import { createState, type Levels } from '../world.ts';
import { noAmounts } from './bindings.ts';
import { createController, type Controls, type Lens } from './controller.ts';
import type { Devices } from './devices.ts';

export interface Session {
  readonly state: State;
  paused: boolean;
  /** Whether there is a game to lose: one with a script or a weapon, that has not ended. */
  readonly inProgress: boolean;
  /** Handles the buttons that the world does not: pause, and playing again. */
  handleInput(devices: Devices): void;
  /** Lets time pass, and returns the camera. */
  advance(seconds: number, controls: Controls | undefined, lens: Lens): Required<Camera>;
  restart(how?: 'restart' | 'restartLevel'): void;
  /** Looks through exactly this camera, or without one through the player's eyes. */
  setCamera(camera?: Camera): void;
}

/** A finished game ignores the buttons for this many seconds, so that a last shot does not start the next. */
const RESTART_DELAY = 1;

export function createSession(levels: Levels, rules: Rules): Session {
  const state = createState(levels, rules);
  const { world } = state;
  prepare(state);
  world.on('start', () => prepare(state));
  const idle: Controls = { actions: noAmounts(), mouse: { x: 0, y: 0 } };
  let control = createController(state);
  let endedAt = -Infinity;
  world.on('end', () => (endedAt = world.time));

  const session: Session = {
    state,
    paused: false,
    get inProgress() {
      return world.status === 'playing' && (rules.setup ?? state.player.weapon) !== undefined;
    },
    handleInput(devices) {
      const confirmed = devices.began('use') || devices.began('fire') || (session.paused && devices.clicked);
      const mayRestart = world.status !== 'playing' && Math.abs(world.time - endedAt) > RESTART_DELAY;
      if (confirmed && (session.paused || mayRestart)) {
        // This press answers the screen, and is no shot in the game that follows.
        devices.consume('use');
        devices.consume('fire');
        if (session.paused) session.paused = false;
        else session.restart(world.status === 'won' ? 'restart' : 'restartLevel');
      } else if (devices.began('pause')) session.paused = !session.paused && world.status === 'playing';
    },
    advance: (seconds, controls = idle, lens) =>
      session.paused ? control(0, idle, lens) : control(seconds, controls, lens),
    restart(how = 'restart') {
      world[how]();
      session.paused = false;
      session.setCamera();
    },
    setCamera: (camera) => void (control = createController(state, camera)),
  };
  return session;
}

/** Builds a level's tables and its actors' pictures now: a fault is found in time, and play does not stall. */
function prepare({ level, records, player }: State): void {
  const { atlas } = sceneOf(level);
  const poses = new Set([...records.values()].flatMap(({ kind }) => kind.poses ?? []));
  if (player.weapon) poses.add('spark');
  for (const pose of poses) for (const picture of picturesOf(level, pose)) atlas.place(picture, true);
}
