// Plays the sample game through `step` alone, about as a person would: it looks ten times a second, turns at a
// limited speed, is slow to react and aims roughly.

import { doorAt, floorAt, headingOf } from '../../src/index.ts';
import { signedAngle } from '../../src/level/angles.ts';
import { createRandom } from '../../src/validation/random.ts';
import { BEAT, inputOf } from './recording.ts';

const TURN_PER_BEAT = 24;
const GEMS_AND_SUPPLIES = ['gem', 'ammo', 'shells', 'health', 'moonstone'];

/** Each step is a point to walk to, or something to do there. */
// prettier-ignore
export const ROUTES = {
  /** The front gate, and every room. */
  thorough: [
    [20.8, 40], [28.5, 38.5], [20.5, 36.5], [13, 33.5], [10.5, 26.5], [3.5, 27.5], [3.5, 30.5], [8.5, 29.5], [3.5, 26.5], [9.5, 20.5],
    [3.5, 14.5], [5.5, 13.5], 'push', [4.5, 8.5], [15.1, 23.1], [20.5, 25.5], [30.5, 31.5], [38.5, 33.5], [35.5, 24.5],
    [30.5, 19.5], [35.5, 15.5], [35.5, 6.8], [38.5, 8.5], [26.5, 22.6], [20.5, 20.5], [24.5, 16.5], [20.5, 12.5], 'ride', [20.5, 9.5],
    'captain', [26.5, 2.5],
  ],
  /** The culvert, and no detours. */
  direct: [
    [6.5, 37.5], [6.5, 33.5], [3.5, 26.5], [9.5, 20.5], [15.1, 23.1], [30.5, 31.5], [35.5, 6.8], [26.5, 22.6], [20.5, 12.5], 'ride',
    [20.5, 9.5], 'captain', [26.5, 2.5],
  ],
};

/** Returns the beats that it played. `reaction` is in beats and `wobble` in degrees. */
export function playBot(world, route, { seed = 1, reaction = 5, wobble = 3, fights = true } = {}) {
  const { player, level } = world;
  const random = createRandom(seed);
  const beats = [];
  const distanceTo = ({ x, y }) => Math.hypot(x - player.x, y - player.y);
  const nearest = (test) => world.actors.filter(test).sort((a, b) => distanceTo(a) - distanceTo(b))[0];
  const turnTo = ({ x, y }) => signedAngle(headingOf(x - player.x, y - player.y) - player.angle);
  const isOver = () => world.status !== 'playing' || world.time > 900;
  let alarm = 0;

  function act(turn, buttons = '') {
    const angle =
      Math.round(player.angle + Math.max(-TURN_PER_BEAT, Math.min(turn, TURN_PER_BEAT)) + 360) % 360;
    // Use counts only as it goes down.
    const beat = `${angle}${world.input.use ? buttons.replace('u', '') : buttons}`;
    beats.push(beat);
    for (let tick = 0; tick < BEAT; tick++) world.step(inputOf(beat));
  }

  function fight() {
    const foe = nearest(
      (actor) =>
        actor.health > 0 &&
        distanceTo(actor) < 8 &&
        world.canSee(player, actor) &&
        (actor.data.mode !== 'patrol' || (distanceTo(actor) < 4 && Math.abs(turnTo(actor)) < 35)),
    );
    alarm = foe ? alarm + 1 : 0;
    if (!fights || alarm <= reaction) return false;
    const turn = turnTo(foe);
    const aimed = Math.abs(turn) < TURN_PER_BEAT;
    // It flashes its torch at a guard who is close, and puts it out again.
    const flashes =
      aimed && foe.data.mode === 'aim' && distanceTo(foe) < 4 && !(foe.data.waryUntil > world.time);
    if ((flashes || player.light) && !world.input.torch) act(turn, 't');
    else if (foe.data.mode === 'patrol' || world.count('ammo') === 0) {
      if (distanceTo(foe) > 1.6) walk(foe);
      else act(turn, aimed ? 'u' : '');
    } else act(turn + random.between(-wobble, wobble), aimed ? 'f' : '');
    return true;
  }

  function walk(goal) {
    const [[x, y] = [goal.x, goal.y]] = world.findPath(player, goal) ?? [];
    const turn = turnTo({ x, y });
    const shut = [doorAt(level, x, y), doorAt(level, player.x, player.y)].some((open) => open < 0.5);
    const blocked = nearest(
      (actor) => actor.solid && distanceTo(actor) < 0.55 && Math.abs(turnTo(actor)) < 70,
    );
    act(turn, Math.abs(turn) > 40 ? '' : `w${shut ? 'u' : ''}${blocked ? 'd' : ''}`);
  }

  function wants(actor) {
    if (!GEMS_AND_SUPPLIES.includes(actor.kind) || (actor.kind === 'health' && player.health > 75))
      return false;
    if (actor.kind === 'moonstone') return true;
    return (
      distanceTo(actor) < 4.5 &&
      Math.abs(actor.z - player.z) < 0.3 &&
      world.findPath(player, actor)?.length < 7
    );
  }

  function until(done, step) {
    while (!done() && !isOver()) if (!fight()) step();
  }
  const forage = (goal) => walk(nearest(wants) ?? goal);

  const deeds = {
    push() {
      until(
        () => world.data.found > 0,
        () => act(turnTo({ x: 5.5, y: 12.5 }), Math.abs(turnTo({ x: 5.5, y: 12.5 })) < 9 ? 'u' : ''),
      );
      const end = world.time + 3;
      until(
        () => world.time > end,
        () => act(0),
      );
    },
    ride: () =>
      until(
        () => player.z >= 4,
        () => {
          const lift = { x: 20.5, y: 11.5 };
          if (player.z === 0 && floorAt(level, lift.x, lift.y) === 4) act(turnTo(lift), 'u');
          else if (distanceTo(lift) > 0.25) walk(lift);
          else act(signedAngle(270 - player.angle));
        },
      ),
    captain: () =>
      until(
        () => world.count('moonstone') > 0,
        () => forage(nearest(({ kind }) => kind === 'captain')),
      ),
  };

  for (const step of route) {
    if (typeof step === 'string') deeds[step]();
    else {
      const goal = { x: step[0], y: step[1] };
      until(
        () => distanceTo(goal) < 0.3 && !nearest(wants),
        () => forage(goal),
      );
    }
  }
  return beats;
}
