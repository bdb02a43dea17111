/** Makes an element. Strings among the children are text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** An element of index.html. */
export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

/** Hands a file to the browser to save. */
export function download(file: File): void {
  const href = URL.createObjectURL(file);
  element('a', { href, download: file.name }).click();
  // Some browsers read it only once the user has chosen where it goes.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Applies what has been typed into the field that has the focus, by taking the focus away. */
export function leaveField(within: Element = document.body): void {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && within.contains(field)) field.blur();
}

/** Takes Esc while `isWanted`, ahead of the game and of those who ask later. A modal dialog keeps its own. */
export function onEscape(isWanted: () => boolean, act: () => void): void {
  function press(event: KeyboardEvent): void {
    if (
      event.code !== 'Escape' ||
      event.defaultPrevented ||
      document.querySelector('dialog:modal') ||
      !isWanted()
    )
      return;
    event.preventDefault();
    act();
  }
  window.addEventListener('keydown', press, { capture: true });
}

/** A button that copies the text of a field. */
export function copyButton(label: string, field: HTMLInputElement | HTMLTextAreaElement): HTMLButtonElement {
  const button = element('button', { type: 'button' }, label);
  button.onclick = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      button.textContent = 'Copied';
    } catch {
      // Pages that are not served over HTTPS have no clipboard.
      button.textContent = 'Selected: now copy it';
    }
  };
  return button;
}

/** Lets the page take input and repaint. */
export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
