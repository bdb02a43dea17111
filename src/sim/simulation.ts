// Runs fixed ticks under frames of any length, and gives each frame an eye between the last two ticks.

import type { Camera, Level } from '../level/level.ts';
import { eyeOf, stepPlayer, TICK, type Intent, type Player } from './player.ts';
import { spawnPlayer } from './spawn.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export interface Simulation {
  readonly player: Readonly<Player>;
  /** Lets time pass, and returns where the eye is then. */
  advance(seconds: number, intent: Intent): Point;
}

export function createSimulation(level: Level, start: Camera = level.start): Simulation {
  const player = spawnPlayer(level, start);
  const before = { x: player.x, y: player.y, z: eyeOf(player) };
  let ticksOwed = 0;
  let jump = false;
  return {
    player,
    advance(seconds, intent) {
      // A frame shorter than a tick may run none, and must not lose its jump.
      jump ||= intent.jump;
      for (ticksOwed += seconds / TICK; ticksOwed >= 1; ticksOwed--) {
        before.x = player.x;
        before.y = player.y;
        before.z = eyeOf(player);
        stepPlayer(level, player, jump ? { ...intent, jump } : intent);
        jump = false;
      }
      const between = (from: number, to: number): number => from + (to - from) * ticksOwed;
      return {
        x: between(before.x, player.x),
        y: between(before.y, player.y),
        z: between(before.z, eyeOf(player)),
      };
    },
  };
}
