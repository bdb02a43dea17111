// Global set-up: the one server that all browser tests share. It serves the source, and dist/ as it is.

import { buildDist } from './build-dist.ts';
import { startDevServer } from './dev-server.ts';

export default async function setUpServer(project) {
  buildDist();
  const { url, close } = await startDevServer({ publicDir: 'dist' });
  project.provide('server', url);
  return close;
}
