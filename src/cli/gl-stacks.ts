// Apart from browser.ts, so that the library's types do not bring in Puppeteer's and Node's.

/** `auto` takes whatever the browser offers. The others pin one software GL stack, for repeatable runs. */
export const GL_STACKS = ['auto', 'swiftshader', 'llvmpipe', 'firefox'] as const;
export type GlStack = (typeof GL_STACKS)[number];
