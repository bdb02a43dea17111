// The grid over the view. Every control and text has an area of its own in it, so none can cover another.
// Styles are inline, so that a game needs no style sheet and disturbs none.

/** `tools`, `map` and `notices` are left for the page to fill. */
const TEMPLATES = {
  mouse: `'tools map' auto 'goal map' 1fr 'message message' 3fr 'notices notices' minmax(0,auto)
    'help help' minmax(0,auto) 'status status' auto / minmax(0,1fr) auto`,
  portrait: `'tools tools tools pause' auto 'goal goal map map' auto 'status status map map' auto
    'message message message message' 1fr 'notices notices notices notices' minmax(0,auto)
    'help help help help' minmax(0,auto) 'stick buttons buttons buttons' auto / auto minmax(0,1fr) auto auto`,
  landscape: `'tools tools pause map' auto 'goal goal goal map' auto 'status status status map' auto
    'stick message buttons buttons' 1fr 'stick notices buttons buttons' minmax(0,auto)
    'stick help buttons buttons' minmax(0,auto) / auto minmax(0,1fr) auto auto`,
};

const safeArea = (): string =>
  ['top', 'right', 'bottom', 'left']
    .map((side) => `max(clamp(8px,2vmin,12px),env(safe-area-inset-${side}))`)
    .join(' ');

export interface OverlayGrid {
  readonly element: HTMLElement;
  /** Makes room for the touch controls, or takes it back. */
  layOut(forTouch: boolean): void;
}

export function createGrid(parent: HTMLElement, signal: AbortSignal): OverlayGrid {
  const element = addPart(
    parent,
    'grid',
    `position:absolute;z-index:1;inset:0;display:grid;padding:${safeArea()};overflow:hidden;pointer-events:none;container-type:size`,
  );
  let isWide = element.clientWidth > element.clientHeight;
  const observer = new ResizeObserver(() => (isWide = element.clientWidth > element.clientHeight));
  observer.observe(element);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    element.remove();
  });
  return {
    element,
    layOut(forTouch) {
      const layout = !forTouch ? 'mouse' : isWide ? 'landscape' : 'portrait';
      if (element.dataset.layout === layout) return;
      element.dataset.layout = layout;
      element.style.gridTemplate = TEMPLATES[layout];
    },
  };
}

export function addPart<Tag extends keyof HTMLElementTagNameMap = 'div'>(
  parent: HTMLElement,
  part: string,
  style: string,
  tag = 'div' as Tag,
): HTMLElementTagNameMap[Tag] {
  const element = parent.appendChild(document.createElement(tag));
  element.dataset.part = part;
  element.style.cssText = `box-sizing:border-box;${style}`;
  return element;
}

export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** A part that is not shown takes no room. */
export function setShown(element: HTMLElement, shown: boolean, display = 'block'): void {
  if (element.style.display !== (shown ? display : 'none')) element.style.display = shown ? display : 'none';
}
