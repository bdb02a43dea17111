import { dirname, resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { encodePng } from '../../formats/images/write-png.ts';
import { createCpuBackend } from '../../render/cpu/cpu-backend.ts';
import { MAX_FOV, MIN_FOV, type Camera, type Level } from '../../level/level.ts';
import type { Size } from '../../game/runtime/framing.ts';
import type { RenderPath } from '../../render/renderer.ts';
import { frameOf, type FrameTables } from '../../render/tables/frame.ts';
import { viewOf } from '../../render/tables/view.ts';
import { pictureOfWords } from '../../validation/diff.ts';
import type { GlStack } from '../gl-stacks.ts';
import { refuseOverwriting, writeOutput } from '../files.ts';
import { addLevelOptions, openLevel, type LevelOptions } from '../level-options.ts';
import {
  fileEndingIn,
  glOption,
  jsonOption,
  numberIn,
  refuseOptions,
  shadersOption,
  sizeOption,
} from '../options.ts';
import { printResult, printWarnings } from '../output.ts';
import { openRemoteGpu } from '../remote/remote-gpu.ts';
import { readShaders } from '../shader-folder.ts';

interface Options extends LevelOptions {
  output: string;
  size: Size;
  at?: Pick<Camera, 'x' | 'y' | 'z'>;
  angle?: number;
  pitch?: number;
  look?: number;
  fov?: number;
  strips?: number;
  time?: number;
  path: RenderPath;
  prepass: boolean;
  mipmaps: boolean;
  gl: GlStack;
  shaders?: string;
  json?: boolean;
}

function parsePlace(text: string): Options['at'] {
  const [x, y, z, ...rest] = text.split(',').map(numberIn());
  if (y === undefined || rest.length > 0)
    throw new InvalidArgumentError('Expected X,Y or X,Y,Z, such as 1.5,2.5.');
  return { x, y, z };
}

export function addRender(program: Command): void {
  addLevelOptions(program.command('render'))
    .description("draw one frame, by default from the level's start")
    .argument('<map>', 'a level file, folder or zip')
    .requiredOption('-o, --output <png>', 'the picture to write', fileEndingIn('.png'))
    .addOption(sizeOption(1920, 1080))
    .option('--at <X,Y[,Z]>', 'where the camera stands', parsePlace)
    .option('--angle <degrees>', '0 is east, 90 is south', numberIn())
    .option('--pitch <degrees>', 'tilts the view, from -90 (down) to 90 (up)', numberIn(-90, 90))
    .option('--look <share>', 'moves the horizon, from -1 (down) to 1 (up)', numberIn(-1, 1))
    .option(
      '--fov <degrees>',
      `the horizontal field of view, from ${MIN_FOV} to ${MAX_FOV}`,
      numberIn(MIN_FOV, MAX_FOV),
    )
    .option('--strips <count>', 'cast this many rays across the frame', numberIn(0, Infinity, true))
    .option('--time <seconds>', 'the moment, for animated textures and flickering lights', numberIn())
    .addOption(new Option('--path <path>', 'which renderer draws').choices(['cpu', 'gpu']).default('cpu'))
    .option('--no-prepass', 'walk every pixel from the eye, with no shortcut')
    .option('--no-mipmaps', 'always take the full-size texel, as most small raycasters do')
    .addOption(glOption())
    .addOption(shadersOption())
    .addOption(jsonOption())
    .action(render);
}

function cameraFor(
  { start }: Level,
  { at, angle = start.angle, pitch = start.pitch, look = start.look, fov = start.fov }: Options,
): Camera {
  return { ...start, ...at, angle, pitch, look, fov };
}

/** The map, and its textures where their paths start from the map's folder, or from the folder that is the map. */
function inputsOf(map: string, { images }: Level): string[] {
  return [map, ...[...images.keys()].flatMap((name) => [resolve(dirname(map), name), resolve(map, name)])];
}

async function draw(frame: FrameTables, { path, prepass, gl, shaders }: Options): Promise<Int32Array> {
  if (path === 'cpu') {
    const backend = createCpuBackend();
    backend.draw(frame, prepass);
    return backend.read();
  }
  const gpu = await openRemoteGpu(await readShaders(shaders), gl);
  return gpu.read(frame, prepass).finally(() => gpu.dispose());
}

async function render(map: string, options: Options, command: Command): Promise<void> {
  const { output, size, strips, time, mipmaps, path, json } = options;
  if (path === 'cpu') refuseOptions(command, ['shaders', 'gl'], '--path gpu');
  const level = await openLevel(map, options);
  refuseOverwriting(command, output, inputsOf(map, level));
  const camera = cameraFor(level, options);
  const frame = frameOf(level, viewOf(level, camera), { ...size, strips, time, mipmaps });
  if (frame.mapWidth === 0)
    printWarnings(['the camera is inside a wall or outside the map, and sees only the background']);
  await writeOutput(output, encodePng(pictureOfWords(frame, await draw(frame, options))));
  const result = { ok: true, output, ...size, path, camera, warnings: level.warnings };
  printResult(json, result, `${output}: ${size.width}x${size.height}, drawn on the ${path.toUpperCase()}`);
}
