// The same scene in three.js: merged chunks, frustum culling, the same textures with nearest mipmaps, the same
// view distance, no antialiasing, instanced sprites, and shadow maps that are drawn again only when a light moves.

import * as THREE from 'three';
import type { Camera, Level, Light, TextureName } from '../../src/level/level.ts';
import { floorAt } from '../../src/level/solids.ts';
import { bitmapOf, pictureOf } from '../../src/level/textures.ts';
import { skyOf } from '../../src/render/tables/scene.ts';
import { waitFor, type Contender } from './contender.ts';
import { chunksOf } from './three-meshes.ts';

const SHADOW_MAP_SIDE = 256;
/** Samplers that the materials need for themselves. Each shadow takes one of the rest. */
const RESERVED_SAMPLERS = 2;
const MAX_SHADOWS = 14;

export function three(level: Level, width: number, height: number): Contender {
  THREE.ColorManagement.enabled = false;
  const renderer = new THREE.WebGLRenderer({
    antialias: false,
    stencil: false,
    powerPreference: 'high-performance',
  });
  renderer.setSize(width, height, false);
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
  const scene = new THREE.Scene();
  const far = level.fog?.distance ?? Math.hypot(level.width, level.height);
  const tallFov = (Math.atan((Math.tan((33 * Math.PI) / 180) * height) / width) * 360) / Math.PI;
  const eye = new THREE.PerspectiveCamera(tallFov, width / height, 0.05, far);
  if (level.fog) scene.fog = new THREE.Fog(level.fog.color, 0, far);

  const materials = new Map<string, THREE.Material>();
  function materialOf(name: TextureName, cutOut: boolean): THREE.Material {
    const options = { side: cutOut ? THREE.DoubleSide : THREE.FrontSide, alphaTest: cutOut ? 0.5 : 0 };
    const Kind = level.lights.length > 0 ? THREE.MeshLambertMaterial : THREE.MeshBasicMaterial;
    if (!materials.has(name + cutOut))
      materials.set(name + cutOut, new Kind({ ...options, map: textureOf(level, name) }));
    return materials.get(name + cutOut) as THREE.Material;
  }
  for (const { texture, thinWall, geometry } of chunksOf(level)) {
    const mesh = new THREE.Mesh(geometry, materialOf(texture, thinWall));
    scene.add(Object.assign(mesh, { castShadow: true, receiveShadow: true, matrixAutoUpdate: false }));
  }
  const updates = [
    addSky(scene, level, far),
    addSprites(scene, level, materialOf),
    addLights(scene, level, renderer, eye),
  ];

  return {
    draw(camera) {
      eye.position.set(camera.x, camera.z as number, camera.y);
      eye.rotation.y = (-(camera.angle + 90) * Math.PI) / 180;
      eye.updateMatrixWorld();
      for (const update of updates) update(camera);
      renderer.render(scene, eye);
      waitFor(renderer.getContext() as WebGL2RenderingContext);
    },
    picture: () => renderer.domElement,
    dispose() {
      renderer.dispose();
      renderer.forceContextLoss();
    },
  };
}

type Update = (camera: Camera) => void;

function textureOf(level: Level, name: TextureName): THREE.Texture {
  const { data, width, height } = bitmapOf(level, name);
  const filters = {
    magFilter: THREE.NearestFilter,
    minFilter: THREE.NearestMipmapNearestFilter,
    generateMipmaps: true,
  };
  return Object.assign(new THREE.DataTexture(data, width, height), filters, {
    wrapS: THREE.RepeatWrapping,
    wrapT: THREE.RepeatWrapping,
    needsUpdate: true,
  });
}

/** A dome drawn last, so that only the pixels that show it pay for it. */
function addSky(scene: THREE.Scene, level: Level, far: number): Update {
  if (skyOf(level).startsWith('#')) return () => {};
  const map = textureOf(level, skyOf(level));
  map.repeat.set(-1, -1);
  map.offset.x = 0.5;
  const dome = new THREE.Mesh(
    new THREE.SphereGeometry(0.98 * far, 48, 24),
    new THREE.MeshBasicMaterial({ map, side: THREE.BackSide, fog: false }),
  );
  scene.add(Object.assign(dome, { renderOrder: 1 }));
  return ({ x, y }) => void dome.position.set(x, 0.5, y);
}

