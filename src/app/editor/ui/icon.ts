const SVG = 'http://www.w3.org/2000/svg';

/** Draws a path on a 20 by 20 grid, in the colour of the text round it. */
export function icon(d: string): SVGElement {
  const [svg, path] = ['svg', 'path'].map((tag) => document.createElementNS(SVG, tag));
  svg.setAttribute('viewBox', '0 0 20 20');
  svg.ariaHidden = 'true';
  path.setAttribute('d', d);
  svg.append(path);
  return svg;
}
