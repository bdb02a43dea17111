// The game's element in the page.

const MAX_PAINT_WAIT_MS = 500;

/** Resolves once the browser has painted the page as it is now. A hidden page is never painted, and waits briefly. */
export function whenPainted(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => requestAnimationFrame(() => resolve()));
    setTimeout(resolve, MAX_PAINT_WAIT_MS);
  });
}

export function createElement(fillsWindow: boolean): HTMLElement {
  const element = document.createElement('div');
  element.tabIndex = 0;
  element.setAttribute('role', 'application');
  element.setAttribute('aria-label', '3D view');
  // In a parent with no height of its own, the percentage gives way to the ratio.
  const place = fillsWindow
    ? 'position:fixed;inset:0'
    : 'position:relative;width:100%;height:100%;aspect-ratio:16/9';
  element.style.cssText = `${place};isolation:isolate;background:#000;outline:none;touch-action:none;user-select:none;-webkit-user-select:none`;
  return element;
}
