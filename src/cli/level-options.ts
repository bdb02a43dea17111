// The flags of every subcommand that opens a level.

import { InvalidArgumentError, Option, type Command } from 'commander';
import { ROLES, type Roles } from '../formats/legend.ts';
import { loadLevel, type LoadedLevel, type LoadOptions } from '../formats/load-level.ts';
import { printWarnings } from './output.ts';

export interface LevelOptions {
  file?: string;
  swapSides?: boolean;
  role?: Roles;
}

export const fileOption = (): Option =>
  new Option('--file <name>', 'which level of a folder or zip, or which "#array" of a file');

/** The symbol may itself be `=`. */
function addRole(text: string, roles: Roles = {}): Roles {
  const at = text.lastIndexOf('=');
  const role = ROLES.find((each) => each === text.slice(at + 1).toLowerCase());
  if (at < 1 || !role)
    throw new InvalidArgumentError(
      `Expected a symbol and a role, such as 0=wall. The roles are ${ROLES.join(', ')}.`,
    );
  return { ...roles, [text.slice(0, at)]: role };
}

export const roleOption = (): Option =>
  new Option(
    '--role <symbol=role>',
    `what a symbol of the map is: ${ROLES.join(', ')}; may be repeated`,
  ).argParser(addRole);

export const loadOptionsOf = ({ file, swapSides, role }: LevelOptions): LoadOptions => ({
  file,
  swapSides,
  roles: role,
});

export function addLevelOptions(command: Command): Command {
  return command
    .addOption(fileOption())
    .addOption(roleOption())
    .option('--swap-sides', 'in a cub3D scene, swap NO with SO and WE with EA');
}

/** Loads a level as the flags say, and prints its warnings. */
export async function openLevel(map: string, options: LevelOptions): Promise<LoadedLevel> {
  const level = await loadLevel(map, loadOptionsOf(options));
  printWarnings(level.warnings);
  return level;
}
