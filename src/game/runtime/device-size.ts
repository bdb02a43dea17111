import type { Size } from './framing.ts';

/** Returns a function that gives an element's size in device pixels, or `undefined` while it has no area. */
export function watchDeviceSize(element: HTMLElement, signal: AbortSignal): () => Size | undefined {
  let css: Size = element.getBoundingClientRect();
  let exact: ResizeObserverSize | undefined;
  const observer = new ResizeObserver(([entry]) => {
    css = entry.contentRect;
    // Safari lacks this box.
    exact = entry.devicePixelContentBoxSize?.[0];
  });
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());

  // The exact box only settles the rounding: it goes stale when the pixel ratio changes, and ignores emulation.
  function toDevice(length: number, exactLength = NaN): number {
    const estimate = length * devicePixelRatio;
    return Math.abs(exactLength - estimate) < 1 ? exactLength : Math.round(estimate);
  }

  return () => {
    const width = toDevice(css.width, exact?.inlineSize);
    const height = toDevice(css.height, exact?.blockSize);
    return width > 0 && height > 0 ? { width, height } : undefined;
  };
}
