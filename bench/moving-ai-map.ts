import { createRandom } from '../src/validation/random.ts';

/** The text of a square Moving AI grid in which one cell in twelve is a wall. */
export function movingAiMap(side: number): string {
  const random = createRandom(side);
  const row = () => Array.from({ length: side }, () => (random.chance(1 / 12) ? '@' : '.')).join('');
  return `type octile\nheight ${side}\nwidth ${side}\nmap\n${Array.from({ length: side }, row).join('\n')}\n`;
}
