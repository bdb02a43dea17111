import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The folders of src/, in the order that data flows. Each may import only from those before it. */
const LAYERS = 'level core assets visibility formats render validation game export app cli'.split(' ');

/** These show that the public API is enough: of the engine, they import only it and the scalar helpers. */
const API_USERS = ['src/app/editor/**/*.ts', 'src/app/sample-game/**/*.ts'];

function forbidImports(files, regex, message) {
  return { files, rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] } };
}

const oneWayImports = LAYERS.map((layer, index) => {
  const later = [...LAYERS.slice(index + 1).map((folder) => `${folder}/`), 'api.ts', 'node.ts'];
  if (layer !== 'app') later.push('index.ts');
  return forbidImports(
    [`src/${layer}/**/*.ts`],
    `^(\\.\\./)+(${later.join('|')})`,
    `Imports go one way: ${LAYERS.join(' ← ')}.`,
  );
});

export default defineConfig(
  globalIgnores(['dist', 'site', '.cache', 'tests/fixtures']),
  js.configs.recommended,
  ts.configs.recommended,
  { files: ['examples/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  oneWayImports,
  forbidImports(
    API_USERS,
    `^(\\.\\./)+(${LAYERS.filter((layer) => layer !== 'export').join('|')})/(?!scalar\\.ts)`,
    'Import the engine from src/index.ts.',
  ),
);
