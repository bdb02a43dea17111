// Tiled's JavaScript export is its JSON, as the argument of a function. The JSON is cut out, and nothing is run.

import { createScanner } from 'jsonc-parser';

/** The first object with quoted keys. What stands before it becomes spaces, so that lines and columns stay. */
export function jsonInScript(script: string): string {
  const start = Math.max(0, script.search(/\{\s*"/));
  const scanner = createScanner(script, true);
  scanner.setPosition(start);
  let depth = 0;
  do {
    scanner.scan();
    const first = script[scanner.getTokenOffset()];
    depth += Number(first === '{') - Number(first === '}');
  } while (depth > 0 && scanner.getPosition() < script.length);
  return script.slice(0, start).replace(/[^\r\n]/g, ' ') + script.slice(start, scanner.getPosition());
}
