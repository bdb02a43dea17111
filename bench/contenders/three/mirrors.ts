// Water and mirrors: one Reflector for each plane and depth of reflection, blended over the surface's own colour.
// Each draws only the rectangle of the frame in which it shows, and nothing while walls hide it.

import * as THREE from 'three';
import { Reflector } from 'three/addons/objects/Reflector.js';
import type { Camera } from '../../../src/level/level.ts';
import { finishOf } from '../../../src/level/textures.ts';
import type { Stage } from '../contender.ts';
import { geometryOf, groupsOf, type Quad } from './faces.ts';
import type { Sees } from './sight.ts';

const SHADER = {
  uniforms: { color: { value: null }, tDiffuse: { value: null }, textureMatrix: { value: null } },
  vertexShader: `uniform mat4 textureMatrix; attribute float share; varying vec4 vUv; varying float vShare;
    void main() {
      vUv = textureMatrix * vec4(position, 1.0);
      vShare = share;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    }`,
  fragmentShader: `uniform sampler2D tDiffuse; varying vec4 vUv; varying float vShare;
    void main() { gl_FragColor = vec4(texture2DProj(tDiffuse, vUv).rgb, vShare); }`,
};
const OVERLAY = {
  transparent: true,
  depthWrite: false,
  polygonOffset: true,
  polygonOffsetFactor: -1,
  polygonOffsetUnits: -4,
};
const WHOLE_FRAME = new THREE.Box2(new THREE.Vector2(-1, -1), new THREE.Vector2(1, 1));
const NEAR = 0.01;

/** The box round some quads as a camera sees them, within a window, in clip space. */
function boundsOf(quads: readonly Quad[], camera: THREE.Camera, window: THREE.Box2): THREE.Box2 {
  const matrix = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse);
  const [bounds, box, point] = [new THREE.Box2(), new THREE.Box2(), new THREE.Vector2()];
  const add = ({ x, y, w }: THREE.Vector4) => box.expandByPoint(point.set(x / w, y / w));
  for (const { corners } of quads) {
    const points = corners.map(({ x, y, z }) => new THREE.Vector4(x, y, z).applyMatrix4(matrix));
    box.makeEmpty();
    points.forEach((from, i) => {
      const to = points[(i + 1) % points.length];
      if (from.w >= NEAR) add(from);
      if (from.w < NEAR !== to.w < NEAR) add(from.clone().lerp(to, (NEAR - from.w) / (to.w - from.w)));
    });
    bounds.union(box.intersect(window));
  }
  return bounds;
}

/** The eye's camera must show layer 1: the reflectors that a camera of depth `n` sees are on layer `n + 1`. */
export function addMirrors(
  scene: THREE.Scene,
  { level, cameras, width, height, bounces }: Stage,
  quads: readonly Quad[],
  sees: Sees,
): (camera: Camera) => void {
  const shareOf = ({ texture }: Quad) => finishOf(level, texture).reflect ?? 0;
  const planes = groupsOf(
    quads.filter((quad) => !quad.thinWall && shareOf(quad) > 0),
    ({ normal, corners }) => [...normal, normal.dot(corners[0])],
  );
  const inSight = new Map(
    cameras.map((camera) => {
      const eye = new THREE.Vector3(camera.x, camera.z, camera.y);
      return [camera, planes.map((plane) => plane.filter((quad) => sees(eye, quad)))];
    }),
  );
  let seen = planes;
  const windows = [WHOLE_FRAME];

  function addReflector(index: number, depth: number): void {
    const plane = planes[index];
    const geometry = geometryOf(plane);
    const shares = plane.flatMap((quad) => quad.corners.map(() => shareOf(quad)));
    geometry.setAttribute('share', new THREE.Float32BufferAttribute(shares, 1));
    const size = { textureWidth: width, textureHeight: height };
    const reflector = new Reflector(geometry, { ...size, multisample: 0, shader: SHADER });
    reflector.position.copy(plane[0].corners[0]);
    reflector.quaternion.setFromUnitVectors(new THREE.Vector3(0, 0, 1), plane[0].normal);
    reflector.updateMatrixWorld();
    geometry.applyMatrix4(reflector.matrixWorld.clone().invert());
    reflector.layers.set(depth + 1);
    Object.assign(reflector.material, OVERLAY);
    const target = Object.assign(reflector.getRenderTarget(), { scissorTest: true });
    const filters = { minFilter: THREE.NearestFilter, magFilter: THREE.NearestFilter };
    Object.assign(target.texture, filters, { type: THREE.UnsignedByteType });

    const reflect = reflector.onBeforeRender;
    reflector.onBeforeRender = (...args) => {
      const camera = args[2];
      const box = boundsOf(depth === 0 ? seen[index] : plane, camera, windows[depth]);
      geometry.drawRange.count = box.isEmpty() ? 0 : Infinity;
      if (box.isEmpty()) return;
      // The reflection's picture has left and right swapped.
      [box.min.x, box.max.x] = [-box.max.x, -box.min.x];
      windows[depth + 1] = box;
      const { x, y } = box.getSize(new THREE.Vector2());
      target.scissor.set((box.min.x + 1) * width, (box.min.y + 1) * height, x * width, y * height);
      target.scissor
        .divideScalar(2)
        .add(new THREE.Vector4(-1, -1, 2, 2))
        .round();
      reflector.getReflectionCamera(camera).layers.mask = 1 | (1 << (depth + 2));
      reflect.apply(reflector, args);
    };
    scene.add(reflector);
  }
  for (const index of planes.keys()) for (let depth = 0; depth < bounces; depth++) addReflector(index, depth);
  return (camera) => void (seen = inSight.get(camera) ?? planes);
}
