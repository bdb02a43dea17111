// Inlines the styles, images and scripts of a game's page. Its modules are bundled apart, to start later.

import { readFile } from 'node:fs/promises';
import {
  defaultTreeAdapter as tree,
  html,
  parse,
  parseFragment,
  serialize,
  type DefaultTreeAdapterTypes as Dom,
} from 'parse5';
import { join, relative } from 'pathe';
import { bundleModules, bundleStyle, type SourceText } from './bundle-game.ts';
import { dataUrl } from './scan-modules.ts';
import { isSelfContained, type PageFiles } from './page-files.ts';

/** The attributes that load a file, by element. Any other element's is `src`. */
const ADDRESSES: Readonly<Record<string, readonly string[]>> = {
  video: ['src', 'poster'],
  object: ['data'],
  link: ['href'],
  image: ['href'],
};
/** Links that would only ask for what is in the page, or that make sense only on a site. */
const NEEDLESS = /\b(modulepreload|preload|prefetch|preconnect|dns-prefetch|manifest)\b/i;

function elementsOf(parent: Dom.ParentNode): Dom.Element[] {
  const children = 'content' in parent ? parent.content.childNodes : parent.childNodes;
  return children.filter((node) => tree.isElementNode(node)).flatMap((node) => [node, ...elementsOf(node)]);
}

const attribute = ({ attrs }: Dom.Element, name: string): string | undefined =>
  attrs.find((each) => each.name === name)?.value;
const textOf = ({ childNodes }: Dom.Element): string =>
  childNodes.map((node) => (tree.isTextNode(node) ? node.value : '')).join('');

function setText(element: Dom.Element, text: string): void {
  element.childNodes = [];
  tree.insertText(element, text);
}

/** The addresses of the scripts that a page loads. */
export const scriptsOf = (page: string): string[] =>
  elementsOf(parse(page)).flatMap(
    (element) => (element.tagName === 'script' && attribute(element, 'src')) || [],
  );

export interface PackedPage {
  readonly script: string;
  /** Gives the page, with this HTML first in its head and last in its body. */
  readonly finish: (head: string, body: string) => string;
}

/** `file` is where the page stands, for messages. `title` replaces its own. */
export async function packPage(
  page: string,
  file: string,
  files: PageFiles,
  title?: string,
): Promise<PackedPage> {
  const document = parse(page);
  const elements = elementsOf(document);
  const [head, body] = ['head', 'body'].map(
    (name) => elements.find(({ tagName }) => tagName === name) as Dom.Element,
  );
  const append = (tag: string, text: string): void => {
    const element = tree.createElement(tag, html.NS.HTML, []);
    setText(element, text);
    tree.appendChild(head, element);
  };
  const modules: SourceText[] = [];
  const inPage = join(files.home, 'page');
  const inline = (address: string): string => files.inline(address.trim(), files.home);

  async function packScript(element: Dom.Element): Promise<void> {
    const [type, src] = [attribute(element, 'type'), attribute(element, 'src')];
    const source = src === undefined || isSelfContained(src) ? undefined : files.require(src, files.home);
    if (type === 'module') modules.push(source ? { file: source } : { file, text: textOf(element) });
    // As an address, a classic script keeps its `defer`, and nothing in it can end its element.
    else if (source)
      element.attrs.find(({ name }) => name === 'src')!.value = dataUrl('.js', await readFile(source));
    if (type === 'module' || type === 'importmap') tree.detachNode(element);
  }

  async function packAttribute(
    { tagName }: Dom.Element,
    { name, value }: Dom.Element['attrs'][number],
  ): Promise<string> {
    if ((ADDRESSES[tagName] ?? ['src']).includes(name)) return inline(value);
    if (name === 'srcset')
      return value.replace(
        /(^|,)(\s*)(\S*[^\s,])/g,
        (_, comma, space, address: string) => comma + space + inline(address),
      );
    if (name !== 'style' || !value.includes('url(')) return value;
    return (await bundleStyle(files, { file: inPage, text: `a{${value}}` })).slice('a{'.length, -1);
  }

  for (const element of elements) {
    const { tagName } = element;
    const rel = attribute(element, 'rel') ?? '';
    if (tagName === 'script') await packScript(element);
    else if (
      tagName === 'base' ||
      (tagName === 'iframe' && !isSelfContained(attribute(element, 'src') ?? ''))
    )
      throw new Error(`${relative('.', file)}: a <${tagName}> cannot be packed into one file`);
    else if (tagName === 'style')
      setText(element, await bundleStyle(files, { file: inPage, text: textOf(element) }));
    else if (tagName === 'link' && /\bstylesheet\b/i.test(rel)) {
      const sheet = files.require(attribute(element, 'href') ?? '', files.home);
      element.nodeName = element.tagName = 'style';
      element.attrs = element.attrs.filter(({ name }) => name === 'media' || name === 'id');
      setText(element, await bundleStyle(files, { file: sheet }));
    } else if (
      tagName === 'link'
        ? NEEDLESS.test(rel)
        : tagName === 'title' && title !== undefined && element.parentNode === head
    )
      tree.detachNode(element);
    else if (tagName !== 'link' || /icon/i.test(rel))
      for (const each of element.attrs) each.value = await packAttribute(element, each);
  }
  const { script, style } = await bundleModules(files, modules);
  if (style) append('style', style);
  if (title !== undefined) append('title', title);
  return {
    script,
    finish(first, last) {
      head.childNodes.unshift(...parseFragment(first).childNodes);
      body.childNodes.push(...parseFragment(last).childNodes);
      return serialize(document);
    },
  };
}
