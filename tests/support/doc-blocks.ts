import { readFileSync } from 'node:fs';

/** The fenced blocks of a Markdown file. `title` is the file name in a fence such as ```json title="hall.json". */
export function blocksIn(file) {
  const fences = readFileSync(file, 'utf8').matchAll(/^ *```(\w*)(?: title="(.*)")?\n([^]*?)^ *```$/gm);
  return [...fences].map(([, language, title, code]) => ({ language, title, code }));
}

export const codeIn = (file, language) =>
  blocksIn(file)
    .filter((block) => block.language === language)
    .map(({ code }) => code);
