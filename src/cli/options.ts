// Parsers and options that several subcommands share. A value that they refuse is wrong usage.

import { InvalidArgumentError, Option, type Command } from 'commander';
import { MAX_FRAME_SIDE } from '../core/constants.ts';
import type { Size } from '../game/runtime/framing.ts';
import { GL_STACKS } from './gl-stacks.ts';

export function numberIn(min = -Infinity, max = Infinity, whole = false): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (Number.isFinite(value) && value >= min && value <= max && (!whole || Number.isInteger(value)))
      return value;
    const range = max < Infinity ? ` from ${min} to ${max}` : min > -Infinity ? `, ${min} or more` : '';
    throw new InvalidArgumentError(`Expected a ${whole ? 'whole ' : ''}number${range}.`);
  };
}

/** A parser for the name of a file to write. The message gives the first extension. */
export function fileEndingIn(...extensions: string[]): (path: string) => string {
  return (path) => {
    if (extensions.some((extension) => path.toLowerCase().endsWith(extension))) return path;
    throw new InvalidArgumentError(`Expected a name that ends in ${extensions[0]}.`);
  };
}

export function sizeOption(width: number, height: number): Option {
  return new Option('--size <WxH>', 'the frame, in pixels')
    .default({ width, height }, `${width}x${height}`)
    .argParser((text): Size => {
      const sides = text.split(/[x×]/i);
      if (sides.length !== 2) throw new InvalidArgumentError('Expected a size such as 1920x1080.');
      const [across, down] = sides.map(numberIn(1, MAX_FRAME_SIDE, true));
      return { width: across, height: down };
    });
}

export const glOption = (): Option =>
  new Option('--gl <stack>', 'the GL stack that runs the shaders').choices(GL_STACKS).default('auto');
export const shadersOption = (): Option =>
  new Option('--shaders <folder>', 'your own copy of the shaders: see "twinray shaders"');
export const jsonOption = (): Option => new Option('--json', 'print the result for scripts');

/** Refuses options that were typed but would have no effect. `use` says what they are for. */
export function refuseOptions(command: Command, names: readonly string[], use: string): void {
  const typed = names.find((name) => command.getOptionValueSource(name) === 'cli');
  if (typed) command.error(`error: --${typed} is for ${use}`);
}
