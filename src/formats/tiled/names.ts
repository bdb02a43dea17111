// The role that the name or class of a layer, tile or object gives it. docs/importing.md has these rules.

/** The words for each role. */
const WORDS = {
  wall: /^walls?$/,
  ceiling: /^ceilings?$/,
  door: /^doors?$/,
  pane: /^panes?$/,
  sprite: /^(sprites?|props|items?|pickups?)$/,
  floor: /^floors?$/,
  light: /^lights?$/,
  start: /^(start|player|hero)$/,
};
export type TiledRole = keyof typeof WORDS;

/** These mark walls too, but say nothing of how they look. */
const COLLISION = /^(colli[ds]\w*|solids?|obstacles?|block(ed|ing|ers?))$/;
const NEGATION = /^(no[nt]?|shadows?)$/;
/** A name such as `Above Player` gives the order of drawing. */
const ORDER = /^(above|over|below|under|beneath|behind|front)$/;

/** The words before the first comma or "and", in lower case. */
const wordsOf = (label: string): string[] =>
  label
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=^no[nt]?)(?=colli|solid|block)|[\d_]/g, ' ')
    .toLowerCase()
    .split(/,|\band\b/)[0]
    .match(/\p{L}+/gu) ?? [];

const roleOfWord = (word: string): TiledRole | undefined =>
  COLLISION.test(word) ? 'wall' : (Object.keys(WORDS) as TiledRole[]).find((role) => WORDS[role].test(word));

/** Whether a name has a word for walls, and means none: `NoCollision`, `Non-solid`, `Wall shadows`. */
export function namesPassable(label = ''): boolean {
  const words = wordsOf(label);
  return words.some((word) => NEGATION.test(word)) && words.some((word) => roleOfWord(word) === 'wall');
}

/** Whether a name marks what is solid, rather than how walls look. */
export const namesCollision = (label = ''): boolean =>
  wordsOf(label).some((word) => COLLISION.test(word)) && !namesPassable(label);

/** Whether a name says nothing but "the start", as `player` does and `hero statue` does not. */
export const namesStart = (label = ''): boolean =>
  /^(player|hero|(player)?(start|spawn)(point)?)$/.test(wordsOf(label).join(''));

/** Whether a layer is named for the places where the player, and perhaps others, appear. */
export const namesSpawns = (label = ''): boolean => /^spawn(s|points)$/.test(wordsOf(label).join(''));

/** The last word that is a role decides, as in `Wall lights`. After another, `light` only means pale. */
export function roleOf(label = ''): TiledRole | undefined {
  if (namesStart(label)) return 'start';
  if (namesCollision(label)) return 'wall';
  const words = wordsOf(label);
  const isOrder = words.some((word) => ORDER.test(word));
  const roles = words.flatMap((word, index) => {
    const role = word === 'light' && index > 0 && roleOfWord(words[index - 1]) ? undefined : roleOfWord(word);
    return !role || (role === 'wall' && namesPassable(label)) || (role === 'start' && isOrder) ? [] : role;
  });
  return roles.findLast((role) => role !== 'start') ?? roles.at(0);
}
