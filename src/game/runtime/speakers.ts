// Plays a world's sounds from where they happen.

import { builtInSound, BUILT_IN_SOUNDS } from '../../assets/sounds/built-in.ts';
import type { State } from '../state.ts';
import type { Place, Sound, World } from '../types.ts';
import { headingOf, sin } from '../../level/angles.ts';
import { lengthOf } from '../../level/scalar.ts';
import type { Notify } from './game.ts';

export interface Speakers {
  volume: number;
  listenTo(state: State): void;
  /** Keeps the sounds that are playing in their places, as the player and their sources move. */
  update(): void;
}

/** In cells: a sound is at half strength at the first distance, and gone at the second. */
const HALF_DISTANCE = 5;
const EARSHOT = 30;
const THROUGH_WALLS = 0.45;
const MAX_VOICES = 24;

/** How loud a sound at a place is for the player, from 0 to 1, and how far to the right, from -1 to 1. */
export function hearing(world: World, at: Place): { gain: number; pan: number } {
  const { player } = world;
  const [east, south] = [at.x - player.x, at.y - player.y];
  const distance = lengthOf(east, south);
  // A door or a wall must not muffle its own sound, so the line stops short of it.
  const short = 1 - Math.min(1, 0.75 / distance);
  const open = world.canSee(player, { x: player.x + east * short, y: player.y + south * short });
  const gain =
    (Math.max(0, 1 - distance / EARSHOT) / (1 + distance / HALF_DISTANCE)) * (open ? 1 : THROUGH_WALLS);
  return { gain, pan: sin(headingOf(east, south) - player.angle) * Math.min(distance, 1) * 0.85 };
}

export function createSpeakers(notify: Notify, signal: AbortSignal): Speakers {
  const buffers = new Map<Sound | undefined, Promise<AudioBuffer | void>>();
  const voices = new Set<{ at?: Place; gain: GainNode; panner: StereoPannerNode }>();
  const missed = new Set<string>();
  let context: AudioContext | undefined;
  let heard: State;

  async function decode(sound: Sound): Promise<AudioBuffer> {
    if (typeof sound !== 'string') {
      const buffer = new AudioBuffer({ length: sound.samples.length, sampleRate: sound.sampleRate });
      buffer.getChannelData(0).set(sound.samples);
      return buffer;
    }
    const response = await fetch(sound, { signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new OfflineAudioContext(1, 1, 48_000).decodeAudioData(await response.arrayBuffer());
  }

  function miss(name: string, cause: string): void {
    if (!missed.has(name) && !signal.aborted) notify(`The sound "${name}" cannot play: ${cause}`, 'warning');
    missed.add(name);
  }

  function load(name: string): Promise<AudioBuffer | void> | undefined {
    const { sounds = {} } = heard.rules;
    const sound = Object.hasOwn(sounds, name) ? sounds[name] : builtInSound(name);
    if (!sound) miss(name, `it is neither in "sounds" nor one of ${BUILT_IN_SOUNDS.join(', ')}`);
    else if (!buffers.has(sound))
      buffers.set(
        sound,
        decode(sound).catch(({ message }: Error) => miss(name, message)),
      );
    return buffers.get(sound);
  }

  async function start(name: string, at?: Place): Promise<void> {
    // Browsers keep a page silent until it has been clicked, and would play what had piled up all at once.
    if (speakers.volume === 0 || navigator.userActivation?.hasBeenActive === false) return;
    const buffer = await load(name);
    if (!buffer || signal.aborted || voices.size >= MAX_VOICES) return;
    context ??= new AudioContext();
    const source = new AudioBufferSourceNode(context, { buffer });
    const voice = { at, gain: context.createGain(), panner: context.createStereoPanner() };
    source.connect(voice.gain).connect(voice.panner).connect(context.destination);
    source.onended = () => {
      voices.delete(voice);
      voice.panner.disconnect();
    };
    voices.add(voice);
    speakers.update();
    source.start();
  }

  // Safari starts sound only from within a gesture.
  const wake = (): void => void (context?.state === 'suspended' && context.resume().catch(() => {}));
  for (const type of ['keydown', 'pointerup']) window.addEventListener(type, wake, { signal, capture: true });
  signal.addEventListener('abort', () => void context?.close());

  const speakers: Speakers = {
    volume: 1,
    listenTo(state) {
      heard = state;
      buffers.clear();
      for (const name of Object.keys(state.rules.sounds ?? {})) void load(name);
      state.world.on('sound', (name, at) => void start(name, at));
    },
    update() {
      for (const voice of voices) {
        const { gain, pan } = voice.at ? hearing(heard.world, voice.at) : { gain: 1, pan: 0 };
        voice.gain.gain.value = gain * speakers.volume;
        voice.panner.pan.value = pan;
      }
    },
  };
  return speakers;
}
