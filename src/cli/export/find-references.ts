// Reads a module of a game for the paths that it writes.

import { parse, parseExpression, type ParserPlugin } from '@babel/parser';
import {
  traverseFast,
  type CallExpression,
  type NewExpression,
  type Node,
  type OptionalCallExpression,
} from '@babel/types';
import { isMapPath } from '../../formats/level-formats.ts';

/** Pictures and sounds, which no one names in a game but to use them. */
const MEDIA =
  '.png .jpg .jpeg .xpm .bmp .ppm .pgm .pnm .gif .webp .avif .svg .wav .mp3 .ogg .opus .m4a .aac .flac .webm .mp4'.split(
    ' ',
  );
/** What loads its first argument, and fails without it. */
const LOADERS = ['loadLevel', 'findLevels', 'checkLevels', 'loadImage', 'Audio', 'fetch', 'URL'];
/** Captures the path in an attribute, or in a `url()`. */
const MARKUP = /(?:\b(?:src|poster)=|\burl\()\s*["']?([^"'()<>\s]+)/g;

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
  /** Whether it is within a string of HTML or CSS, where the page's files do not answer. */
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

function partsOf(node: Node): string[] {
  if (node.type === 'StringLiteral' || node.type === 'NumericLiteral') return [String(node.value)];
  if (node.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked ?? '');
  if (node.type !== 'BinaryExpression' || node.operator !== '+') return ['', ''];
  const [left, [first, ...right]] = [partsOf(node.left), partsOf(node.right)];
  return [...left.slice(0, -1), left.at(-1) + first, ...right];
}

function nameOf(node: Node): string {
  return node.type === 'MemberExpression' || node.type === 'OptionalMemberExpression'
    ? nameOf(node.property)
    : node.type === 'Identifier'
      ? node.name
      : '';
}

const isModuleUrl = (node?: Node): boolean =>
  node?.type === 'MemberExpression' && node.object.type === 'MetaProperty' && nameOf(node) === 'url';

export interface Findings {
  readonly references: Reference[];
  /** Where the module says `import.meta.url`. */
  readonly moduleUrls: [start: number, end: number][];
  /** What only Vite can bundle. */
  readonly viteOnly: { name: string; offset: number }[];
  readonly words: string[];
}

/** Throws if the code cannot be parsed. */
export function findReferences(code: string, language: Language): Findings {
  const found: Findings = { references: [], moduleUrls: [], viteOnly: [], words: [] };
  const { references, moduleUrls, viteOnly, words } = found;
  /** Parents are met first. They put here the strings that are spoken for, or that are not paths to load. */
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
    // With any other base, a URL may lead anywhere.
    if (loader === 'URL' && !isModuleUrl(base)) return;
    if (path && LOADERS.includes(loader))
      note(path, { loader, baseOffset: isModuleUrl(base) ? base.start! : undefined });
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
        if (isModuleUrl(node)) moduleUrls.push([node.start!, node.end!]);
        else if (node.object.type === 'MetaProperty' && nameOf(node) === 'glob')
          viteOnly.push({ name: 'import.meta.glob', offset: node.start! });
    }
  });
  return found;
}
