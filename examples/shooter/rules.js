import { guard, pickup, projectile } from 'twinray';

const MAGAZINE = 6;
const PISTOL = { name: 'pistol', ammo: 'loaded', damage: 15 };
const LAUNCHER = {
  name: 'launcher',
  ammo: 'rockets',
  projectile: 'rocket',
  delay: 0.9,
  texture: 'launcher',
  fireTexture: 'launcher-fire',
  sound: 'launch',
};

const kinds = {
  gunner: guard({ projectile: 'fireball', drops: 'ammo' }),
  rocket: projectile({
    speed: 9,
    size: 0.3,
    damage: 25,
    splash: { radius: 2, damage: 45 },
    light: { color: '#ffb060', radius: 4.5, intensity: 2 },
  }),
  launcher: pickup('rockets', { amount: 8, texture: 'launcher', size: 0.45 }),
};

const actions = {
  reload: { keyboard: ['KeyR'], gamepad: ['Y'] },
  swap: { keyboard: ['KeyF'], mouse: ['WheelUp', 'WheelDown'], gamepad: ['LB'] },
};

function reload(world) {
  const rounds = Math.min(MAGAZINE - world.count('loaded'), world.count('ammo'));
  world.give('ammo', -rounds);
  world.give('loaded', rounds);
  world.sound(rounds > 0 ? 'locked' : 'empty');
}

function setup(world) {
  // The second level starts with whatever the player leaves the first with.
  if (world.levelIndex === 0) {
    world.arm(PISTOL);
    world.give('loaded', MAGAZINE);
    world.give('ammo', 24);
    world.data.felled = 0;
    world.say('Press {use} at a door, and {reload} when the pistol is empty', 5);
  }
  world.music('march', { volume: 0.5 });

  world.on('action', (name) => (name === 'reload' ? reload(world) : world.switchWeapon()));
  world.on('give', (item, amount) => {
    if (item !== 'rockets' || amount < 0) return;
    world.arm(LAUNCHER);
    world.say('A rocket launcher. Keep your distance, and swap weapons with {swap}', 5);
  });
  world.on('hurt', (victim) => {
    if (victim !== world.player && victim.health === 0) world.data.felled++;
  });
  world.on('update', () => {
    const left = world.actors.filter(({ health }) => health > 0).length;
    world.hud.felled = world.data.felled;
    world.hud.goal =
      world.levelIndex === 0 ? 'Find the way out of the cellar' : `Clear the yard: ${left} left`;
    if (world.levelIndex === 1 && left === 0) world.win(`The keep is yours\n${world.data.felled} felled`);
  });
}

export const rules = { setup, kinds, actions };
