// The benchmark's page. run.ts drives the same page from the command line.

import { CONTESTS, measure, type Options } from './measure.ts';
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
  const contest = Object.values(CONTESTS).find((scenes) => scene in scenes);
  if (!contest?.[scene].includes('three.js') || document.getElementById(id)) return;
  const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 360 });
  canvas.getContext('2d')?.drawImage(source, 0, 0, canvas.width, canvas.height);
  const figure = Object.assign(document.createElement('figure'), { id, className: contender });
  figure.append(Object.assign(document.createElement('figcaption'), { textContent: id }), canvas);
  pictures.append(figure);
}

async function run(options: Partial<Options> & Pick<Options, 'sizes' | 'frames'>) {
  pictures.replaceChildren();
  const contests = options.contests ?? Object.keys(CONTESTS);
  const unknown = contests.find((name) => !(name in CONTESTS));
  if (unknown)
    throw new Error(`There is no contest "${unknown}": there are ${Object.keys(CONTESTS).join(', ')}`);
  const results = await measure(
    { ...options, contests },
    { progress: (news) => (output.textContent = news), picture: showPicture },
  );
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
  run({ sizes: [[width, height]], frames: Number(fields.get('frames')) })
    .then(() => (find('#copy').hidden = false))
    .catch((error: Error) => (output.textContent = `The benchmark stopped: ${error.message}`))
    .finally(() => (button.disabled = false));
});
find('#copy').addEventListener('click', () => void navigator.clipboard.writeText(text.textContent));
Object.assign(window, { runBenchmark: run });
