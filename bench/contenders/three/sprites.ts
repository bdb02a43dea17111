// One instanced mesh for each picture, filled every frame with the sprites that show it and are ahead.
// Each has a baked tint, and casts no shadow.

import * as THREE from 'three';
import type { Camera, Level, TextureName } from '../../../src/level/level.ts';
import { floorAt } from '../../../src/level/solids.ts';
import { bitmapOf, pictureOf, picturesOf } from '../../../src/level/textures.ts';
import { lightAt } from '../../../src/render/light-at.ts';

/** The tangent of half the field of view. */
const SPREAD = 0.65;

export function addSprites(
  scene: THREE.Scene,
  level: Level,
  textureOf: (picture: TextureName) => THREE.Texture,
): (camera: Camera) => void {
  const lit = level.ambient !== undefined || level.lights.length > 0;
  const sprites = level.sprites.map(
    ({ x, y, z = floorAt(level, x, y), texture, size = 1, angle = 0, glow }) => {
      const { red, green, blue } = lightAt(level, { x, y, z: z + size / 2 });
      return {
        x,
        y,
        z,
        texture,
        size,
        angle,
        tint: glow ? new THREE.Color() : new THREE.Color(red, green, blue),
      };
    },
  );
  const meshes = new Map<TextureName, THREE.InstancedMesh>();
  for (const picture of new Set(sprites.flatMap(({ texture }) => picturesOf(level, texture)))) {
    const { width, height } = bitmapOf(level, picture);
    const quad = new THREE.PlaneGeometry(width / height).translate(0, 0.5, 0);
    quad.attributes.uv.array.forEach((value, i, uvs) => (uvs[i] = i % 2 ? 1 - value : value));
    const material = new THREE.MeshBasicMaterial({ map: textureOf(picture), alphaTest: 0.5 });
    const mesh = new THREE.InstancedMesh(quad, material, sprites.length);
    if (lit) mesh.setColorAt(0, new THREE.Color());
    meshes.set(picture, Object.assign(mesh, { frustumCulled: false, renderOrder: 1 }));
    scene.add(mesh);
  }
  const matrix = new THREE.Matrix4();
  return (camera) => {
    for (const mesh of meshes.values()) mesh.count = 0;
    const [cos, sin] = [Math.cos((camera.angle * Math.PI) / 180), Math.sin((camera.angle * Math.PI) / 180)];
    for (const { x, y, z, texture, size, angle, tint } of sprites) {
      const [east, south] = [x - camera.x, y - camera.y];
      if (Math.abs(south * cos - east * sin) > SPREAD * (east * cos + south * sin) + size) continue;
      const picture = pictureOf(level, texture, 0, Math.atan2(-south, -east) / (2 * Math.PI) - angle / 360);
      const mesh = meshes.get(picture) as THREE.InstancedMesh;
      matrix.set(-sin * size, 0, -cos, x, 0, size, 0, z, cos * size, 0, -sin, y, 0, 0, 0, 1);
      if (lit) mesh.setColorAt(mesh.count, tint);
      mesh.setMatrixAt(mesh.count++, matrix);
    }
    for (const mesh of meshes.values()) {
      mesh.visible = mesh.count > 0;
      for (const attribute of [mesh.instanceMatrix, mesh.instanceColor]) {
        if (!attribute || !mesh.visible) continue;
        attribute.addUpdateRange(0, mesh.count * attribute.itemSize);
        attribute.needsUpdate = true;
      }
    }
  };
}
