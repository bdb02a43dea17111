/** Stands in for a driver that links in the background, and is through only while `driver.linking` is false. */
export function parallelDriver() {
  const { prototype } = WebGL2RenderingContext;
  const { getExtension, getProgramParameter } = prototype;
  const COMPLETION_STATUS_KHR = 0x91b1;
  const driver = (window.driver = {
    linking: false,
    blocked: 0,
    linkProgram: 0,
    texImage2D: 0,
    texImage3D: 0,
  });
  prototype.getExtension = function (name) {
    return name === 'KHR_parallel_shader_compile' ? { COMPLETION_STATUS_KHR } : getExtension.call(this, name);
  };
  prototype.getProgramParameter = function (program, name) {
    if (name === COMPLETION_STATUS_KHR) return !driver.linking;
    if (driver.linking) driver.blocked++;
    return getProgramParameter.call(this, program, name);
  };
  for (const name of ['linkProgram', 'texImage2D', 'texImage3D']) {
    const original = prototype[name];
    prototype[name] = function (...values) {
      driver[name]++;
      return original.apply(this, values);
    };
  }
}
