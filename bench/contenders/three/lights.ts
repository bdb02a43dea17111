// three.js's own materials shade every light on every pixel. These shade only the lights that reach their mesh,
// with one tap of a shadow map each. A map is drawn again only when its light has moved.

import * as THREE from 'three';
import type { Level } from '../../../src/level/level.ts';
import { placeLight } from '../../../src/level/lights.ts';
import type { Quad } from './faces.ts';
import type { Sees } from './sight.ts';

const LAMP_MAP_SIDE = 256;
const SUN_MAP_SIDE = 2048;
/** Of the 16 samplers that every device has, one is the texture's and one the sun's. */
const MAX_LAMPS = 14;
const NEAR = 0.05;

const lampCode = (i: number): string => `
  way = vPlace - lampPlaces[${i}].xyz;
  share = max(1.0 - dot(way, way) * lampPlaces[${i}].w, 0.0);
  if (share > 0.0) {
    share *= share;
    share = 0.5 * (share + share * share * share * share) * clamp(-4.0 * dot(way, facing), 0.0, 1.0);
    way += 0.03 * facing;
    float depth = lampColors[${i}].w * (1.0 - ${NEAR} / max(max(abs(way.x), abs(way.y)), abs(way.z)));
    light += share * step(depth, textureLod(lampMaps[${i}], way, 0.0).r) * lampColors[${i}].rgb;
  }`;

const SUN_CODE = `
  share = max(dot(sunWay, facing), 0.0);
  light += share * (2.0 - share) * step(vSun.z - 0.001, textureLod(sunMap, vSun.xy, 0.0).r) * sunColor;`;

const vectorOf = (color = '#ffffff', intensity = 1) =>
  new THREE.Vector3().setFromColor(new THREE.Color(color)).multiplyScalar(intensity);

export interface Lights {
  /** The indices of the lights that fall on some of these faces. */
  reaching(quads: readonly Quad[]): number[];
  /** Makes a material take those lights, and the sun. */
  shade(material: THREE.MeshBasicMaterial, lamps: readonly number[]): void;
  update(): void;
}

function castingShadows<Light extends THREE.PointLight | THREE.DirectionalLight>(light: Light, side: number) {
  light.castShadow = true;
  light.shadow.mapSize.setScalar(side);
  Object.assign(light.shadow, { autoUpdate: false, needsUpdate: true });
  return light;
}

function sunOf({ sun, width, height }: Level): THREE.DirectionalLight | undefined {
  if (!sun) return undefined;
  const light = castingShadows(new THREE.DirectionalLight(), SUN_MAP_SIDE);
  const radius = Math.hypot(width, height) / 2;
  const [polar, azimuth] = [90 - sun.elevation, 90 - sun.angle].map(THREE.MathUtils.degToRad);
  light.target.position.set(width / 2, 0, height / 2);
  light.position.setFromSphericalCoords(radius, polar, azimuth).add(light.target.position);
  light.target.updateMatrixWorld();
  light.updateMatrixWorld();
  Object.assign(light.shadow.camera, { left: -radius, right: radius, top: radius, bottom: -radius });
  light.shadow.camera.far = 2 * radius;
  return light;
}

export function addLights(scene: THREE.Scene, level: Level, sees: Sees): Lights {
  const lamps = level.lights.map(({ color, radius, intensity }) => {
    const light = castingShadows(new THREE.PointLight(color, 1, radius), LAMP_MAP_SIDE);
    light.shadow.camera.near = NEAR;
    const place = new THREE.Vector4(0, 0, 0, 1 / radius ** 2);
    return {
      light,
      place,
      color: new THREE.Vector4(...vectorOf(color, intensity), radius / (radius - NEAR)),
    };
  });
  const sun = sunOf(level);
  const all = [...lamps.map(({ light }) => light), ...(sun ? [sun] : [])];
  for (const light of all) scene.add(light);

  function update(): void {
    lamps.forEach(({ light, place }, i) => {
      const { x, y, z } = placeLight(level, level.lights[i], NEAR);
      if (x === place.x && z === place.y && y === place.z) return;
      light.position.copy(place.set(x, z, y, place.w));
      light.updateMatrixWorld();
      light.shadow.needsUpdate = true;
    });
    // The lights are in the scene only to have their maps drawn.
    for (const light of all) light.visible = light.shadow.needsUpdate;
  }
  update();

  function reaching(quads: readonly Quad[]): number[] {
    const box = new THREE.Box3().setFromPoints(quads.flatMap(({ corners }) => corners));
    const farness = (i: number) => box.distanceToPoint(lamps[i].light.position) / lamps[i].light.distance;
    return [...lamps.keys()]
      .filter((i) => farness(i) < 1)
      .filter((i) => quads.some((quad) => sees(lamps[i].light.position, quad, lamps[i].light.distance)))
      .sort((a, b) => farness(a) - farness(b))
      .slice(0, MAX_LAMPS)
      .sort((a, b) => a - b);
  }

  function shade(material: THREE.MeshBasicMaterial, indices: readonly number[]): void {
    const own = indices.map((i) => lamps[i]);
    if (own.length === 0 && !sun) return void material.color.set(level.ambient ?? '#ffffff');
    material.customProgramCacheKey = () => String(own.length);
    material.onBeforeCompile = (shader) => {
      const values = {
        ambient: vectorOf(level.ambient),
        lampPlaces: own.map(({ place }) => place),
        lampColors: own.map(({ color }) => color),
        lampMaps: own.map(({ light }) => light.shadow.map?.depthTexture),
        sunMatrix: sun?.shadow.matrix,
        sunMap: sun?.shadow.map?.depthTexture,
        sunWay: sun?.position.clone().sub(sun.target.position).normalize(),
        sunColor: vectorOf(level.sun?.color, level.sun?.intensity),
      };
      for (const [name, value] of Object.entries(values)) shader.uniforms[name] = { value };
      const varyings = 'varying vec3 vPlace, vSun; flat varying vec3 vFacing;';
      const count = own.length;
      shader.vertexShader = `${varyings} uniform mat4 sunMatrix;\n${shader.vertexShader}`.replace(
        '#include <fog_vertex>',
        `$&
        vPlace = position;
        vFacing = normal;
        ${sun ? 'vSun = (sunMatrix * vec4(position + 0.05 * normal, 1.0)).xyz;' : ''}`,
      );
      shader.fragmentShader = `${varyings} uniform vec3 ambient, sunWay, sunColor; uniform sampler2D sunMap;
        ${count ? `uniform vec4 lampPlaces[${count}], lampColors[${count}]; uniform samplerCube lampMaps[${count}];` : ''}
        ${shader.fragmentShader}`.replace(
        '#include <opaque_fragment>',
        `vec3 light = ambient, way, facing = ${material.side === THREE.DoubleSide ? 'gl_FrontFacing ? vFacing : -vFacing' : 'vFacing'};
        float share;
        ${own.map((_, i) => lampCode(i)).join('')}
        ${sun ? SUN_CODE : ''}
        outgoingLight *= light;
        $&`,
      );
    };
  }

  return { reaching, shade, update };
}
