// An OffscreenCanvas for Node: an OpenGL ES 3 context on an EGL device, whose drawing buffer is a pbuffer.

import { integerFrom, native } from './native.ts';
import { createWebGl } from './webgl.ts';

const EGL = {
  BLUE_SIZE: 0x3022,
  GREEN_SIZE: 0x3023,
  RED_SIZE: 0x3024,
  DEPTH_SIZE: 0x3025,
  SURFACE_TYPE: 0x3033,
  PBUFFER_BIT: 1,
  NONE: 0x3038,
  RENDERABLE_TYPE: 0x3040,
  OPENGL_ES3_BIT: 0x40,
  HEIGHT: 0x3056,
  WIDTH: 0x3057,
  CONTEXT_MAJOR_VERSION: 0x3098,
  PLATFORM_DEVICE_EXT: 0x313f,
};
const MAX_DEVICES = 32;

function attributesOf(values: Partial<typeof EGL>): Int32Array {
  const pairs = Object.entries(values).flatMap(([name, value]) => [EGL[name as keyof typeof EGL], value]);
  return Int32Array.of(...pairs, EGL.NONE);
}

function check(result: number, what: string): number {
  if (!result) throw new Error(`EGL could not ${what}: error 0x${native.eglGetError().toString(16)}`);
  return result;
}

function openDisplay(device: number): number {
  const devices = new BigInt64Array(MAX_DEVICES);
  const count = integerFrom(native.eglQueryDevicesEXT, MAX_DEVICES, devices);
  if (device >= count) throw new RangeError(`There is no EGL device ${device}: this machine has ${count}`);
  const display = native.eglGetPlatformDisplayEXT(EGL.PLATFORM_DEVICE_EXT, devices[device], 0);
  check(native.eglInitialize(display, 0, 0), `open device ${device}`);
  return display;
}

function chooseConfig(display: number, depth: boolean): bigint {
  const config = new BigInt64Array(1);
  const wanted = attributesOf({
    SURFACE_TYPE: EGL.PBUFFER_BIT,
    RENDERABLE_TYPE: EGL.OPENGL_ES3_BIT,
    RED_SIZE: 8,
    GREEN_SIZE: 8,
    BLUE_SIZE: 8,
    DEPTH_SIZE: depth ? 24 : 0,
  });
  check(integerFrom(native.eglChooseConfig, display, wanted, config, 1), 'find an 8-bit pbuffer');
  return config[0];
}

/** The canvas whose context takes the GL calls. */
let current: EglCanvas | undefined;
let display = 0;

export class EglCanvas extends EventTarget {
  width: number;
  height: number;
  #gl?: WebGL2RenderingContext;
  #config = 0n;
  #context = 0;
  #surface = { handle: 0, width: 0, height: 0 };

  constructor(width: number, height: number) {
    super();
    this.width = width;
    this.height = height;
  }

  getContext(kind: string, { depth = true }: WebGLContextAttributes = {}): WebGL2RenderingContext | null {
    if (kind !== 'webgl2') return null;
    if (this.#gl) return this.#gl;
    this.#config = chooseConfig(display, depth);
    const version = attributesOf({ CONTEXT_MAJOR_VERSION: 3 });
    this.#context = check(native.eglCreateContext(display, this.#config, 0, version), 'make a context');
    return (this.#gl = createWebGl(this));
  }

  /** Makes its context the current one, with a drawing buffer of its size. */
  makeCurrent(): void {
    const { width, height } = this;
    const old = this.#surface;
    const resized = width !== old.width || height !== old.height;
    if (current === this && !resized) return;
    if (resized) {
      const size = attributesOf({ WIDTH: width, HEIGHT: height });
      const handle = check(native.eglCreatePbufferSurface(display, this.#config, size), 'make a pbuffer');
      this.#surface = { handle, width, height };
    }
    const { handle } = this.#surface;
    check(native.eglMakeCurrent(display, handle, handle, this.#context), 'use a context');
    if (resized && old.handle) native.eglDestroySurface(display, old.handle);
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- EGL has one current context to a thread
    current = this;
  }

  destroy(): void {
    native.eglMakeCurrent(display, 0, 0, 0);
    native.eglDestroySurface(display, this.#surface.handle);
    native.eglDestroyContext(display, this.#context);
    current = undefined;
  }
}

/** From here on, code that asks for an OffscreenCanvas draws on that device. */
export function installEgl(device: number): void {
  display = openDisplay(device);
  Object.assign(globalThis, { OffscreenCanvas: EglCanvas });
}
