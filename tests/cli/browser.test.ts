import { writeFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { useCommand } from '../support/command.ts';

const { twinray, at } = await useCommand();

test.runIf(process.platform === 'linux')(
  'a browser without a sandbox gets advice on what to install',
  async () => {
    const script = '#!/bin/sh\necho "[FATAL:zygote_host_impl_linux.cc:128] No usable sandbox!" >&2\nexit 1\n';
    await writeFile(at('chrome'), script, { mode: 0o755 });
    const { status, stderr } = await twinray(['verify', '--random', '1'], { TWINRAY_BROWSER: at('chrome') });
    expect(stderr).toMatch(/chrome did not start: it has no sandbox.*Install Google Chrome's \.deb/);
    expect(status).toBe(2);
  },
);
