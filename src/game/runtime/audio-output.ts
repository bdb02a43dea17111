// Keeps an audio context running, except in a pause. Safari starts one only from within a gesture, and leaves it
// `interrupted` after a call, an alarm or a visit to another app.

/** Browsers differ in which of these count as a gesture. */
const GESTURES = ['keydown', 'mousedown', 'pointerup', 'touchend'];
/** A sound that cannot start within this many milliseconds no longer fits what is on screen. */
const MAX_DELAY = 300;

export interface AudioOutput {
  /** The context, which is made at the first call or gesture. */
  open(): AudioContext;
  /** Resolves to whether it runs, or has started to soon enough for a sound of this moment. */
  whenRunning(): Promise<boolean>;
  setPaused(paused: boolean): void;
}

/** A gesture makes no context unless `isWanted`. It is closed when `signal` aborts. */
export function createAudioOutput(isWanted: () => boolean, signal: AbortSignal): AudioOutput {
  let context: AudioContext | undefined;
  let paused = false;
  let hasRun = false;

  const isRunning = (): boolean => context?.state === 'running';
  /** Where it is refused, the next gesture tries again. */
  const resume = (): Promise<void> | undefined => context?.resume().catch(() => {});

  function settle(): void {
    hasRun ||= isRunning();
    if (paused && isRunning()) void context?.suspend();
    if (!paused && !isRunning()) void resume();
  }

  function open(): AudioContext {
    if (context) return context;
    context = new AudioContext();
    context.addEventListener('statechange', settle, { signal });
    return context;
  }

  function onGesture(): void {
    if (isWanted()) open();
    // Also in a pause, if it has never run: the tap on "Start" may be the only gesture before the music.
    if (!isRunning() && !(paused && hasRun)) void resume();
  }

  for (const type of GESTURES) window.addEventListener(type, onGesture, { signal, capture: true });
  document.addEventListener('visibilitychange', settle, { signal });
  signal.addEventListener('abort', () => void context?.close());

  return {
    open,
    async whenRunning() {
      open();
      // Outside a gesture, Safari leaves the promise pending.
      if (!isRunning()) await Promise.race([resume(), new Promise((late) => setTimeout(late, MAX_DELAY))]);
      return isRunning();
    },
    setPaused(next) {
      paused = next;
      settle();
    },
  };
}
