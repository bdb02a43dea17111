import * as constants from '../../core/constants.ts';

/** The one shader file that is not in shaders/: the numbers that the twins share. */
export function constantsFile(): Record<string, string> {
  const lines = Object.entries(constants).map(([name, value]) => `#define ${name} (${value})\n`);
  return {
    'constants.glsl': `// Made from src/core/constants.ts. The CPU path has the same numbers.\n\n${lines.join('')}`,
  };
}
