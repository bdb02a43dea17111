import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Holds the time of the last change that is in dist/. Any other build deletes it. */
const STAMP = 'dist/.last-change';
const NOT_BUILT_FROM = /^(\.|(node_modules|dist|tests)$)/;

function lastChangeIn(path) {
  const stats = statSync(path);
  const children = stats.isDirectory() ? readdirSync(path) : [];
  return Math.max(stats.ctimeMs, ...children.map((name) => lastChangeIn(join(path, name))));
}

/** Builds dist/, unless it is up to date. */
export function buildDist() {
  const sources = readdirSync('.').filter((name) => !NOT_BUILT_FROM.test(name));
  const lastChange = String(Math.max(...sources.map(lastChangeIn)));
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === lastChange) return;
  // Under Vitest's NODE_ENV, Vite would build for development.
  const env = { ...process.env, NODE_ENV: 'production' };
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { env, stdio: 'inherit' });
  writeFileSync(STAMP, lastChange);
}
