// The whole game loop on the CPU path, as a machine with no GPU runs it: from an input until its frame is on the canvas.

import { play, type Camera, type Game } from '../../src/index.ts';
import type { Contender, Stage } from './contender.ts';

/** About a millisecond. The message keeps the timer from counting as nested, which would make it four. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resume) => (port1.onmessage = () => (port1.close(), setTimeout(resume, 1))));
}

/** Browsers hand over the mouse's movement at the start of an animation frame, so the camera moves then. */
async function timeInput(game: Game, stage: Stage, camera: Camera): Promise<number> {
  const moved = await new Promise<number>((resolve) => {
    const stop = game.onFrame(() => {
      stop();
      resolve(performance.now());
      stage.animate(game.level);
      game.setCamera(camera);
    });
  });
  const { angle } = game.view.camera;
  while (game.frame?.view.camera.angle !== angle) await pause();
  return performance.now() - moved;
}

export async function playing(stage: Stage): Promise<Contender> {
  const parent = document.body.appendChild(document.createElement('div'));
  const [width, height] = [stage.width / devicePixelRatio, stage.height / devicePixelRatio];
  parent.style.cssText = `position:fixed;left:0;top:0;width:${width}px;height:${height}px`;
  const game = await play(parent, stage.level, { path: 'cpu', resolution: stage.height, help: false });
  const rest = () => {
    parent.style.visibility = 'hidden';
    return game.hold('drawing');
  };
  let wake = rest();
  return {
    async run(cameras) {
      parent.style.visibility = '';
      wake();
      let sum = 0;
      for (const camera of cameras) sum += await timeInput(game, stage, camera);
      wake = rest();
      return { frame: sum / cameras.length };
    },
    dispose() {
      game.dispose();
      parent.remove();
    },
  };
}
