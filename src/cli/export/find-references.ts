// Parses a game's module, and finds the file paths in its strings.

import { parse, parseExpression, type ParserPlugin } from '@babel/parser';
import {
  traverseFast,
  type CallExpression,
  type NewExpression,
  type Node,
  type OptionalCallExpression,
} from '@babel/types';
import { isMapPath } from '../../formats/load/level-formats.ts';

/** Pictures and sounds. Any string with one of these extensions is taken for a file that the game loads. */
const MEDIA =
  '.png .jpg .jpeg .xpm .bmp .ppm .pgm .pnm .gif .webp .avif .svg .wav .mp3 .ogg .opus .m4a .aac .flac .webm .mp4'.split(
    ' ',
  );
/** Functions and constructors whose first argument is a file that the game needs. */
const LOADERS = ['loadLevel', 'findLevels', 'checkLevels', 'loadImage', 'Audio', 'fetch', 'URL'];
/** Captures the path in an attribute, or in a `url()`. */
const MARKUP = /(?:\b(?:src|poster)=|\burl\()\s*["']?([^"'()<>\s]+)/g;

/** What `import.meta.env.BASE_URL` is in an exported page. */
export const BASE_URL = './';

export const isMedia = (path: string): boolean => MEDIA.some((end) => path.toLowerCase().endsWith(end));
const isLevelName = (path: string): boolean => isMapPath(path) || /\.zip$/i.test(path);

export interface Reference {
  /** The text of the path. Between two parts is something that is worked out as the game runs. */
  readonly parts: readonly string[];
  readonly offset: number;
  readonly end?: number;
  /** The function that it is handed to, if that loads it. */
  readonly loader?: string;
  /** Where its `import.meta.url` is, if it starts from its module and not from the page. */
  readonly baseOffset?: number;
  /** Whether it is within a string of HTML or CSS, from which packed files cannot be loaded. */
  readonly isInMarkup?: boolean;
}

export type Language = 'js' | 'jsx' | 'ts' | 'tsx' | 'json';
type Call = CallExpression | OptionalCallExpression | NewExpression;

function parseModule(code: string, language: Language): Node {
  if (language === 'json') return parseExpression(code);
  const plugins: ParserPlugin[] = ['decorators', 'decoratorAutoAccessors'];
  if (language.startsWith('ts')) plugins.push('typescript');
  if (language.endsWith('x')) plugins.push('jsx');
  // Whether the code is valid is for the bundler to say.
  return parse(code, { sourceType: 'module', plugins, errorRecovery: true, createImportExpressions: true });
}

const isMeta = (node: Node | undefined, name: string): boolean =>
  node?.type === 'MemberExpression' && node.object.type === 'MetaProperty' && nameOf(node) === name;
const isBaseUrl = (node: Node): boolean =>
  node.type === 'MemberExpression' && isMeta(node.object, 'env') && nameOf(node) === 'BASE_URL';

const joinParts = (left: string[], [first, ...right]: string[]): string[] => [
  ...left.slice(0, -1),
  left.at(-1) + first,
  ...right,
];

function partsOf(node: Node): string[] {
  if (node.type === 'StringLiteral' || node.type === 'NumericLiteral') return [String(node.value)];
  if (isBaseUrl(node)) return [BASE_URL];
  if (node.type === 'BinaryExpression' && node.operator === '+')
    return joinParts(partsOf(node.left), partsOf(node.right));
  if (node.type !== 'TemplateLiteral') return ['', ''];
  return node.quasis
    .flatMap(({ value, tail }, i) => [
      [value.cooked ?? ''],
      tail ? [''] : isBaseUrl(node.expressions[i]) ? [BASE_URL] : ['', ''],
    ])
    .reduce(joinParts);
}

function nameOf(node: Node): string {
  return node.type === 'MemberExpression' || node.type === 'OptionalMemberExpression'
    ? nameOf(node.property)
    : node.type === 'Identifier'
      ? node.name
      : '';
}

export interface Findings {
  readonly references: Reference[];
  /** Where the module asks for its own address, and for that of the page's folder. */
  readonly urls: { start: number; end: number; of: 'module' | 'page' }[];
  /** What only Vite can bundle. */
  readonly viteOnly: { name: string; offset: number }[];
  readonly words: string[];
}

/** Throws if the code cannot be parsed. */
export function findReferences(code: string, language: Language): Findings {
  const found: Findings = { references: [], urls: [], viteOnly: [], words: [] };
  const { references, urls, viteOnly, words } = found;
  /** Strings to skip, because a parent node has handled them or has shown that they are not paths to load. */
  const taken = new Set<Node | null | undefined>();

  function takeText(node: Node): void {
    taken.add(node);
    if (node.type === 'BinaryExpression' && node.operator === '+') [node.left, node.right].forEach(takeText);
  }

  function note(node: Node, use: Pick<Reference, 'loader' | 'baseOffset'> = {}): void {
    if (taken.has(node)) return;
    const parts = partsOf(node);
    const path = parts.join('x').replace(/[?#].*/, '');
    const inMarkup = [...parts.join('*').matchAll(MARKUP)].map(([, each]) => each).filter(isMedia);
    if (!use.loader && inMarkup.length > 0) {
      takeText(node);
      for (const each of inMarkup) references.push({ parts: [each], offset: node.start!, isInMarkup: true });
      return;
    }
    const isFile = isMedia(path) || isLevelName(path) || (use.loader && parts.some(Boolean));
    if (!isFile || path.includes('\n')) return;
    takeText(node);
    references.push({ parts, offset: node.start!, end: node.end!, ...use });
  }

  function noteCall({ callee, arguments: [path, base] }: Call): void {
    const loader = nameOf(callee);
    if (path && /^(ends|starts)With$/.test(loader)) takeText(path);
    if (
      /^(Shared)?Worker$/.test(loader) &&
      path &&
      (path.type === 'NewExpression' || partsOf(path).some(Boolean))
    )
      throw Object.assign(
        new Error("a worker's script cannot be packed; under Vite, import it with ?worker&inline"),
        { pos: path.start },
      );
    if (isMeta(callee, 'glob')) traverseFast(path, (pattern) => void taken.add(pattern));
    // With any other base, a URL may lead anywhere.
    if (loader === 'URL' && !isMeta(base, 'url')) return;
    if (path && LOADERS.includes(loader))
      note(path, { loader, baseOffset: isMeta(base, 'url') ? base.start! : undefined });
  }

  traverseFast(parseModule(code, language), (node) => {
    if (node.type === 'StringLiteral') words.push(node.value);
    if (node.type === 'ObjectProperty') words.push(nameOf(node.key));
    switch (node.type) {
      case 'ImportDeclaration':
      case 'ImportExpression':
      case 'ExportAllDeclaration':
      case 'ExportNamedDeclaration':
        taken.add(node.source);
        break;
      case 'TSLiteralType':
        takeText(node.literal);
        break;
      case 'TSImportType':
        takeText(node.argument);
        break;
      case 'AssignmentExpression':
        if (nameOf(node.left) === 'download') takeText(node.right);
        break;
      case 'ObjectProperty':
        if (nameOf(node.key) === 'download') takeText(node.value);
        break;
      case 'CallExpression':
      case 'OptionalCallExpression':
      case 'NewExpression':
        noteCall(node);
        break;
      case 'StringLiteral':
      case 'TemplateLiteral':
      case 'BinaryExpression':
        note(node);
        break;
      case 'MemberExpression':
        if (isMeta(node, 'url') || isBaseUrl(node))
          urls.push({ start: node.start!, end: node.end!, of: isBaseUrl(node) ? 'page' : 'module' });
        else if (isMeta(node, 'glob')) viteOnly.push({ name: 'import.meta.glob', offset: node.start! });
    }
  });
  return found;
}
