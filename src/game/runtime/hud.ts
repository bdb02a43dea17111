// What a game says over the view. Each part appears only once the game has a use for it, and all text stays text.

import { labelOf } from '../kinds/items.ts';
import type { World } from '../types.ts';
import type { Control } from './control-names.ts';
import type { Devices } from './devices.ts';
import { addPart, setShown, setText } from './overlay.ts';
import type { Session } from './session.ts';
import { createWeaponView } from './weapon-view.ts';

/** The list of controls stays this long after the player's first move. */
const HELP_SECONDS = 6;

const TEXT =
  'min-width:0;color:#fff;font:600 clamp(13px,3.4cqmin,28px)/1.25 system-ui,sans-serif;text-shadow:0 1px 3px #000,0 0 1px #000;overflow-wrap:anywhere;';
const PLATE = 'padding:.15em .6em;border-radius:.4em;background:#0008;';
const ROWS = 'flex-wrap:wrap;margin-top:6px;gap:.3em;';

function showStatus(status: HTMLElement, { player, hud }: World): void {
  let count = 0;
  function chip(label: string, value: string | number): void {
    const element =
      (status.children[count++] as HTMLElement | undefined) ??
      addPart(status, 'chip', `${PLATE}font-variant-numeric:tabular-nums`);
    setText(element, `${label} ${value}`.trim());
  }
  const ammo = player.weapon?.ammo;
  if (player.weapon ?? player.hurtAt !== undefined) chip('health', Math.ceil(player.health));
  if (ammo !== undefined) chip(ammo, player.items[ammo] ?? 0);
  for (const item in player.items) {
    if (item !== ammo && player.items[item] > 0)
      chip(labelOf(item), item.startsWith('key:') ? '' : player.items[item]);
  }
  for (const label in hud) if (label !== 'goal' && hud[label] !== undefined) chip(label, hud[label]);
  while (status.children.length > count) status.lastChild?.remove();
  setShown(status, count > 0, 'flex');
}

function showControls(list: HTMLElement, controls: readonly Control[]): void {
  list.replaceChildren();
  for (const { names, does } of controls) {
    const line = addPart(list, 'control', PLATE);
    for (const name of names)
      setText(addPart(line, 'key', 'margin-right:.4em;color:#ffc266;font:inherit', 'kbd'), name);
    line.append(does);
  }
}

/** With `listsControls`, they show at the start and in a pause. */
export function createHud(
  view: HTMLElement,
  grid: HTMLElement,
  devices: Devices,
  listsControls: boolean,
): (session: Session, hasMenu: boolean) => void {
  const showWeapon = createWeaponView(view);
  const goal = addPart(
    grid,
    'goal',
    `${TEXT + PLATE}grid-area:goal;place-self:start;margin:6px 6px 0 0;border-left:.2em solid #ffc266;font-size:clamp(12px,2.6cqmin,22px)`,
  );
  const middle = addPart(
    grid,
    'text',
    `${TEXT}grid-area:message;padding:6px 6px 0;text-align:center;white-space:pre-line`,
  );
  const banner = addPart(middle, 'banner', 'font-size:1.15em');
  const headline = addPart(banner, 'headline', 'font-size:1.9em', 'span');
  const details = addPart(banner, 'details', '', 'span');
  const message = addPart(middle, 'message', '');
  const hint = addPart(middle, 'hint', 'color:#ffc266');
  const help = addPart(
    grid,
    'help',
    `${TEXT + ROWS}grid-area:help;overflow:hidden;font-size:clamp(12px,2.2cqmin,18px)`,
  );
  const status = addPart(
    grid,
    'status',
    `${TEXT + ROWS}grid-area:status;align-self:start;text-transform:capitalize`,
  );
  message.role = banner.role = 'status';
  let listed: readonly Control[] | undefined;

  return ({ state: { world, progress }, paused }, hasMenu) => {
    const over = world.status !== 'playing';
    const isStopped = over || paused;
    showWeapon(world, paused);
    if (hasMenu) setShown(status, false);
    else showStatus(status, world);
    setShown(goal, world.hud.goal !== undefined && !over);
    setText(goal, devices.nameControls(`Goal: ${world.hud.goal}`));

    const [first, rest] = (paused ? 'Paused' : over ? world.message : '').split(/(?=\n)(.*)/s);
    setText(headline, first);
    setText(details, rest ?? '');
    // A pause brings back the last thing that was said.
    setText(message, over ? '' : devices.nameControls(paused ? progress.message : world.message));
    setText(
      hint,
      isStopped ? devices.nameControls(`Press {use} to ${paused ? 'resume' : 'play again'}`) : '',
    );
    setShown(middle, !hasMenu);
    middle.style.alignSelf = isStopped ? 'center' : 'start';
    hint.style.marginTop = isStopped ? '.4em' : '';

    const isHelping = listsControls && (paused || devices.secondsInUse < HELP_SECONDS);
    setShown(help, isHelping, 'flex');
    if (isHelping && listed !== devices.controls) showControls(help, (listed = devices.controls));
  };
}
