import { mountCompare } from './compare/mount-compare.ts';
import { createApp } from './create-app.ts';
import { mountEditor } from './editor/mount-editor.ts';
import { mountLab } from './lab/mount-lab.ts';
import { mountLiveLevel } from './live-level.ts';
import { mountPlan } from './plan/mount-plan.ts';
import { toastError } from './toasts.ts';

async function start(): Promise<void> {
  const app = await createApp();
  mountPlan(app);
  mountCompare(app);
  await mountLiveLevel(app);
  await mountEditor(app);
  await mountLab(app);
  // For the browser's console, and for tests.
  Object.assign(window, { twinray: app });
}

start().catch(toastError);
