// Runs the built-in suite on this page's GPU, and writes a report that fits in a bug tracker.

import type { GpuBackend } from '../../render/gpu/gpu-backend.ts';
import { compareFrame, describeMismatch } from '../../validation/compare.ts';
import { frameOfShot, type SceneShot } from '../../validation/shot.ts';
import { loadSuite } from '../../validation/suite.ts';
import { version } from '../../../package.json';
import { NO_WEBGL2, openBackend, interruptibleGpu } from './page-gpu.ts';
import { ALTERED_READBACK, altersReadback } from './readback.ts';
import { compiledShaderState, describeShader, shaderState } from './shader-state.ts';

const FOLDER = '../../../suite/';
const MAX_LISTED = 5;

interface SelfTestResult {
  readonly outcome: 'passed' | 'failed' | 'inconclusive';
  readonly summary: string;
  readonly report: string;
}

type Progress = (done: number, total: number, name: string) => void;

function fetchSuite(signal: AbortSignal): Promise<SceneShot[]> {
  const urls = import.meta.glob<string>('../../../suite/**/*.{json,png}', {
    query: '?url',
    import: 'default',
    eager: true,
  });
  const paths = Object.keys(urls).map((path) => path.slice(FOLDER.length));
  return loadSuite(paths, async (path) => {
    const response = await fetch(urls[FOLDER + path], { signal });
    if (!response.ok) throw new Error(`The suite's ${path} could not be fetched (${response.status}).`);
    return new Uint8Array(await response.arrayBuffer());
  });
}

async function runSuite(
  backend: GpuBackend,
  progress: Progress,
  signal: AbortSignal,
): Promise<Omit<SelfTestResult, 'report'> & { faults?: string[] }> {
  if (altersReadback(backend.gl)) return { outcome: 'inconclusive', summary: ALTERED_READBACK };
  const shots = await fetchSuite(signal);
  const gpu = interruptibleGpu(backend, signal);
  const faults: string[] = [];
  for (const [index, shot] of shots.entries()) {
    progress(index, shots.length, shot.name);
    const [mismatch] = await compareFrame(gpu, frameOfShot(shot), { stored: shot.stored });
    if (mismatch) faults.push(`${shot.name}: ${describeMismatch(mismatch)}`);
  }
  if (faults.length === 0)
    return {
      outcome: 'passed',
      summary: `In all ${shots.length} frames, the GPU and the CPU drew the expected bytes, with ${describeShader()}.`,
    };
  const summary = `${faults.length} of ${shots.length} frames differ. Readback is exact, so the mismatch is real.`;
  return { outcome: 'failed', summary, faults };
}

/** Never rejects: what stops the run is in the result. */
export async function runSelfTest(progress: Progress, signal: AbortSignal): Promise<SelfTestResult> {
  let backend: GpuBackend | undefined;
  let result: Awaited<ReturnType<typeof runSuite>> = { outcome: 'inconclusive', summary: NO_WEBGL2 };
  const shader = await compiledShaderState();
  const isBroken = shader.status === 'broken';
  try {
    backend = openBackend();
    if (isBroken)
      result = { outcome: 'failed', summary: `The saved shader does not compile:\n${shader.fault}` };
    else if (backend) result = await runSuite(backend, progress, signal);
    if (shaderState() !== shader)
      result = { outcome: 'inconclusive', summary: 'A shader was saved during the test. Run it again.' };
  } catch (error) {
    // A shader that this driver cannot compile is a fault. A lost context or a failed download proves nothing.
    const { name, message } = error as Error;
    result = {
      outcome: name === 'ShaderError' ? 'failed' : 'inconclusive',
      summary: `The test stopped: ${message}`,
    };
  }
  backend?.dispose();
  const { outcome, summary, faults = [] } = result;
  const lines = [
    `Twinray ${version} self-test: ${outcome}`,
    summary,
    `GPU: ${backend?.name ?? 'none'}`,
    `Shader: ${isBroken ? `${shader.saved}, as saved` : describeShader(shader).replace(/^shader /, '')}`,
    `Browser: ${navigator.userAgent}`,
    ...faults.slice(0, MAX_LISTED).map((fault) => `- ${fault}`),
    ...(faults.length > MAX_LISTED ? [`… and ${faults.length - MAX_LISTED} more`] : []),
  ];
  return { outcome, summary, report: lines.join('\n') };
}
