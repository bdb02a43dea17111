// Calls into libEGL and libGLESv2, with C types that follow from the arguments.

import koffi from 'koffi';

/** The functions whose last parameters are floats: all but so many. */
const FLOATS: readonly (readonly [name: RegExp, whole: number])[] = [
  [/^gl(ClearColor|ClearDepthf|BlendColor|PolygonOffset|LineWidth)$/, 0],
  [/^glUniform\df$/, 1],
  [/^glTexParameterf$/, 2],
];
const RESULTS: readonly (readonly [name: RegExp, type: string])[] = [
  [/^glGetStringi?$/, 'str'],
  [/^glFenceSync$|^egl(Create|GetPlatformDisplay)/, 'intptr'],
];

export type Argument = number | bigint | string | readonly string[] | ArrayBufferView;
export type Native = Record<string, (...args: Argument[]) => number>;

/** On 64-bit Linux an integer of any width travels as a pointer does. */
function typeOf(name: string, argument: Argument, index: number): string {
  if (typeof argument === 'string') return 'str';
  if (typeof argument === 'object') return Array.isArray(argument) ? 'str *' : 'void *';
  return FLOATS.some(([pattern, whole]) => pattern.test(name) && index >= whole) ? 'float' : 'intptr';
}

const getProcAddress = koffi.load('libEGL.so.1').func('void *eglGetProcAddress(str name)');

function bind(name: string): Native[string] {
  const result = RESULTS.find(([pattern]) => pattern.test(name))?.[1] ?? 'int';
  // A pointer may be null at one call and an array at the next, so each mix has a binding of its own.
  const bindings: Native[string][] = [];
  return (...args) => {
    const mix = args.reduce<number>((bits, each) => 2 * bits + Number(typeof each === 'object'), 0);
    const types = () => args.map((each, index) => typeOf(name, each, index));
    bindings[mix] ??= koffi.decode(getProcAddress(name), koffi.proto(result, types()));
    return bindings[mix](...args);
  };
}

/** Any function of EGL or OpenGL ES, by its name in C. */
export const native = new Proxy<Native>({}, { get: (bound, name: string) => (bound[name] ??= bind(name)) });

/** The integer that a function leaves at its last argument. */
export function integerFrom(call: Native[string], ...args: Argument[]): number {
  const result = new Int32Array(4);
  call(...args, result);
  return result[0];
}
