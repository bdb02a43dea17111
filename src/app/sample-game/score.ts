// What the player has done, for the summary at the exit.

import type { Actor, World } from '../../index.ts';

export const isGuard = ({ kind }: Actor): boolean => kind === 'guard' || kind === 'captain';

export function keepScore(world: World): void {
  const { cells, cellTypes } = world.level;
  const isSecret = cellTypes.map((type) => type.kind === 'wall' && type.push !== undefined);
  world.data.secrets = cells.filter((type) => isSecret[type]).length;
  world.data.found = 0;
  world.on('secret', () => world.data.found++);
}

export function summaryOf(world: World): string {
  const seconds = Math.floor(world.time);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  const guards = world.actors.filter(isGuard);
  const felled = guards.filter(({ health }) => health === 0).length;
  const gems = world.count('gem');
  const left = world.actors.filter(({ kind }) => kind === 'gem').length;
  return [
    'You got away',
    `Time ${time} · Guards ${felled}/${guards.length}`,
    `Secrets ${world.data.found}/${world.data.secrets} · Gems ${gems}/${gems + left}`,
  ].join('\n');
}
