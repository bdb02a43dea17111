import * as THREE from 'three';
import { createRenderer, loadLevel } from 'twinray';
import { createOverlay } from './overlay.js';

const level = await loadLevel({
  map: ['#########', '#.......#', '#.......#', '#...P...#', '#.......#', '#.......#', '#########'],
  legend: { '#': { wall: 'brick' }, P: { wall: 'stone' }, '.': {} },
  sprites: [{ x: 2.8, y: 2.7, texture: 'plant' }],
  segments: [{ from: [3, 4.2], to: [3, 5.2], wall: 'grate' }],
});
const renderer = await createRenderer({ canvas: document.querySelector('#world') });

const knot = new THREE.Mesh(new THREE.TorusKnotGeometry(0.24, 0.08, 96), new THREE.MeshNormalMaterial());
const drawOverlay = createOverlay(document.querySelector('#overlay'), new THREE.Scene().add(knot));

async function draw(milliseconds) {
  const time = milliseconds / 1000;
  const camera = { x: 1.2, y: 3.5, z: 0.5, angle: 8 * Math.sin(time / 3), fov: 80 };
  // It circles the pillar, and passes behind the plant and the grate.
  knot.position.set(4.5 + 1.1 * Math.cos(time / 2), 0.5, 3.5 + 1.3 * Math.sin(time / 2));
  knot.rotation.set(time, time / 2, 0);
  await renderer.render(level, camera, { time });
  drawOverlay(camera, await renderer.readDepth());
  requestAnimationFrame(draw);
}
requestAnimationFrame(draw);
