// What a game shows over the view. Each part appears only once the game has a use for it, and all text stays text.

import { labelOf } from '../kinds/items.ts';
import type { Weapon, World } from '../types.ts';
import type { Bitmap } from '../../level/level.ts';
import { bitmapOf, pictureOf } from '../../level/textures.ts';
import { lengthOf } from '../../level/scalar.ts';
import type { Layout } from './bindings.ts';
import { overlay, setShown, setText } from './overlay.ts';

export type Hud = (world: World, paused: boolean, keys: Layout) => void;

/** In seconds. */
const FLASH = 0.12;
const WOUND = 0.5;

const CENTRED = 'left:0;right:0;padding:0 1em;text-align:center;';

export function createHud(parent: HTMLElement): Hud {
  const root = overlay(
    parent,
    'hud',
    'inset:0;overflow:hidden;pointer-events:none;container-type:size;color:#fff;font-family:system-ui,sans-serif;font-weight:600;text-shadow:0 1px 3px #000,0 0 1px #000',
  );
  const layer = overlay(root, 'text', 'inset:0;font-size:clamp(13px,3.8cqmin,30px)');
  const weapon = overlay(
    layer,
    'weapon',
    'left:50%;bottom:-3cqmin;height:52cqmin;translate:-50%;image-rendering:pixelated',
    'canvas',
  );
  const wound = overlay(layer, 'wound', 'inset:0;opacity:0;background:radial-gradient(#c000 30%,#c00c)');
  const crosshair = overlay(
    layer,
    'crosshair',
    'left:50%;top:50%;width:6px;height:6px;margin:-3px;border:1px solid #000a;border-radius:50%;background:#fffd',
  );
  const status = overlay(
    layer,
    'status',
    'left:.7em;right:.7em;bottom:.5em;display:flex;flex-wrap:wrap-reverse;gap:.3em;text-transform:capitalize',
  );
  const message = overlay(layer, 'message', `${CENTRED}top:18%;white-space:pre-line`);
  const curtain = overlay(layer, 'curtain', 'inset:0;background:#0008');
  const banner = overlay(curtain, 'banner', `${CENTRED}bottom:52%;font-size:2.4em;white-space:pre-line`);
  const hint = overlay(curtain, 'hint', `${CENTRED}top:54%`);
  message.role = banner.role = 'status';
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

  function showStatus({ player, hud }: World): void {
    let count = 0;
    function chip(label: string, value: string | number): void {
      const element =
        (status.children[count++] as HTMLElement | undefined) ??
        overlay(
          status,
          'chip',
          'position:static;padding:.15em .6em;border-radius:.4em;background:#0008;font-variant-numeric:tabular-nums',
        );
      setText(element, `${label} ${value}`.trim());
    }
    const ammo = player.weapon?.ammo;
    if (player.weapon ?? player.hurtAt !== undefined) chip('health', Math.ceil(player.health));
    if (ammo !== undefined) chip(ammo, player.items[ammo] ?? 0);
    for (const item in player.items) {
      if (item !== ammo && player.items[item] > 0)
        chip(labelOf(item), item.startsWith('key:') ? '' : player.items[item]);
    }
    for (const label in hud) if (hud[label] !== undefined) chip(label, hud[label]);
    while (status.children.length > count) status.lastChild?.remove();
  }

  return (world, paused, keys) => {
    const { player } = world;
    const over = world.status !== 'playing';
    const armed = player.weapon !== undefined && !over;
    setShown(weapon, armed);
    setShown(crosshair, armed);
    if (armed) showWeapon(world, player.weapon as Weapon);
    const pain = player.health === 0 ? 1 : 1 - (world.time - (player.hurtAt ?? -Infinity)) / WOUND;
    if (pain > 0 || wound.style.opacity !== '0') wound.style.opacity = String(Math.max(pain, 0));
    showStatus(world);
    setText(message, over ? '' : world.message);
    setShown(curtain, over || paused);
    setText(banner, paused ? 'Paused' : over ? world.message : '');
    setText(hint, paused || over ? `Press ${useButton(keys)} to ${paused ? 'go on' : 'play again'}` : '');
  };
}

function useButton(keys: Layout): string {
  const code = [...keys].find(([, action]) => action === 'use')?.[0];
  return code ? `Use (${code.replace(/^(Key|Digit)/, '')})` : 'Use';
}
