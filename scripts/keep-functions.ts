// Minifiers move a function that has one caller into that caller. It is then made anew on every call, which costs
// memory and a sixth of a frame's time. This plugin marks the engine's calls so that they, and users' own, leave it be.

import { parseAst, Visitor, type Plugin } from 'vite';

const ENGINE_FILES = /\/src\/(core|render\/cpu|render\/tables|visibility)\/[\w/-]+\.ts$/;

export function keepFunctions(): Plugin {
  return {
    name: 'keep-functions',
    enforce: 'post',
    transform: { filter: { id: ENGINE_FILES }, handler: (code) => ({ code: mark(code), map: null }) },
  };
}

function mark(code: string): string {
  const calls: number[] = [];
  new Visitor({
    CallExpression({ callee }) {
      if (callee.type === 'Identifier') calls.push(callee.start);
    },
  }).visit(parseAst(code));
  return calls
    .toSorted((a, b) => b - a)
    .reduce((text, at) => `${text.slice(0, at)}/* @__NOINLINE__ */ ${text.slice(at)}`, code);
}
