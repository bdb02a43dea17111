import { loadLevel, play } from 'twinray';
import { flash, haze, palette } from './effects.js';

const FLASH_SECONDS = 0.6;

const map = ['#########', '#...#...#', '#.......#', '#...#...#', '#########'];
const level = await loadLevel({ map, start: { x: 1.5, y: 2.5, angle: 0 } });
const effects = { haze, palette };
const actions = {
  haze: { keyboard: ['Digit1'], gamepad: ['X'] },
  palette: { keyboard: ['Digit2'], gamepad: ['Y'] },
};
function setup(world) {
  world.arm();
  world.spawn('guard', { x: 6.5, y: 2.5, angle: 180 });
  world.on('action', (name) => (effects[name].enabled = !effects[name].enabled));
}

const game = await play(document.body, level, { setup, actions, effects: [haze, palette, flash] });
game.onFrame(() => {
  const { time, player } = game.world;
  const left = 1 - (time - (player.hurtAt ?? -Infinity)) / FLASH_SECONDS;
  flash.params.strength = 256 * Math.max(left, 0);
  flash.enabled = left > 0;
});