/** One instanced mesh for each picture, filled every frame with the sprites that show it and are ahead. */
function addSprites(
  scene: THREE.Scene,
  level: Level,
  materialOf: (name: TextureName, cutOut: boolean) => THREE.Material,
): Update {
  const quad = new THREE.PlaneGeometry().translate(0, 0.5, 0);
  quad.attributes.uv.array.forEach((value, i, uvs) => (uvs[i] = i % 2 ? 1 - value : value));
  const meshes = new Map<TextureName, THREE.InstancedMesh>();
  const place = new THREE.Object3D();
  return (camera) => {
    for (const mesh of meshes.values()) mesh.count = 0;
    place.rotation.y = (-(camera.angle + 90) * Math.PI) / 180;
    const [cos, sin] = [Math.cos((camera.angle * Math.PI) / 180), Math.sin((camera.angle * Math.PI) / 180)];
    for (const { x, y, texture, size = 1, angle = 0 } of level.sprites) {
      const [east, south] = [x - camera.x, y - camera.y];
      if (Math.abs(south * cos - east * sin) > 0.65 * (east * cos + south * sin) + size) continue;
      const picture = pictureOf(level, texture, 0, Math.atan2(-south, -east) / (2 * Math.PI) - angle / 360);
      if (!meshes.has(picture)) {
        const mesh = new THREE.InstancedMesh(quad, materialOf(picture, true), level.sprites.length);
        meshes.set(picture, Object.assign(mesh, { count: 0, frustumCulled: false }));
        scene.add(mesh);
      }
      const { width, height } = bitmapOf(level, picture);
      const mesh = meshes.get(picture) as THREE.InstancedMesh;
      place.position.set(x, floorAt(level, x, y), y);
      place.scale.set((size * width) / height, size, 1);
      place.updateMatrix();
      mesh.setMatrixAt(mesh.count++, place.matrix);
      mesh.instanceMatrix.needsUpdate = true;
    }
  };
}

/** As many shadowed lights as there are samplers: the nearest that reach into the view. Their count is constant, so nothing recompiles. */
function addLights(
  scene: THREE.Scene,
  level: Level,
  renderer: THREE.WebGLRenderer,
  eye: THREE.Camera,
): Update {
  if (level.lights.length === 0) return () => {};
  renderer.shadowMap.enabled = true;
  renderer.shadowMap.type = THREE.BasicShadowMap;
  scene.add(new THREE.AmbientLight(level.ambient, Math.PI));
  const count = Math.min(renderer.capabilities.maxTextures - RESERVED_SAMPLERS, MAX_SHADOWS);
  const lamps = level.lights.map(({ color, radius, intensity = 1 }) => {
    const lamp = new THREE.PointLight(color, intensity * Math.PI * 1.5, radius, 0.3);
    lamp.castShadow = true;
    lamp.shadow.mapSize.setScalar(SHADOW_MAP_SIDE);
    Object.assign(lamp.shadow, { autoUpdate: false, bias: -0.004 });
    lamp.shadow.camera.near = 0.05;
    scene.add(lamp);
    return lamp;
  });
  const frustum = new THREE.Frustum();
  const matrix = new THREE.Matrix4();
  let first = true;
  return (camera) => {
    frustum.setFromProjectionMatrix(matrix.multiplyMatrices(eye.projectionMatrix, eye.matrixWorldInverse));
    const rank = ({ x, y, radius }: Light) =>
      Math.hypot(x - camera.x, y - camera.y) +
      (frustum.intersectsSphere(new THREE.Sphere(new THREE.Vector3(x, 0.5, y), radius)) ? 0 : 1000);
    const chosen = new Set(level.lights.toSorted((a, b) => rank(a) - rank(b)).slice(0, count));
    level.lights.forEach((light, i) => {
      const lamp = lamps[i];
      lamp.shadow.needsUpdate ||= first || lamp.position.x !== light.x || lamp.position.z !== light.y;
      lamp.position.set(light.x, 0.5, light.y);
      lamp.visible = chosen.has(light);
    });
    first = false;
  };
}
