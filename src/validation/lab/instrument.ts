// Wraps a learner's fragment shader, so that its outputs can be read back and its loops always end.
// Every line keeps its number.

import { OUTPUTS, type Output } from './drawing.ts';

/** In characters. It also keeps a line's number within 16 bits. */
export const MAX_SHADER_LENGTH = 60_000;
/** For all the loops of one pixel together. A DDA across the largest map takes 4,096. */
export const MAX_ITERATIONS = 20_000;

export interface CompileError {
  /** From 1. */
  readonly line: number;
  readonly message: string;
}

/** A shader that cannot run. */
export class ShaderFaults extends Error {
  readonly faults: readonly CompileError[];

  constructor(faults: readonly CompileError[]) {
    super(faults.map(({ line, message }) => `line ${line}: ${message}`).join('\n'));
    this.faults = faults;
  }
}

export interface Instrumented {
  readonly source: string;
  readonly outputs: readonly Output[];
  /** Loops that macros put together. If the shader does not compile, its own faults say more. */
  readonly unguarded: readonly CompileError[];
  /** The line on which a name first stands. */
  readonly lineOf: (name: string) => number;
}

const TYPES: Record<Output, string> = {
  cell: 'ivec2',
  face: 'int',
  depth: 'float',
  uv: 'vec2',
  color: 'vec4',
};
export const declarationOf = (output: Output): string => `out ${TYPES[output]} o_${output};`;

