// Shows a menu over the game. It takes the focus from the game, gives it back, and answers to every device.

import type { Devices } from './devices.ts';
import type { Menu, MenuItem } from './menus.ts';
import { addPart, setText } from './overlay.ts';

export interface MenuView {
  readonly isOpen: boolean;
  /** `build` runs again after each choice that leaves the menu open. */
  open(build: () => Menu | HTMLElement, isWanted: () => boolean): void;
  close(): void;
  handleInput(devices: Devices): void;
}

const PANEL =
  'position:absolute;inset:0;z-index:2;display:flex;flex-direction:column;align-items:center;justify-content:safe center;gap:.5em;padding:1em;overflow:auto;touch-action:pan-y;color:#fff;text-align:center;font:600 clamp(15px,2.8vmin,24px)/1.25 system-ui,sans-serif;text-shadow:0 1px 3px #000';
const BUTTON =
  'width:min(14em,100%);min-height:44px;padding:.4em 1em;border:1px solid #fff6;border-radius:.4em;background:#000a;color:inherit;font:inherit;cursor:pointer';
const FOCUSABLE = ':is(button, a[href], input, select, textarea, [tabindex]):not(:disabled)';
const CHOOSE = ['use', 'fire', 'jump'];

export function createMenuView(view: HTMLElement, signal: AbortSignal): MenuView {
  let panel: HTMLElement | undefined;
  const controls = (): HTMLElement[] => [...(panel?.querySelectorAll<HTMLElement>(FOCUSABLE) ?? [])];
  const focusedIndex = (): number => controls().findIndex((control) => control.matches(':focus'));
  const hasFocus = (): boolean => view.contains(document.activeElement);
  const focus = (index: number): void =>
    controls()
      .at(index % controls().length)
      ?.focus({ preventScroll: true });
  // A click beside the buttons, or a Tab from the page, lands on the view.
  view.addEventListener('focus', ({ relatedTarget }) => panel?.contains(relatedTarget as Node) || focus(0), {
    signal,
  });

  function fill(
    root: HTMLElement,
    menu: Menu | HTMLElement,
    choose: (item: MenuItem) => void,
    status: string,
  ): void {
    if (menu instanceof HTMLElement) return root.replaceChildren(menu);
    root.replaceChildren();
    root.ariaLabel = menu.heading;
    const size = menu.screen === 'title' ? 3.2 : 1.9;
    setText(
      addPart(root, 'menu-heading', `margin:0 0 .2em;font-size:${size}em;overflow-wrap:anywhere`, 'h1'),
      menu.heading,
    );
    for (const item of menu.items) {
      const button = addPart(root, 'menu-item', BUTTON, 'button');
      Object.assign(button, { type: 'button', textContent: item.label, onclick: () => choose(item) });
      // Browsers draw no ring for a focus that a gamepad has moved.
      button.onfocus = () => (button.style.outline = '3px solid #ffc266');
      button.onblur = () => (button.style.outline = '');
    }
    Object.assign(addPart(root, 'menu-status', 'min-height:1.25em;color:#ffc266'), {
      role: 'status',
      textContent: status,
    });
  }

  const menus: MenuView = {
    get isOpen() {
      return panel !== undefined;
    },
    open(build, isWanted) {
      const root = (panel = Object.assign(addPart(view, 'menu', PANEL), { role: 'dialog' }));
      // A press on the menu neither takes the pointer nor moves the player.
      root.onpointerdown = (event) => event.stopPropagation();
      function choose(item: MenuItem): void {
        const index = Math.max(focusedIndex(), 0);
        let status: string;
        try {
          const result = item.run();
          status = typeof result === 'string' ? result : '';
        } catch (error) {
          status = (error as Error).message;
        }
        if (!isWanted()) return menus.close();
        fill(root, build(), choose, status);
        focus(index);
      }
      fill(root, build(), choose, '');
      if (hasFocus()) focus(0);
    },
    close() {
      const [old, hadFocus] = [panel, hasFocus()];
      panel = undefined;
      if (old && hadFocus) view.focus({ preventScroll: true });
      old?.remove();
    },
    handleInput(devices) {
      const index = focusedIndex();
      const began = (actions: string[]): boolean => actions.some((action) => devices.began(action));
      if (began(['back', 'lookDown'])) focus(index + 1);
      else if (began(['forward', 'lookUp'])) focus(Math.max(index, 0) - 1);
      else if (began(CHOOSE)) {
        for (const action of CHOOSE) devices.consume(action);
        controls()[Math.max(index, 0)]?.click();
      }
    },
  };
  return menus;
}
