// Sound and the mouse, against stand-ins that behave as Safari does.

import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { watchMouse } from '../../src/game/runtime/mouse.ts';
import { createSpeakers } from '../../src/game/runtime/speakers.ts';

let life;
beforeEach(() => {
  life = new AbortController();
  vi.useFakeTimers();
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('document', new EventTarget());
});
afterEach(() => {
  life.abort();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});
const send = (target, type, fields) => target.dispatchEvent(Object.assign(new Event(type), fields));

describe('sound on iOS', () => {
  /** A context runs only once it has been resumed inside a gesture, and not during a call. */
  function openPhone(loops = []) {
    const phone = { inGesture: false, inCall: false, contexts: [], started: [] };
    const node = () => ({ connect: (next) => next, gain: {}, pan: {} });
    class Context extends EventTarget {
      state = 'suspended';
      unlocked = false;
      index = phone.contexts.push(this);
      createGain = node;
      createStereoPanner = node;
      async become(state) {
        await null;
        if (this.state !== (this.state = state)) send(this, 'statechange');
      }
      resume() {
        this.unlocked ||= phone.inGesture;
        return this.unlocked && !phone.inCall ? this.become('running') : new Promise(() => {});
      }
      suspend = () => this.become('suspended');
      close = () => this.become('closed');
    }
    vi.stubGlobal('AudioContext', Context);
    vi.stubGlobal('navigator', { userActivation: { hasBeenActive: false } });
    vi.stubGlobal(
      'AudioBuffer',
      class {
        getChannelData = () => new Float32Array(1);
      },
    );
    vi.stubGlobal('AudioBufferSourceNode', function (_, { loop }) {
      return { ...node(), start: () => phone.started.push(loop ? 'loop' : 'sound') };
    });
    const speakers = createSpeakers(expect.fail, life.signal);
    const sounds = { beep: { sampleRate: 8000, samples: new Float32Array(1) } };
    let hear;
    speakers.listenTo({ rules: { sounds }, progress: { loops }, world: { on: (_, hook) => (hear = hook) } });
    const wait = (milliseconds = 16) => vi.advanceTimersByTimeAsync(milliseconds);
    return Object.assign(phone, {
      speakers,
      wait,
      state: () => phone.contexts.map(({ state }) => state).join(),
      beep: () => (hear('beep'), wait()),
      tap() {
        // Only the last of these counts as a gesture.
        send(window, 'pointerup');
        phone.inGesture = navigator.userActivation.hasBeenActive = true;
        send(window, 'touchend');
        phone.inGesture = false;
        return wait();
      },
      async takeCall() {
        phone.inCall = true;
        await phone.contexts[0].become('interrupted');
      },
    });
  }

  test('the first sound after the first tap plays', async () => {
    const phone = openPhone();
    await phone.tap();
    await phone.beep();
    expect([phone.state(), phone.started]).toEqual(['running', ['sound']]);
  });

  test('a tap on a paused title screen is enough for the music that follows', async () => {
    const phone = openPhone([{ name: 'beep', isMusic: true, to: 1 }]);
    phone.speakers.update(true);
    await phone.tap();
    expect(phone.state()).toBe('suspended');
    phone.speakers.update(false);
    await phone.wait();
    expect([phone.state(), phone.started]).toEqual(['running', ['loop']]);
  });

  test.each([
    ['the page shows again', () => send(document, 'visibilitychange')],
    ['the system hands the context back', (phone) => phone.contexts[0].become('suspended')],
    ['the player taps', (phone) => phone.tap()],
  ])('after a call, sound returns when %s, without what it missed', async (_, comeBack) => {
    const phone = openPhone();
    await phone.tap();
    await phone.takeCall();
    for (let i = 0; i < 40; i++) await phone.beep();
    await phone.wait(1000);
    phone.inCall = false;
    await comeBack(phone);
    await phone.wait();
    expect([phone.state(), phone.started]).toEqual(['running', []]);
    await phone.beep();
    expect(phone.started).toEqual(['sound']);
  });

  test('a tap leaves a pause silent, and a muted game without a context', async () => {
    const phone = openPhone();
    phone.speakers.volume = 0;
    await phone.tap();
    expect(phone.contexts).toEqual([]);
    phone.speakers.volume = 1;
    await phone.tap();
    phone.speakers.update(true);
    await phone.wait();
    const resume = vi.spyOn(phone.contexts[0], 'resume');
    await phone.tap();
    expect([phone.state(), resume.mock.calls]).toEqual(['suspended', []]);
  });
});

describe('a pointer lock that returns no promise', () => {
  /** `answers` are whether each request is granted. Returns a function that clicks, and tells whether that fired. */
  function mouseWith(...answers) {
    const element = new EventTarget();
    element.requestPointerLock = () =>
      void setTimeout(() => {
        document.pointerLockElement = answers.shift() ? element : null;
        send(document, document.pointerLockElement ? 'pointerlockchange' : 'pointerlockerror');
      });
    const always = () => true;
    const presses = watchMouse(element, { x: 0, y: 0 }, always, always, life.signal);
    return async () => {
      send(element, 'pointerdown', { button: 0, pointerType: 'mouse' });
      send(element, 'mousedown', { button: 0 });
      const fired = presses.held.size > 0;
      send(window, 'mouseup', { button: 0 });
      await vi.advanceTimersByTimeAsync(1);
      return fired;
    };
  }

  test.each([true, false])('granted: %s, the first click asks and the next fires', async (answer) => {
    const click = mouseWith(answer);
    expect([await click(), await click()]).toEqual([false, true]);
  });

  test('refused just after Esc, it is asked for again before a click fires', async () => {
    const click = mouseWith(true, false, true);
    await click();
    document.pointerLockElement = null;
    expect([await click(), await click(), await click()]).toEqual([false, false, true]);
  });
});
