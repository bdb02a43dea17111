// How much the tests do: `quick` in `npm test`, `full` in `.ci/run`, and `long` in `npm run test:long`.

const LENGTHS = ['quick', 'full', 'long'];
const chosen = process.env.TWINRAY_TESTS || 'quick';
if (!LENGTHS.includes(chosen))
  throw new Error(`TWINRAY_TESTS must be one of ${LENGTHS.join(', ')}, not "${chosen}"`);

/** Picks a count, or a list of cases, for the length of this run. */
export const times = (quick, full, long = full) => ({ quick, full, long })[chosen];

/** For `test.runIf(FULL)`: a slow test or an edge case in a browser, whose feature a quick test touches too. */
export const FULL = times(false, true);

/** For a test of the app that runs on each path. A page on the GPU spends seconds compiling shaders. */
export const PATHS = times(['cpu'], ['cpu', 'gpu']);

/** For a test that any level suits. The palace uses every feature, and takes far longer to load and draw. */
export const LEVEL = times('classic', 'palace');

/** Test options that leave room for the long count. */
export const ENDURANCE = { timeout: times(180_000, 180_000, 3_600_000) };
