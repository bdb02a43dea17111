// The Moonstone: a whole game, written against the library's public API alone.

import { buildLevel, type Level, type Rules, type World } from '../../index.ts';
import { actorTextures, HALO, levelImages } from './art.ts';
import { kinds, postGuards } from './cast.ts';
import { furniture } from './furniture.ts';
import { LEGEND, MAP } from './map.ts';
import { keepScore } from './score.ts';
import { addStealth } from './stealth.ts';
import { tellStory } from './story.ts';
import { actions, addTorch } from './torch.ts';

function setup(world: World): void {
  world.arm({ ammo: 'ammo' });
  world.give('ammo', 12);
  postGuards(world);
  addStealth(world);
  addTorch(world);
  keepScore(world);
  tellStory(world);
}

export function sampleGame(): { level: Level; rules: Rules } {
  const level = buildLevel(
    {
      name: 'The Moonstone',
      map: MAP,
      legend: LEGEND,
      start: { x: 21.2, y: 47.3, angle: 271, look: 0.025 },
      sky: 'night',
      ambient: '#303c62',
      ambientOcclusion: 0.5,
      shading: 0.5,
      textures: { halo: HALO, ripples: { reflect: 0.6, ripple: 0.5 }, glass: { glow: true } },
      ...furniture(),
    },
    new Map(Object.entries(levelImages())),
  );
  return { level, rules: { setup, kinds, actions, textures: actorTextures() } };
}
