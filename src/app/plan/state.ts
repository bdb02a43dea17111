import type { Point } from '../../visibility/occluders.ts';
import type { View } from '../app.ts';
import { boundsOfTrace } from '../map/draw-trace.ts';
import { levelBoard, newSeed, openGroundNear, sandboxBoard, type Board } from './board.ts';
import { traceAcross } from './cone.ts';
import { fitted, following, laidOut, wholeMap, type Viewport } from '../map/viewport.ts';

export const LAYOUTS = ['corner', 'side', 'full'] as const;
export type PlanLayout = (typeof LAYOUTS)[number];

/** What a press on empty ground does. */
export type PlanTool = 'light' | 'wall' | 'watcher' | 'erase' | 'walk';

export interface PlanState {
  layout: PlanLayout;
  view: View;
  /** One of the two below. */
  board: Board;
  levelBoard: Board;
  sandbox: Board;
  tool: PlanTool;
  /** With `lamps`, the level's own lights show alone. */
  lighting: 'rays' | 'exact' | 'lamps';
  rayCount: number;
  lightOnPlayer: boolean;
  showsCone: boolean;
  /** Where the mouse is over the canvas, in CSS pixels. */
  pointer?: Point;
  /** The ray to step through, from 0 to 1 across the 3D picture, and the step. A step past the end is the last. */
  across: number;
  step: number;
}

const CLOSE_UP_DEPTH = 8;

export const playerOf = ({ view: { camera } }: PlanState): Point => [camera.x, camera.y];

/** The sandbox has no player. */
export const ridesOnPlayer = (state: PlanState): boolean =>
  state.lightOnPlayer && state.board !== state.sandbox;

const sizeOf = ({ bounds }: Board): { width: number; height: number } => ({
  width: bounds[2],
  height: bounds[3],
});

export const wholeBoard = (board: Board): Viewport => wholeMap(board.viewport, sizeOf(board));

/** Keeps the board's viewport in step with the pane. Until the user pans or zooms, it stays fitted. */
export function resizeBoard(state: PlanState, width: number, height: number): void {
  const { board } = state;
  const isNew = board.viewport.scale === 0;
  board.viewport = laidOut(board.viewport, { width, height }, sizeOf(board), board.level && playerOf(state));
  if (!isNew) return;
  board.light = board.level ? openGroundNear(board.level, board.viewport.centre) : board.viewport.centre;
}

export function chooseTool(state: PlanState, tool: PlanTool): void {
  state.tool = tool;
  if (tool !== 'walk') return;
  state.step = 0;
  const trace = traceAcross(state.view, state.across);
  // A long ray opens on its first few cells, where they are large enough to read.
  state.board.viewport = fitted(
    state.board.viewport,
    boundsOfTrace({ ...trace, depth: Math.min(trace.depth, CLOSE_UP_DEPTH) }),
  );
}

export function showBoard(state: PlanState, board: Board): void {
  state.board = board;
  if (state.lighting === 'lamps' && !board.level?.lights.length) state.lighting = 'rays';
  if (state.tool === (board.level ? 'wall' : 'walk')) state.tool = 'light';
}

export function createPlanState(view: View, seed: string | undefined): PlanState {
  const boards = { levelBoard: levelBoard(view.level), sandbox: sandboxBoard(seed ?? newSeed(), []) };
  return {
    ...boards,
    board: seed ? boards.sandbox : boards.levelBoard,
    layout: 'corner',
    view,
    tool: 'light',
    lighting: 'rays',
    rayCount: 360,
    lightOnPlayer: false,
    showsCone: true,
    across: 0.5,
    step: 0,
  };
}

/** Takes the 3D view's level and camera, and pans to keep the player in sight. */
export function followView(state: PlanState, view: View): void {
  const { camera } = state.view;
  const board = state.levelBoard;
  state.view = view;
  if (view.level !== board.level) {
    state.levelBoard = levelBoard(view.level);
    showBoard(state, state.levelBoard);
    return;
  }
  if (board.viewport.scale > 0 && (view.camera.x !== camera.x || view.camera.y !== camera.y))
    board.viewport = following(board.viewport, playerOf(state));
}
