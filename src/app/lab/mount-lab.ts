// The shader lab. It is fetched, with its code editor, when it is first opened.

import type { LoadedLevel } from '../../formats/load-level.ts';
import { readAddress } from '../address.ts';
import type { App } from '../app.ts';
import { stemOf } from '../loading/loaded-level.ts';
import { toastError } from '../toasts.ts';
import type { Lab } from './lab-view.ts';

const SHADER_FILE = /\.(frag|glsl|fs)$/i;
const SCREENSHOT_FILE = /\.(png|bmp|ppm|jpe?g)$/i;

/** A picture is a screenshot, unless it is a texture that the level lacks. */
function isScreenshot({ name }: File, { missing = [] }: Partial<LoadedLevel>): boolean {
  return SCREENSHOT_FILE.test(name) && !missing.map(stemOf).includes(stemOf(name));
}

const hasLink = (): boolean => new URLSearchParams(location.hash.slice(1)).has('shader');

export async function mountLab(app: App): Promise<void> {
  let loading: Promise<Lab> | undefined;

  const load = (): Promise<Lab> =>
    (loading ??= import('./lab-view.ts').then(({ createLab }) => createLab(app)));
  const open = (): Promise<void> => load().then((lab) => lab.open(), toastError);

  async function followLink(): Promise<void> {
    const { hash } = location;
    if (hasLink())
      await load()
        .then((lab) => lab.openLink(hash))
        .catch(toastError);
  }

  app.addCommand({
    code: 'KeyJ',
    label: 'Shader lab',
    screens: ['plan', 'compare', 'lab'],
    run: () => (app.screens.current === 'lab' ? app.screens.close() : void open()),
  });
  app.onFiles(async ([file, ...others]) => {
    if (others.length > 0) return false;
    if (SHADER_FILE.test(file.name)) await (await load()).openShader(file);
    else if (app.screens.current === 'lab' && isScreenshot(file, app.level))
      await (await load()).openScreenshot(file);
    else return false;
    return true;
  });
  // A link that holds a level is followed once that level is open.
  app.onAddress(followLink);
  window.addEventListener('hashchange', () => void (readAddress().link ?? followLink()));
  if (hasLink()) await followLink();
  else if (new URLSearchParams(location.search).has('lab')) await open();
}
