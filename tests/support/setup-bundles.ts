// Global set-up: a folder for the bundles that test files share. It lies in the checkout, where a bundle finds
// node_modules.

import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { resolve } from 'node:path';

export default async function setUpBundles(project) {
  await mkdir('.cache', { recursive: true });
  const folder = resolve(await mkdtemp('.cache/bundles-'));
  project.provide('bundles', folder);
  return () => rm(folder, { recursive: true, force: true });
}
