import { createServer } from 'vite';

/** Serves a checkout on a free port. Its prebundled dependencies stay in `.cache/` for the next run. */
export async function startDevServer({ watch = false, ...config } = {}) {
  const server = await createServer({
    cacheDir: '.cache/vite',
    logLevel: 'error',
    // A dependency that is found late makes Vite reload every open page.
    optimizeDeps: { entries: ['*.html', 'src/index.ts'] },
    server: { host: '127.0.0.1', port: 0, ...(watch ? {} : { watch: null }) },
    ...config,
  });
  await server.listen();
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
