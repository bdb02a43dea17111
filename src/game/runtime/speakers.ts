// Plays a world's sounds from where they happen.

import { BUILT_IN_SOUNDS, builtInSound } from '../../assets/sounds/built-in.ts';
import { hearing } from '../hearing.ts';
import { volumeOf } from '../loops.ts';
import type { State } from '../state.ts';
import type { Place, Sound } from '../types.ts';
import { createAudioOutput } from './audio-output.ts';
import type { Notify } from './game.ts';

export interface Speakers {
  volume: number;
  listenTo(state: State): void;
  /** Updates each sound's gain and pan, and starts and stops voices to match the world's loops. */
  update(isPaused: boolean): void;
}

interface Voice {
  at?: Place;
  volume: number;
  /** They come once the sound has loaded. */
  nodes?: { source: AudioBufferSourceNode; gain: GainNode; panner: StereoPannerNode };
}

const MAX_VOICES = 24;

export function createSpeakers(notify: Notify, signal: AbortSignal): Speakers {
  const buffers = new Map<Sound | undefined, Promise<AudioBuffer | void>>();
  const voices = new Set<Voice>();
  const loops = new Map<string, Voice>();
  let paused = false;
  const missed = new Set<string>();
  const output = createAudioOutput(() => speakers.volume > 0, signal);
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

  // Browsers keep a page silent until it has been clicked.
  const isAudible = (): boolean => speakers.volume > 0 && navigator.userActivation?.hasBeenActive !== false;

  async function start(name: string, voice: Voice, loop: boolean): Promise<void> {
    voices.add(voice);
    const buffer = await load(name);
    // A loop waits for the output. Other sounds would pile up meanwhile, and then play all at once.
    const isDue = buffer && !signal.aborted && (loop || paused || (await output.whenRunning()));
    if (!isDue || signal.aborted || !voices.has(voice)) return void voices.delete(voice);
    const context = output.open();
    const source = new AudioBufferSourceNode(context, { buffer, loop });
    const { gain, panner } = (voice.nodes = {
      source,
      gain: context.createGain(),
      panner: context.createStereoPanner(),
    });
    source.connect(gain).connect(panner).connect(context.destination);
    source.onended = () => {
      voices.delete(voice);
      panner.disconnect();
    };
    place(voice);
    source.start();
  }

  function place({ at, volume, nodes }: Voice): void {
    if (!nodes) return;
    const { gain, pan } = at ? hearing(heard.world, at) : { gain: 1, pan: 0 };
    nodes.gain.gain.value = gain * volume * speakers.volume;
    nodes.panner.pan.value = pan;
  }

  /** Music is keyed by its name alone, so that it plays on through a change of level or a restore. */
  function followLoops(): void {
    const wanted = new Set<string>();
    for (const loop of heard.progress.loops) {
      const key = `${loop.isMusic ? '' : loop.id}:${loop.name}`;
      if (!loops.has(key) && (paused || !isAudible())) continue;
      const voice = loops.get(key) ?? { volume: 0 };
      if (!loops.has(key)) void start(loop.name, voice, true);
      loops.set(key, Object.assign(voice, { at: loop.at, volume: volumeOf(loop, heard.world.time) }));
      wanted.add(key);
    }
    for (const key of loops.keys()) if (!wanted.has(key)) endLoop(key);
  }

  function endLoop(key: string): void {
    const voice = loops.get(key) as Voice;
    voice.nodes?.source.stop();
    voices.delete(voice);
    loops.delete(key);
  }

  const speakers: Speakers = {
    volume: 1,
    listenTo(state) {
      heard = state;
      buffers.clear();
      for (const key of loops.keys()) endLoop(key);
      for (const name of Object.keys(state.rules.sounds ?? {})) void load(name);
      state.world.on('sound', (name, at) => {
        if (isAudible() && voices.size - loops.size < MAX_VOICES) void start(name, { at, volume: 1 }, false);
      });
    },
    update(isPaused) {
      if (isPaused !== paused) output.setPaused((paused = isPaused));
      followLoops();
      for (const voice of voices) place(voice);
    },
  };
  return speakers;
}
