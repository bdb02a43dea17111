// The recorded game passes through the same states in every JavaScript engine.

import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, inject, test } from 'vitest';
import which from 'which';
import { findBrowser } from '../../src/cli/browser.ts';
import { createWorld } from '../../src/index.ts';
import { sampleGame } from '../../src/app/sample-game/index.ts';
import { replay, unpack } from '../sample-game/recording.ts';
import { FULL } from '../support/length.ts';

const REPLAY = [
  process.execPath,
  '--import',
  'tsx',
  'tests/sample-game/replay-in-browser.ts',
  inject('server'),
];

async function expectSameAsNode(program, ...options) {
  const { level, rules } = sampleGame();
  const world = createWorld(level, rules);
  const states = replay(world, unpack(readFileSync('tests/fixtures/sample-game.txt', 'utf8')));
  expect(world.status).toBe('won');
  const { stdout } = await promisify(execFile)(program, options);
  // xvfb-run mixes in whatever was written to standard error.
  expect(JSON.parse(stdout.match(/^\[".*/m)[0])).toEqual(states);
}

test.runIf(FULL)('in Chromium', () => expectSameAsNode(...REPLAY, 'swiftshader'));

test.runIf(FULL && findBrowser('firefox') && which.sync('xvfb-run', { nothrow: true }))('in Firefox', () =>
  expectSameAsNode('xvfb-run', '-a', ...REPLAY, 'firefox'),
);
