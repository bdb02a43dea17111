// A game's own page goes into its export whole, with or without Vite.

import { symlink } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { useCommand } from '../support/command.ts';
import { FULL } from '../support/length.ts';
import { corridor, pngOf, usePages, writeFiles } from '../support/shipping.ts';

const { twinray, at } = await useCommand();
const open = usePages();
const png = (width) => pngOf('#ff0000', width, 1);

/** Each picture is known by its width. */
const PLAIN = {
  'package.json': '{"type":"module"}',
  'index.html': `<!doctype html><title>Mine</title><link rel="stylesheet" href="look/page.css"><link rel="icon" href="/2.png">
    <script src="/classic.js"></script><style>b { background: url(/2.png) }</style>
    <img src="art/1.png"><img srcset="art/1.png 0.25x, /2.png 1x"><b></b><i></i><u style="background:url(art/1.png)"></u>
    <script type="module" src="/src/main.js"></script>`,
  'look/page.css': `i { background: url('../art/1.png') }`,
  'src/main.css': `b { color: rgb(1, 2, 3) } b::after { content: '</style>' }`,
  'src/main.js': `import { loadLevel } from 'twinray';
    import './main.css';
    import logo from '/2.png';
    import map from '../maps/one.json?url';
    import { more } from './more.js';
    const own = new URL('./3.png', import.meta.url);
    document.body.insertAdjacentHTML('beforeend', \`<img src="\${logo}"><img src="\${own}">\`);
    document.body.appendChild(new Image()).setAttribute('src', 'art/1.png');
    await Promise.all([...document.images].map((image) => image.decode()));
    const levels = await Promise.all([map, new URL('../maps/one.json', import.meta.url), \`\${import.meta.env.BASE_URL}maps/one.json\`].map((url) => loadLevel(url)));
    window.seen = {
      title: document.title, classic, more, warnings: levels.flatMap(({ warnings }) => warnings),
      widths: [...document.images].map(({ naturalWidth }) => naturalWidth),
      color: getComputedStyle(document.querySelector('b')).color,
      backgrounds: [...document.querySelectorAll('b, i, u')].map((each) => getComputedStyle(each).backgroundImage.slice(0, 19)),
    };`,
  'src/more.js': `export const more = [];`,
  'src/3.png': png(3),
  'public/2.png': png(2),
  'public/classic.js': `var classic = '</script>';`,
  'art/1.png': png(1),
  'maps/one.json': corridor('../art/1.png'),
};
const VITE = {
  ...PLAIN,
  'vite.config.js': `export default { base: '/game/', define: { EDITION: '"gold"' }, build: { outDir: 'out' } };`,
  'src/more.js': `import raw from './words.txt?raw';
    import inline from './main.css?inline';
    const parts = import.meta.glob('./parts/*.js', { import: 'default' });
    import.meta.glob(['./parts/*.png']);
    const chosen = new URL(\`./\${2 + 1}.png\`, import.meta.url).protocol;
    export const more = [raw, inline.includes('color'), await parts['./parts/a.js'](), chosen, EDITION];`,
  'src/words.txt': 'hello',
  'src/parts/a.js': `import './a.css'; export default 'a';`,
  'src/parts/a.css': `s { color: red }`,
};

async function expectWhole(name, files, entry, more) {
  await writeFiles(at(name), files);
  if (files === VITE) await symlink(resolve('node_modules'), at(name, 'node_modules'), 'junction');
  expect(await twinray(['export', `${name}/${entry}`, '-o', `${name}.html`])).toMatchObject({
    status: 0,
    stderr: '',
  });
  const url = String(pathToFileURL(at(`${name}.html`)));
  const { page, requests, errors } = await open(url);
  await expect
    .poll(async () => errors[0] ?? page.evaluate('window.seen'), { timeout: 30_000 })
    .toEqual({
      ...{
        title: 'Mine',
        classic: '</script>',
        more,
        warnings: [],
        widths: [1, 2, 2, 3, 1],
        color: 'rgb(1, 2, 3)',
      },
      backgrounds: Array(3).fill('url("data:image/png'),
    });
  expect(requests).toEqual([url]);
}

test.runIf(FULL)('a script brings the page that loads it', () =>
  expectWhole('plain', PLAIN, 'src/main.js', []),
);

test.runIf(FULL)("a project's own Vite and config build it", () =>
  expectWhole('vite', VITE, 'index.html', ['hello', true, 'a', 'data:', 'gold']),
);

test.runIf(FULL)('Vite builds a script that has no page, and its errors are ours', async () => {
  await writeFiles(at('bare'), {
    'package.json': '{}',
    'game.js': `import a from './a.txt?raw'; window.seen = a;`,
  });
  await symlink(resolve('node_modules'), at('bare/node_modules'), 'junction');
  const args = ['export', 'bare/game.js', '-o', 'bare.html'];
  expect(await twinray(args)).toMatchObject({ status: 1, stderr: expect.stringContaining('a.txt') });
  await writeFiles(at('bare'), { 'a.txt': 'hello' });
  expect(await twinray(args)).toMatchObject({ status: 0, stderr: '' });
  const { page } = await open(pathToFileURL(at('bare.html')));
  await page.waitForFunction(`window.seen === 'hello' && document.title === 'bare'`);
  await writeFiles(at('bare'), {
    'game.js': `import Job from './job.js?worker'; new Job();`,
    'job.js': 'close();',
  });
  expect(await twinray(args)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/job.*cannot be packed/),
  });
});
