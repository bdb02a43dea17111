/** Adds a box over the view. Styles are inline, so that a game needs no style sheet and disturbs none. */
export function overlay<Tag extends keyof HTMLElementTagNameMap = 'div'>(
  parent: HTMLElement,
  part: string,
  style: string,
  tag = 'div' as Tag,
): HTMLElementTagNameMap[Tag] {
  const element = parent.appendChild(document.createElement(tag));
  element.dataset.part = part;
  element.style.cssText = `position:absolute;box-sizing:border-box;${style}`;
  return element;
}

export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setShown(element: HTMLElement, shown: boolean): void {
  const visibility = shown ? '' : 'hidden';
  if (element.style.visibility !== visibility) element.style.visibility = visibility;
}
