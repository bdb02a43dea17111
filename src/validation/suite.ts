// The built-in suite is data. Each scene is a folder with a scene.json and one expected PNG for each of its
// shots, and all scenes share the pictures in textures/. A new case needs no new code.

import { buildLevel, type LevelJson } from '../formats/level-json.ts';
import type { Bitmap, Camera } from '../level/level.ts';
import type { FrameSettings } from '../render/tables/frame.ts';
import { viewOf } from '../render/tables/view.ts';
import { decodePicture } from './pictures.ts';
import type { SceneShot } from './shot.ts';

interface SceneJson {
  /** What the scene is there to prove. */
  readonly about: string;
  readonly level: LevelJson & { map: string[] };
  /** Repeats the map until it has this many cells a side. */
  readonly side?: number;
  readonly shots: Record<string, Camera & Partial<FrameSettings>>;
}

const TEXTURES = 'textures/';
const SCENE = '/scene.json';
const DEFAULT_SIZE = { width: 128, height: 80 };

/** `paths` are those of the suite's files, from its folder. A shot's name is the path of its picture, less `.png`. */
export async function loadSuite(
  paths: readonly string[],
  read: (path: string) => Promise<Uint8Array>,
): Promise<SceneShot[]> {
  const picture = async (path: string): Promise<Bitmap> => decodePicture(await read(path), path);
  const textures = paths.filter((path) => path.startsWith(TEXTURES) && path.endsWith('.png'));
  const images = new Map(
    await Promise.all(
      textures.map(async (path) => [path.slice(TEXTURES.length), await picture(path)] as const),
    ),
  );

  async function loadScene(path: string): Promise<SceneShot[]> {
    const { level: json, side, shots } = JSON.parse(new TextDecoder().decode(await read(path))) as SceneJson;
    const map = side
      ? Array.from({ length: side }, (_, y) => ''.padEnd(side, json.map[y % json.map.length]))
      : json.map;
    const level = buildLevel({ ...json, map }, images);
    return Promise.all(
      Object.entries(shots).map(async ([key, { x, y, z, angle, pitch, look, fov, ...settings }]) => {
        const name = `${path.slice(0, -SCENE.length)}/${key}`;
        const stored = paths.includes(`${name}.png`) ? await picture(`${name}.png`) : undefined;
        return {
          name,
          level,
          view: viewOf(level, { x, y, z, angle, pitch, look, fov }),
          ...DEFAULT_SIZE,
          ...settings,
          stored,
        };
      }),
    );
  }
  const scenes = paths.filter((path) => path.endsWith(SCENE)).sort();
  return (await Promise.all(scenes.map(loadScene))).flat();
}
