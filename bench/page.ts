// The benchmark's page. run.ts drives the same page from the command line.

import { measure, type Options } from './measure.ts';
import { reportOf } from './report.ts';

const find = <Found extends HTMLElement>(selector: string) => document.querySelector(selector) as Found;
const [form, output, text, pictures] = [
  find<HTMLFormElement>('form'),
  find('output'),
  find('pre'),
  find('#pictures'),
];

/** Shows each baseline's frame beside ours, to prove that they draw the same scene. */
function showPicture(scene: string, contender: string, source: CanvasImageSource): void {
  const id = `${scene}: ${contender === 'gpu' ? 'Twinray' : contender}`;
  const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 360 });
  canvas.getContext('2d')?.drawImage(source, 0, 0, canvas.width, canvas.height);
  const figure = Object.assign(document.createElement('figure'), { className: contender });
  figure.append(Object.assign(document.createElement('figcaption'), { textContent: id }), canvas);
  pictures.append(figure);
}

async function run(options: Options) {
  pictures.replaceChildren();
  const results = await measure(options, {
    progress: (news) => (output.textContent = news),
    picture: showPicture,
  });
  text.textContent = reportOf(results);
  output.textContent = 'Done.';
  return results;
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const fields = new FormData(form);
  const [width, height] = String(fields.get('size')).split('x').map(Number);
  const button = find<HTMLButtonElement>('button');
  button.disabled = true;
  run({ size: { width, height }, frames: Number(fields.get('frames')) })
    .then(() => (find('#copy').hidden = false))
    .catch((error: Error) => (output.textContent = `The benchmark stopped: ${error.message}`))
    .finally(() => (button.disabled = false));
});
find('#copy').addEventListener('click', () => void navigator.clipboard.writeText(text.textContent));
Object.assign(window, { runBenchmark: run });
