// The same scene in three.js, tuned: merged chunks that are culled and drawn front to back, unlit materials, the same
// textures with nearest mipmaps, the same view distance, no antialiasing, and nothing worked out twice.

import * as THREE from 'three';
import type { Camera, Level, TextureName } from '../../../src/level/level.ts';
import { bitmapOf, finishOf, isSeeThrough, pictureOf } from '../../../src/level/textures.ts';
import { closeContext } from '../../../src/render/gpu/context.ts';
import { skyOf } from '../../../src/render/tables/sky.ts';
import type { Contender, Stage } from '../contender.ts';
import { backToBack } from '../runs.ts';
import { geometryOf, groupsOf, quadsOf, type Quad } from './faces.ts';
import { addLights, type Lights } from './lights.ts';
import { addMirrors } from './mirrors.ts';
import { sightIn } from './sight.ts';
import { addSprites } from './sprites.ts';

type TextureOf = (name: TextureName) => THREE.Texture;

/** Small chunks are reached by fewer lights, and large ones take fewer draw calls. */
const chunkSideOf = ({ width, lights }: Level): number => (width > 256 ? 64 : lights.length > 4 ? 8 : 16);

export function three(stage: Stage): Contender {
  const { level, cameras, width, height } = stage;
  THREE.ColorManagement.enabled = false;
  const canvas = new OffscreenCanvas(width, height);
  const renderer = new THREE.WebGLRenderer({ canvas, stencil: false, powerPreference: 'high-performance' });
  const gl = renderer.getContext() as WebGL2RenderingContext;
  // Every pixel is drawn, so only the depths need clearing.
  Object.assign(renderer, { outputColorSpace: THREE.LinearSRGBColorSpace, autoClearColor: false });
  Object.assign(renderer.shadowMap, { enabled: true, type: THREE.BasicShadowMap });
  renderer.setOpaqueSort((a, b) => a.renderOrder - b.renderOrder || a.z - b.z);

  const scene = Object.assign(new THREE.Scene(), { matrixWorldAutoUpdate: false });
  const far = level.fog?.distance ?? Math.hypot(level.width, level.height) * stage.bounces;
  const tallFov = (Math.atan((Math.tan((33 * Math.PI) / 180) * height) / width) * 360) / Math.PI;
  const eye = new THREE.PerspectiveCamera(tallFov, width / height, 0.05, far);
  eye.layers.enable(1);
  if (level.fog) scene.fog = new THREE.Fog(level.fog.color, 0, far);

  const textureOf = texturesOf(level);
  const sees = sightIn(level);
  const quads = quadsOf(level, chunkSideOf(level));
  const lights = addLights(scene, level, sees);
  addChunks(scene, level, quads, textureOf, lights);
  const updates = [
    lights.update,
    addSky(scene, level, far, textureOf),
    addSprites(scene, level, textureOf),
    addMirrors(scene, stage, quads, sees),
  ];

  function draw(camera: Camera): void {
    eye.position.set(camera.x, camera.z as number, camera.y);
    eye.rotation.y = (-(camera.angle + 90) * Math.PI) / 180;
    for (const update of updates) update(camera);
    renderer.render(scene, eye);
  }
  // One pixel of every view, so that all uploads and compiling come before the clock starts.
  renderer.setViewport(0, 0, 1, 1);
  for (const camera of cameras) draw(camera);
  renderer.setViewport(0, 0, width, height);

  return {
    gl,
    run: backToBack(stage, draw, gl),
    picture: () => canvas,
    dispose: () => closeContext(gl),
  };
}

function texturesOf(level: Level): TextureOf {
  const textures = new Map<TextureName, THREE.Texture>();
  return (name) => {
    const { data, width, height } = bitmapOf(level, pictureOf(level, name, 0));
    const texture =
      textures.get(name) ??
      Object.assign(new THREE.DataTexture(data, width, height), {
        magFilter: THREE.NearestFilter,
        minFilter: THREE.NearestMipmapNearestFilter,
        generateMipmaps: true,
        wrapS: THREE.RepeatWrapping,
        wrapT: THREE.RepeatWrapping,
        needsUpdate: true,
      });
    textures.set(name, texture);
    return texture;
  };
}

/** One mesh for each chunk and texture. Those with holes come last, since a discard defeats the early depth test. */
function addChunks(
  scene: THREE.Scene,
  level: Level,
  all: Quad[],
  textureOf: TextureOf,
  lights: Lights,
): void {
  const materials = new Map<string, THREE.MeshBasicMaterial>();
  for (const quads of groupsOf(all, ({ chunk, texture, thinWall }) => [chunk, texture, thinWall])) {
    const { texture, thinWall } = quads[0];
    const holes = thinWall && isSeeThrough(level, texture);
    const { glow } = finishOf(level, texture);
    const lamps = glow ? [] : lights.reaching(quads);
    const key = [texture, thinWall, ...lamps].join();
    if (!materials.has(key)) {
      const side = thinWall ? THREE.DoubleSide : THREE.FrontSide;
      const material = new THREE.MeshBasicMaterial({
        map: textureOf(texture),
        side,
        alphaTest: holes ? 0.5 : 0,
      });
      material.shadowSide = side;
      if (!glow) lights.shade(material, lamps);
      materials.set(key, material);
    }
    const mesh = new THREE.Mesh(geometryOf(quads), materials.get(key));
    scene.add(Object.assign(mesh, { castShadow: true, renderOrder: Number(holes) }));
  }
}

/** A dome drawn last, so that only the pixels that show it pay for it. */
function addSky(
  scene: THREE.Scene,
  level: Level,
  far: number,
  textureOf: TextureOf,
): (camera: Camera) => void {
  if (skyOf(level).startsWith('#')) return () => {};
  const map = textureOf(skyOf(level));
  map.repeat.set(-1, -1);
  map.offset.x = 0.5;
  const dome = new THREE.Mesh(
    new THREE.SphereGeometry(0.98 * far, 48, 24),
    new THREE.MeshBasicMaterial({ map, side: THREE.BackSide, fog: false }),
  );
  scene.add(Object.assign(dome, { renderOrder: 2 }));
  return ({ x, y, z = 0 }) => {
    dome.position.set(x, z, y);
    dome.updateMatrixWorld();
  };
}
