// The library, as browsers and bundlers get it.

export * from './api.ts';
export { createVerifier } from './validation/create-verifier.ts';
