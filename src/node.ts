// The library, as Node gets it: images also load from paths, and the verifier starts a browser.

export * from './api.ts';
export { createVerifier, type VerifierOptions } from './cli/create-verifier.ts';
export { diagnosePictures } from './validation/mistakes/diagnose-pictures.ts';
export type { Diagnosis } from './validation/mistakes/mistakes.ts';
export { loadImage } from './game/load-image-node.ts';
