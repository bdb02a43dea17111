// The browser's half of remote-lab.ts. It is bundled into a script of its own.

import { fromUint8Array, toUint8Array } from 'js-base64';
import { bytesOf } from '../../render/backend.ts';
import type { LabView } from '../../validation/lab/cameras.ts';
import type { Output } from '../../validation/lab/drawing.ts';
import type { FlatTables } from '../../validation/lab/flat-level.ts';
import { ShaderFaults, type CompileError } from '../../validation/lab/instrument.ts';
import { createRunner, type LabShader, type Runner } from '../../validation/lab/runner.ts';

/** With its arrays in base64. */
export type Encoded<Data> = { [Key in keyof Data]: Data[Key] extends number ? number : string };

export interface LabPage {
  /** Returns the driver's name. */
  open(): string;
  setLevel(tables: Encoded<FlatTables>): void;
  compile(
    text: string,
    view: LabView,
  ): Promise<{ outputs: readonly Output[] } | { faults: readonly CompileError[] }>;
  /** Resolves to the colours and the hits. */
  draw(view: LabView): Promise<string[]>;
}

let runner: Runner;
let flat: FlatTables;
let shader: LabShader;

const labPage: LabPage = {
  open: () => (runner = createRunner()).name,
  setLevel(tables) {
    const [walls, faces, textures] = [tables.walls, tables.faces, tables.textures].map(toUint8Array);
    flat = { ...tables, walls, faces, textures };
  },
  async compile(text, view) {
    try {
      return { outputs: (shader = await runner.compile(text, flat, view)).outputs };
    } catch (error) {
      if (error instanceof ShaderFaults) return { faults: error.faults };
      throw error;
    }
  },
  async draw(view) {
    const { colors, hits } = await shader.draw(flat, view);
    return [colors, hits].map((words) => fromUint8Array(bytesOf(words)));
  },
};

Object.assign(globalThis, { labPage });