const NEWLINE = /\r\n?|\n/g;
const CONTINUED_LINES = /^(?:.*\\\n)+.*/gm;
const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const OUTPUT = /(?:\blayout\s*\([^()]*\)\s*)?\bout\s+(?:(?:high|medium|low)p\s+)?(\w+)\s+(\w+)\s*;/g;
const LOOP = /\b(for|while)\b\s*\(?/g;

const HEADER = `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DArray;
precision highp usampler2DArray;
int lab_iterations = 0;
int lab_stoppedLoop = 0;
bool lab_goesOn(int line) {
  if (++lab_iterations > ${MAX_ITERATIONS} && lab_stoppedLoop == 0) lab_stoppedLoop = line;
  return lab_stoppedLoop == 0;
}
#define main lab_main
#line 1
`;

/** Packs the outputs as drawing.ts reads them. A pixel whose loop was stopped is magenta. */
function footerFor(names: Partial<Record<Output, string>>): string {
  const { cell = 'ivec2(0)', face = '0', depth = '0.0', uv = 'vec2(0)', color } = names;
  return `
#undef main
layout(location = 0) out highp vec4 lab_color;
layout(location = 1) out highp ivec4 lab_hit;
highp int lab_halves(highp ivec2 pair) { return (pair.x & 0xffff) | (pair.y << 16); }
void main() {
  lab_main();
  lab_color = lab_stoppedLoop == 0 ? vec4(${color}.rgb, 1) : vec4(1, 0, 1, 1);
  lab_hit = ivec4(lab_halves(${cell}), lab_halves(ivec2(${face}, lab_stoppedLoop)), floatBitsToInt(${depth}),
    lab_halves(ivec2(fract(${uv}) * 65536.0)));
}
`;
}

const lineBreaksOf = (text: string): string => text.replace(/[^\n]/g, '');
const lineAt = (text: string, index: number): number => lineBreaksOf(text.slice(0, index)).length + 1;

/** Where a loop's condition starts and ends, given where its bracket opens. `undefined` if it is malformed. */
function conditionOf(code: string, open: number, isFor: boolean): number[] | undefined {
  const marks = [open];
  for (let at = open + 1, depth = 1; at < code.length; at++) {
    depth += Number(code[at] === '(') - Number(code[at] === ')');
    if (depth === 0 || code[at] === ';') marks.push(at);
    if (depth === 0) break;
    if (marks.length > 3) return undefined;
  }
  if (marks.length !== (isFor ? 4 : 2)) return undefined;
  return isFor ? [marks[1] + 1, marks[2]] : [marks[0] + 1, marks[1]];
}

function guardLoops(code: string): { guarded: string; unguarded: CompileError[] } {
  let [guarded, done] = ['', 0];
  const unguarded: CompileError[] = [];
  for (const { 0: start, 1: keyword, index } of code.matchAll(LOOP)) {
    const [from, to] =
      (start.endsWith('(') && conditionOf(code, index + start.length - 1, keyword === 'for')) || [];
    const line = lineAt(code, index);
    if (from >= done) {
      const condition = code.slice(from, to);
      guarded += `${code.slice(done, from)}(${condition}${condition.trim() ? '' : 'true'}) && lab_goesOn(${line})`;
      done = to;
    } else
      unguarded.push({
        line,
        message: `The lab must be able to stop a loop: write all of "${keyword} (…)" in one place`,
      });
  }
  return { guarded: guarded + code.slice(done), unguarded };
}

/** Throws `ShaderFaults` if the shader's outputs are not as the lab needs them. */
export function instrument(text: string): Instrumented {
  if (text.length > MAX_SHADER_LENGTH)
    throw new ShaderFaults([{ line: 1, message: `The shader is over ${MAX_SHADER_LENGTH} characters` }]);
  const code = text
    .replace(NEWLINE, '\n')
    .replace(CONTINUED_LINES, (lines) => lines.replaceAll('\\\n', '') + lineBreaksOf(lines))
    .replace(COMMENT, (comment) => ` ${lineBreaksOf(comment)}`)
    // Among them are the byte order mark, and the no-break spaces of code copied from a web page.
    .replace(/[^\S\n]/g, ' ')
    .replace(/^ *# *version.*/m, '');
  const names: Partial<Record<Output, string>> = {};
  const faults: CompileError[] = [];
  const body = code.replace(OUTPUT, (declaration, type: string, name: string, index: number) => {
    // The colour may have any name.
    const output = OUTPUTS.find((each) => name === `o_${each}`) ?? 'color';
    if (type === TYPES[output] && !names[output]) names[output] = name;
    else {
      const known = output === 'color' ? OUTPUTS : [output];
      const message = `The lab cannot read this output. It takes: ${known.map(declarationOf).join(' ')}`;
      faults.push({ line: lineAt(code, index), message });
    }
    return `highp ${type} ${name} = ${type}(0);${lineBreaksOf(declaration)}`;
  });
  if (!names.color && faults.length === 0)
    faults.push({ line: 1, message: `The shader has no colour. Declare it: ${declarationOf('color')}` });
  if (!/\bmain\s*\(/.test(code)) faults.push({ line: 1, message: 'The shader has no "void main()"' });
  if (faults.length > 0) throw new ShaderFaults(faults);
  const { guarded, unguarded } = guardLoops(body);
  return {
    source: HEADER + guarded + footerFor(names),
    unguarded,
    outputs: OUTPUTS.filter((output) => names[output]),
    lineOf: (name) => lineAt(code, Math.max(code.search(new RegExp(`\\b${name}\\b`)), 0)),
  };
}

/** Reads a compiler's log. What it finds in the wrapper's own lines follows from the learner's last line. */
export function faultsInLog(log: string, text: string): CompileError[] {
  const lastLine = text.trimEnd().split(NEWLINE).length;
  const faults = [...log.matchAll(/^ERROR: -?\d+:(-?\d+): (.*)/gm)].map(([, line, message]) =>
    Number(line) > lastLine
      ? { line: lastLine, message: 'The shader ends too early. Is a closing brace or a semicolon missing?' }
      : {
          line: Math.max(Number(line), 1),
          message: message.replaceAll('lab_main', 'main'),
        },
  );
  // Further faults in a line mostly follow from its first.
  const firsts = faults.filter(({ line }, i) => line !== faults[i - 1]?.line);
  return firsts.length > 0 ? firsts : [{ line: 1, message: log.replaceAll('\0', '').trim() }];
}
