/** How often to repeat something: a few times in `npm test`, and in full in `npm run test:long`. */
export const times = (short, long) => (process.env.TWINRAY_LONG ? long : short);

/** Test options that leave room for the full count. */
export const ENDURANCE = { timeout: times(180_000, 3_600_000) };
