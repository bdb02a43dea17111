// Offers the whole script of an exported level as a string, to the command and the editor alike.

import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';
import { libraryConfig } from './library-config.ts';

const ID = 'virtual:player-script';

async function buildPlayer(): Promise<Rolldown.OutputChunk> {
  const entry = fileURLToPath(new URL('../src/export/player.ts', import.meta.url));
  const rolldownOptions = { output: { codeSplitting: false, minify: true } };
  const built = await build(libraryConfig({ entry, formats: ['es'] }, { write: false, rolldownOptions }));
  return (built as Rolldown.RolldownOutput[])[0].output[0];
}

/** Builds that run side by side share one. */
let player: Promise<Rolldown.OutputChunk> | undefined;

export function playerScript(): Plugin {
  return {
    name: 'player-script',
    resolveId: { filter: { id: new RegExp(`^${ID}$`) }, handler: () => `\0${ID}` },
    load: {
      filter: { id: new RegExp(`${ID}$`) },
      handler: async () => `export default ${JSON.stringify((await (player ??= buildPlayer())).code)};`,
    },
    // Under the dev server, an export holds the engine as it is now.
    hotUpdate() {
      player = undefined;
      const { moduleGraph } = this.environment;
      const module = moduleGraph.getModuleById(`\0${ID}`);
      if (module) moduleGraph.invalidateModule(module);
    },
  };
}
