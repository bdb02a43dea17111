// Tiled's XML files, brought to the shape of its JSON files, so that one reader serves both.

import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import type { Parsed } from '../json/parse-json.ts';
import { LevelError, LimitError, placeAt } from '../level-error.ts';
import { MAX_NESTING, MAX_XML_TAGS } from '../limits.ts';

type Json = Record<string, unknown>;

const LAYER_TYPES = new Map(
  Object.entries({ layer: 'tilelayer', objectgroup: 'objectgroup', group: 'group' }),
);

const childrenOf = (element: XmlElement, ...names: string[]): XmlElement[] =>
  element.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && names.includes(child.name),
  );

function parse(text: string, file: string): XmlElement {
  let tags = 0;
  for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1))
    if (++tags > MAX_XML_TAGS)
      throw new LimitError(
        `the file is over the limit of ${MAX_XML_TAGS} tags; save its layers as CSV or base64`,
        { file },
      );
  try {
    return parseXml(text, { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    // The parser recurses, so nesting without end overflows the stack.
    if (!(error instanceof XmlError))
      throw new LimitError(`elements are nested over ${MAX_NESTING} deep`, { file });
    throw new LevelError(`invalid XML: ${error.message.split(' (line ')[0]}`, placeAt(text, error.pos, file));
  }
}

/** The tiles of a `<data>` or `<chunk>`: text, or in old files one element for each. */
function tilesOf(element: XmlElement, { encoding }: Record<string, string>): unknown {
  return encoding
    ? element.text
    : childrenOf(element, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
}

/** An image's path. One that is embedded gets a `data:` URL, as it has in JSON. */
function sourceOf(image: XmlElement): string | undefined {
  const [data] = childrenOf(image, 'data');
  return data ? `data:;base64,${data.text}` : image.attributes.source;
}

export function parseTmx(source: string, file: string): Parsed {
  // A declaration must be the very first thing, so what is before it goes behind it. No line moves.
  const text = source.replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1');
  const offsets = new WeakMap<object, number>();

  function convert(element: XmlElement, depth: number): Json {
    if (depth > MAX_NESTING)
      throw new LimitError(
        `elements are nested over ${MAX_NESTING} deep`,
        placeAt(text, element.start, file),
      );
    const all = (parent: XmlElement | undefined, ...names: string[]): Json[] =>
      parent ? childrenOf(parent, ...names).map((child) => convert(child, depth + 1)) : [];
    const first = (name: string): XmlElement | undefined => childrenOf(element, name)[0];
    const pointsOf = (name: string): unknown =>
      first(name)
        ?.attributes.points?.trim()
        .split(/\s+/)
        .map((pair) => ({ x: pair.split(',')[0], y: pair.split(',')[1] }));

    const { name, attributes } = element;
    const json: Json = { ...attributes, properties: all(first('properties'), 'property') };
    offsets.set(json, element.start);
    const [data, image] = [first('data'), first('image')];
    if (LAYER_TYPES.has(name) || depth === 0) json.type = LAYER_TYPES.get(name) ?? name;
    if (name === 'map') json.tilesets = all(element, 'tileset');
    if (name === 'map' || name === 'group') json.layers = all(element, ...LAYER_TYPES.keys());
    if (name === 'objectgroup') json.objects = all(element, 'object');
    if (name === 'tileset') json.tiles = all(element, 'tile');
    if (name === 'property') json.value ??= element.text;
    if (name === 'chunk') json.data = tilesOf(element, (element.parent as XmlElement).attributes);
    if (name === 'template')
      Object.assign(json, { tileset: all(element, 'tileset')[0], object: all(element, 'object')[0] });
    if (name === 'tile')
      Object.assign(json, {
        animation: all(first('animation'), 'frame'),
        objectgroup: all(element, 'objectgroup')[0],
      });
    if (name === 'object' && first('ellipse')) json.ellipse = true;
    if (name === 'object')
      for (const shape of ['polyline', 'polygon']) if (first(shape)) json[shape] = pointsOf(shape);
    if (image) Object.assign(json, { image: sourceOf(image), transparentcolor: image.attributes.trans });
    if (data) {
      const chunks = all(data, 'chunk');
      Object.assign(
        json,
        data.attributes,
        chunks.length > 0 ? { chunks } : { data: tilesOf(data, data.attributes) },
      );
    }
    return json;
  }

  const value = convert(parse(text, file), 0);
  return {
    value,
    locate(path) {
      let [inner, offset]: [unknown, number] = [value, offsets.get(value) ?? 0];
      for (const key of path)
        offset = offsets.get((inner = (inner as Json | undefined)?.[key]) as object) ?? offset;
      return placeAt(text, offset, file);
    },
  };
}
