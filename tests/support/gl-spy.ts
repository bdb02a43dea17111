/**
 * Runs before the page's scripts, and gives it `spy`: what the page has asked of WebGL, and ways to take WebGL away.
 * A lost context takes every other with it, as when the driver resets.
 */
export function spyOnGl() {
  const { prototype } = WebGL2RenderingContext;
  /** For each context, its switch and the objects that it has not deleted. */
  const contexts = new Map();
  const traps = new Set();
  let broken = [];

  function after(owner, name, act) {
    const original = owner[name];
    owner[name] = function (...values) {
      const result = original.apply(this, values);
      act(this, result, ...values);
      if (traps.delete(name)) window.spy.lose();
      return result;
    };
  }

  const living = () => [...contexts].filter(([gl]) => !gl.isContextLost()).map(([, context]) => context);
  window.spy = {
    compiles: 0,
    losses: 0,
    census: () => ({
      contexts: living().length,
      objects: living().flatMap(({ objects }) => [...objects.values()].sort()),
    }),
    lose() {
      broken = living();
      for (const context of broken) {
        context.lost = context.next('webglcontextlost');
        context.loser.loseContext();
      }
      window.spy.losses++;
    },
    /** Loses the contexts just after the page's next call of a method. */
    loseAfter: (name) => void traps.add(name),
    async restore() {
      for (const { lost, loser, next } of broken) {
        const event = await lost;
        // The browser learns whether the page wants the context back only once the event is over.
        await new Promise((resolve) => setTimeout(resolve));
        // A view that closed as its context was lost does not, and no browser restores such a context.
        if (!event.defaultPrevented) continue;
        loser.restoreContext();
        await next('webglcontextrestored');
      }
    },
  };

  after(HTMLCanvasElement.prototype, 'getContext', (canvas, gl, kind) => {
    if (kind !== 'webgl2' || !gl || contexts.has(gl)) return;
    const objects = new Map();
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve, { once: true }));
    canvas.addEventListener('webglcontextlost', () => objects.clear());
    contexts.set(gl, { objects, next, loser: gl.getExtension('WEBGL_lose_context') });
  });
  for (const kind of ['Texture', 'Framebuffer', 'Renderbuffer', 'Buffer', 'Program', 'Shader', 'Sync']) {
    const create = kind === 'Sync' ? 'fenceSync' : `create${kind}`;
    after(prototype, create, (gl, object) => object && contexts.get(gl).objects.set(object, kind));
    after(prototype, `delete${kind}`, (gl, _, object) => contexts.get(gl).objects.delete(object));
  }
  after(prototype, 'compileShader', () => window.spy.compiles++);
  for (const name of ['texImage3D', 'drawArrays', 'readPixels', 'getParameter'])
    after(prototype, name, () => {});
}
