import { loadLevel, play } from 'twinray';

const map = ['#########', '#...#...#', '#.......#', '#...#...#', '#########'];
const level = await loadLevel({ map, start: { x: 1.5, y: 2.5, angle: 0 } });
function setup(world) {
  world.arm();
  world.spawn('guard', { x: 6.5, y: 2.5, angle: 180 });
  world.spawn('gem', { x: 7.5, y: 1.5 });
  world.spawn('exit', { x: 7.5, y: 3.5, data: { needs: 'gem' } });
}
await play(document.body, level, { setup });
