// The library, as Node gets it: levels and images also load from paths.

export * from './api.ts';
export * from './formats/load-level-node.ts';
export { createVerifier, type VerifierOptions } from './cli/create-verifier.ts';
export { loadImage } from './game/load-image-node.ts';
