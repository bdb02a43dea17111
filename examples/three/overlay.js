// Draws a three.js scene over a Twinray frame, hidden wherever that frame is nearer.
// Twinray's x, y and z are three's x, z and y.

import * as THREE from 'three';

const NEAR = 0.05;
const FAR = 200;

/** A quad over the whole frame that writes Twinray's depths, and no colour. It draws first. */
function occluderOf(depths) {
  const material = new THREE.ShaderMaterial({
    uniforms: { depths: { value: depths } },
    colorWrite: false,
    vertexShader: 'void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }',
    fragmentShader: `
      #include <packing>
      uniform sampler2D depths;
      void main() {
        ivec2 pixel = ivec2(gl_FragCoord.x, float(textureSize(depths, 0).y) - gl_FragCoord.y);
        float depth = clamp(texelFetch(depths, pixel, 0).r, float(${NEAR}), float(${FAR}));
        gl_FragDepth = viewZToPerspectiveDepth(-depth, float(${NEAR}), float(${FAR}));
      }`,
  });
  const quad = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material);
  return Object.assign(quad, { frustumCulled: false, renderOrder: -1 });
}

/** The canvas has the frame's size, and lies over it. Returns a function that draws, given the camera and `readDepth()`. */
export function createOverlay(canvas, scene) {
  const { width, height } = canvas;
  const renderer = new THREE.WebGLRenderer({ canvas, alpha: true });
  const texture = new THREE.DataTexture(null, width, height, THREE.RedFormat, THREE.FloatType);
  const eye = new THREE.PerspectiveCamera(1, width / height, NEAR, FAR);
  const { degToRad, radToDeg } = THREE.MathUtils;
  scene.add(occluderOf(texture));

  return ({ x, y, z, angle, fov, look = 0, pitch = 0 }, depths) => {
    texture.image.data = depths;
    texture.needsUpdate = true;
    eye.position.set(x, z, y);
    eye.rotation.set(degToRad(pitch), degToRad(-90 - angle), 0, 'YXZ');
    // Twinray's field of view is horizontal, and three's vertical.
    eye.fov = 2 * radToDeg(Math.atan(Math.tan(degToRad(fov / 2)) / eye.aspect));
    eye.setViewOffset(width, height, 0, -Math.round(look * height), width, height);
    renderer.render(scene, eye);
  };
}
