import { UNIT } from '../../core/constants.ts';
import { checked } from '../../level/checked.ts';
import {
  cellTypeAt,
  DEFAULT_FOV,
  EYE_HEIGHT,
  MAX_FOV,
  MIN_FOV,
  MAX_HEIGHT,
  snapHeight,
  type Camera,
  type Level,
} from '../../level/level.ts';
import { clamp } from '../../level/scalar.ts';

const MAX_EYE_Z = 2 * MAX_HEIGHT;

/**
 * A camera in whole Q20 numbers. Trigonometry differs between JavaScript engines, so it ends here: whatever is
 * computed from a view is the same everywhere.
 */
export interface FixedCamera {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** The view axis, of length 1. */
  readonly forwardX: number;
  readonly forwardY: number;
  /** The tangent of half the field of view. */
  readonly spread: number;
  /** As in the camera: these need no quantising. A level view has no `pitch`. */
  readonly look: number;
  readonly pitch?: number;
}

/** Over a wall there is no floor to stand on, and the default eye is inside it however low it is. */
function defaultZ(level: Level, x: number, y: number): number {
  const type = cellTypeAt(level, x, y);
  return type?.kind === 'open' ? snapHeight(type.floorHeight) + EYE_HEIGHT : -MAX_EYE_Z;
}

export function viewOf(level: Level, camera: Camera): FixedCamera {
  const x = checked("camera's x", camera.x);
  const y = checked("camera's y", camera.y);
  const z = checked("camera's z", camera.z ?? defaultZ(level, x, y), -MAX_EYE_Z, MAX_EYE_Z);
  const radians = ((checked("camera's angle", camera.angle) % 360) * Math.PI) / 180;
  const fov = checked("camera's fov", camera.fov ?? DEFAULT_FOV, MIN_FOV, MAX_FOV);
  const pitch = checked("camera's pitch", camera.pitch ?? 0, -90, 90);
  return {
    // Rounding down keeps a point in its cell. Outside the map, one place is as good as another.
    x: Math.floor(clamp(x, -1, level.width) * UNIT),
    y: Math.floor(clamp(y, -1, level.height) * UNIT),
    z: Math.floor(z * UNIT),
    forwardX: Math.round(Math.cos(radians) * UNIT) | 0,
    forwardY: Math.round(Math.sin(radians) * UNIT) | 0,
    spread: Math.round(Math.tan((fov * Math.PI) / 360) * UNIT),
    look: checked("camera's look", camera.look ?? 0, -1, 1),
    ...(pitch !== 0 && { pitch }),
  };
}

/** The camera that a view stands for. */
export function cameraOf(view: FixedCamera): Required<Camera> {
  const fov = (Math.atan(view.spread / UNIT) * 360) / Math.PI;
  return {
    x: view.x / UNIT,
    y: view.y / UNIT,
    z: view.z / UNIT,
    angle: (Math.atan2(view.forwardY, view.forwardX) * 180) / Math.PI,
    pitch: view.pitch ?? 0,
    look: view.look,
    fov: clamp(fov, MIN_FOV, MAX_FOV),
  };
}
