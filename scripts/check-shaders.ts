// Compiles every shader variant with Khronos's reference compiler, and translates it to HLSL and Metal, as browsers
// must on Windows and on Apple's devices. Usage: npx tsx scripts/check-shaders.ts [FOLDER].
// It needs Debian's glslang-tools and spirv-cross.

import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { readShaders } from '../src/cli/shader-folder.ts';
import { createEffect } from '../src/render/effects/create-effect.ts';
import { stepsOf } from '../src/render/gpu/steps.ts';
import { sourcesOf } from '../src/render/gpu/variants.ts';
import type { FrameTables } from '../src/render/tables/frame.ts';
import { createRandom } from '../src/validation/random.ts';

const FRAMES = 100_000;
/** One run of the compiler takes several files, since it spends most of a short run on starting. */
const BATCH = 16;
/** All that WebGL2 guarantees to one shader. */
const MAX_SAMPLERS = 16;
const SWITCH = /(?<=#ifn?def +|defined *\( *)\w+/g;

interface Stage {
  readonly name: string;
  readonly kind: string;
  readonly source: string;
}

/** What `stepsOf` asks for, in frames whose every field is 0 or some random bits. So it needs no list of switches. */
function everyVariant(): string[] {
  const random = createRandom(1);
  const variants = new Set<string>();
  for (let count = 0; count < FRAMES; count++) {
    const frame = new Proxy({} as Record<string, number>, {
      get: (fields, key: string) => (fields[key] ??= random.chance(0.5) ? 0 : random.whole(1, 0xffff)),
    });
    // No frame has lights without shading.
    frame.shaded ||= frame.hasLights;
    for (const { variant } of stepsOf(
      frame as unknown as FrameTables,
      random.chance(0.5),
      random.chance(0.5),
      1,
    ))
      variants.add(variant);
  }
  return [...variants].sort();
}

const files = await readShaders(process.argv[2]);
const variants = everyVariant();
const switches = new Set(variants.flatMap((variant) => variant.split(' ').slice(1)));
const missed = Object.values(files)
  .flatMap((source) => source.match(SWITCH) ?? [])
  .filter((name) => !switches.has(name));
if (missed.length > 0) throw new Error(`No variant turns on ${[...new Set(missed)].join(', ')}`);

const effect = createEffect({
  name: 'copy',
  params: { one: 0, list: [0, 0] },
  glsl: 'int effect(int x, int y) { return pixel(x, y); }',
});
const { source: effectSource } = effect.passOver({ width: 1, height: 1, time: 0 });
const stages = new Map<string, Stage>([
  [effectSource, { name: 'an effect', kind: 'frag', source: effectSource }],
]);
for (const name of variants) {
  sourcesOf(files, name).forEach((whole, index) => {
    // Without the switches that they never test, many are the same.
    const tested = new Set(whole.match(SWITCH));
    const source = whole.replace(/^#define (\w+)\n/gm, (line, word: string) =>
      tested.has(word) ? line : '',
    );
    stages.set(source, { name, kind: ['vert', 'frag'][index], source });
  });
}

const folder = await mkdtemp(join(tmpdir(), 'twinray-'));
const queue = [...stages.values()].map((stage, index) => ({ ...stage, file: `${index}.${stage.kind}` }));
const faults = new Set<string>();

/** Resolves to whether it passed. Messages give files by their number, which this turns into their name. */
async function passes(name: string, program: string, ...args: string[]): Promise<boolean> {
  try {
    await promisify(execFile)(program, args, { cwd: folder, maxBuffer: 2 ** 28 });
    return true;
  } catch (error) {
    const { stdout, stderr, message } = error as Record<string, string>;
    const first = /ERROR: (\d+):(.*)/.exec(stdout);
    const cause = first
      ? `${Object.keys(files)[+first[1]]}:${first[2]}`
      : (stderr || stdout || message).trim();
    if (!faults.has(cause)) console.error(`${program} fails on ${name}: ${cause}`);
    faults.add(cause);
    return false;
  }
}

async function work(): Promise<void> {
  for (let batch; faults.size === 0 && (batch = queue.splice(0, BATCH)).length > 0;) {
    for (const { file, source } of batch) await writeFile(join(folder, file), source);
    if (!(await passes('GLSL ES 3.00', 'glslangValidator', ...batch.map(({ file }) => file)))) return;
    for (const { name, file, source } of batch) {
      // SPIR-V starts at GLSL ES 3.10. -R allows uniforms outside blocks.
      await writeFile(join(folder, file), source.replace('300 es', '310 es'));
      const spirv = `${file}.spv`;
      if (!(await passes(name, 'glslangValidator', '-V', '-R', '--amb', '--aml', '-o', spirv, file))) return;
      const hlsl = [
        '--hlsl',
        '--shader-model',
        '50',
        '--remove-unused-variables',
        '--output',
        `${file}.hlsl`,
      ];
      if (!(await passes(name, 'spirv-cross', spirv, ...hlsl))) return;
      const samplers = (await readFile(join(folder, `${file}.hlsl`), 'utf8')).match(/^Texture2D/gm) ?? [];
      if (samplers.length > MAX_SAMPLERS) throw new Error(`${name} reads ${samplers.length} textures`);
      await passes(name, 'spirv-cross', spirv, '--msl');
    }
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work)).finally(() =>
  rm(folder, { recursive: true }),
);
if (faults.size > 0) process.exitCode = 1;
else
  console.log(
    `${variants.length} variants, with ${stages.size} distinct shaders, compile and translate to HLSL and Metal`,
  );
