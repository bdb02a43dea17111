// What lies on the picture itself: the weapon, the crosshair, and the tint of a wound or a pause.

import type { Bitmap } from '../../level/level.ts';
import { lengthOf } from '../../level/scalar.ts';
import { bitmapOf, pictureOf } from '../../level/textures.ts';
import type { Weapon, World } from '../types.ts';
import { addPart, setShown } from './overlay.ts';

/** In seconds. */
const FLASH = 0.12;
const WOUND = 0.5;

export function createWeaponView(parent: HTMLElement): (world: World, paused: boolean) => void {
  const root = addPart(
    parent,
    'hud',
    'position:absolute;inset:0;overflow:hidden;pointer-events:none;container-type:size',
  );
  const weapon = addPart(
    root,
    'weapon',
    'position:absolute;left:50%;bottom:-3cqmin;height:52cqmin;translate:-50%;image-rendering:pixelated',
    'canvas',
  );
  const wound = addPart(
    root,
    'wound',
    'position:absolute;inset:0;opacity:0;background:radial-gradient(#c000 30%,#c00c)',
  );
  const crosshair = addPart(
    root,
    'crosshair',
    'position:absolute;left:50%;top:50%;width:6px;height:6px;margin:-3px;border:1px solid #000a;border-radius:50%;background:#fffd',
  );
  const dimmer = addPart(root, 'curtain', 'position:absolute;inset:0;background:#0008');
  let drawn: Bitmap | undefined;

  function showWeapon({ level, player, time }: World, { texture, fireTexture }: Weapon): void {
    const sinceShot = time - (player.firedAt ?? -Infinity);
    const picture =
      sinceShot < FLASH ? pictureOf(level, fireTexture, sinceShot) : pictureOf(level, texture, time);
    const bitmap = bitmapOf(level, picture);
    if (bitmap !== drawn) {
      const { width, height, data } = (drawn = bitmap);
      Object.assign(weapon, { width, height });
      weapon.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0);
    }
    const sway = player.grounded ? Math.min(lengthOf(player.velocityX, player.velocityY), 4) : 0;
    weapon.style.transform = sway
      ? `translate(${Math.sin(time * 6) * sway}%,${Math.sin(time * 12) * sway * 0.5}%)`
      : '';
  }

  return (world, paused) => {
    const { player } = world;
    const over = world.status !== 'playing';
    const armed = player.weapon !== undefined && !over;
    setShown(weapon, armed);
    setShown(crosshair, armed && !paused);
    setShown(dimmer, over || paused);
    if (armed) showWeapon(world, player.weapon as Weapon);
    const pain = player.health === 0 ? 1 : 1 - (world.time - (player.hurtAt ?? -Infinity)) / WOUND;
    if (pain > 0 || wound.style.opacity !== '0') wound.style.opacity = String(Math.max(pain, 0));
  };
}
