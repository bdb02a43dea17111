// The flags of every subcommand that opens a level.

import { Option, type Command } from 'commander';
import { loadLevel, type LoadedLevel } from '../formats/load-level-node.ts';
import { printWarnings } from './output.ts';

export interface LevelOptions {
  file?: string;
  swapSides?: boolean;
}

export const fileOption = (): Option => new Option('--file <name>', 'which level of a folder or zip');

export function addLevelOptions(command: Command): Command {
  return command
    .addOption(fileOption())
    .option('--swap-sides', 'in a cub3D scene, swap NO with SO and WE with EA');
}

/** Loads a level as the flags say, and prints its warnings. */
export async function openLevel(map: string, { file, swapSides }: LevelOptions): Promise<LoadedLevel> {
  const level = await loadLevel(map, { file, swapSides });
  printWarnings(level.warnings);
  return level;
}
