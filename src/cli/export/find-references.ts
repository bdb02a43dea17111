// Reads a module of a game for the paths that it writes.

import { Visitor, type ESTree } from 'rolldown/utils';
import { isMapPath } from '../../formats/level-formats.ts';

/** Pictures and sounds, which no one names in a game but to use them. */
export const MEDIA =
  '.png .jpg .jpeg .xpm .bmp .ppm .pgm .pnm .gif .webp .avif .svg .wav .mp3 .ogg .opus .m4a .aac .flac .webm .mp4'.split(
    ' ',
  );
/** What loads its first argument, and fails without it. */
const LOADERS = ['loadLevel', 'findLevels', 'checkLevels', 'loadImage', 'Audio', 'fetch', 'URL'];

export const isMedia = (path: string): boolean => MEDIA.some((end) => path.toLowerCase().endsWith(end));
const isLevelName = (path: string): boolean => isMapPath(path) || /\.zip$/i.test(path);

export interface Reference {
  /** The text of the path. Between two parts is something that is worked out as the game runs. */
  readonly parts: readonly string[];
  readonly offset: number;
  /** The function that it is handed to, if that loads it. */
  readonly loader?: string;
  /** Whether it starts from its module, as in `new URL(path, import.meta.url)`, and not from the page. */
  readonly isByModule?: boolean;
}

function partsOf(node: ESTree.Node): string[] {
  if (node.type === 'Literal') return [String(node.value)];
  if (node.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked ?? '');
  if (node.type !== 'BinaryExpression' || node.operator !== '+') return ['', ''];
  const [left, [first, ...right]] = [partsOf(node.left), partsOf(node.right)];
  return [...left.slice(0, -1), left.at(-1) + first, ...right];
}

function nameOf(node: ESTree.Node): string {
  return node.type === 'MemberExpression'
    ? nameOf(node.property)
    : node.type === 'Identifier'
      ? node.name
      : '';
}

const isModuleUrl = (node?: ESTree.Node): boolean =>
  node?.type === 'MemberExpression' && node.object.type === 'MetaProperty' && nameOf(node) === 'url';

/** Also gives where the module says `import.meta.url`. */
export function findReferences(program: ESTree.Program): {
  references: Reference[];
  moduleUrls: ESTree.Span[];
} {
  const references: Reference[] = [];
  const moduleUrls: ESTree.Span[] = [];
  /** Parents are met first. They put here the strings that are spoken for, or that are not paths to load. */
  const taken = new Set<ESTree.Node | null>();

  function takeText(node: ESTree.Node): void {
    taken.add(node);
    if (node.type === 'BinaryExpression' && node.operator === '+') [node.left, node.right].forEach(takeText);
  }

  function note(node: ESTree.Node, use: Pick<Reference, 'loader' | 'isByModule'> = {}): void {
    if (taken.has(node)) return;
    const parts = partsOf(node);
    const path = parts.join('x').replace(/[?#].*/, '');
    const isFile = isMedia(path) || isLevelName(path) || (use.loader && parts.some(Boolean));
    if (!isFile || path.includes('\n')) return;
    takeText(node);
    references.push({ parts, offset: node.start, ...use });
  }

  function noteCall({ callee, arguments: [path, base] }: ESTree.CallExpression | ESTree.NewExpression): void {
    const loader = nameOf(callee);
    if (path && /^(ends|starts)With$/.test(loader)) takeText(path);
    // With any other base, a URL may lead anywhere.
    if (loader === 'URL' && !isModuleUrl(base)) return;
    if (path && LOADERS.includes(loader)) note(path, { loader, isByModule: isModuleUrl(base) });
  }

  const skipSource = ({ source }: { source: ESTree.Node | null }): void => void taken.add(source);
  new Visitor({
    ImportDeclaration: skipSource,
    ImportExpression: skipSource,
    ExportAllDeclaration: skipSource,
    ExportNamedDeclaration: skipSource,
    TSLiteralType: ({ literal }) => takeText(literal),
    AssignmentExpression: ({ left, right }) => void (nameOf(left) === 'download' && takeText(right)),
    Property: ({ key, value }) => void (nameOf(key) === 'download' && takeText(value)),
    CallExpression: noteCall,
    NewExpression: noteCall,
    Literal: (node) => void (typeof node.value === 'string' && note(node)),
    TemplateLiteral: note,
    BinaryExpression: note,
    MemberExpression: (node) => void (isModuleUrl(node) && moduleUrls.push(node)),
  }).visit(program);
  return { references, moduleUrls };
}
