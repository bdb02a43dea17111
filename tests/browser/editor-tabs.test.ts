// Tabs share one store of drafts, and none loses a version that it has shown as stored.

import { expect, test } from 'vitest';
import { createRandom } from '../../src/validation/random.ts';
import { textOf, toastsOf, useVisits } from '../support/app-page.ts';
import { untilText } from '../support/compare-page.ts';
import { editNewLevel, frames, secondTab } from '../support/editor-page.ts';
import { ENDURANCE, FULL, times } from '../support/length.ts';

const visit = useVisits();
const agree = ({ page }) => page.on('dialog', (dialog) => dialog.accept());

async function rename(editor, name) {
  await editor.page.bringToFront();
  await editor.type('name', name);
  await frames(editor.page);
  await editor.stored();
}

async function twoTabs(name, before) {
  const first = await editNewLevel(visit, 'cpu', before);
  await rename(first, name);
  const tabs = [first, await secondTab(first)];
  tabs.forEach(agree);
  return tabs;
}

/** The names under Drafts. It leaves the list open. */
async function listIn(editor) {
  await editor.page.bringToFront();
  await editor.press('Drafts');
  await editor.page.waitForSelector('.editor-dialog');
  return editor.page.$$eval('.draft b', (names) => names.map((name) => name.textContent));
}

/** Types into the name, as `type` does, but in a tab that need not be in front. */
const typeAt = ({ page }, text) =>
  page.$eval(
    '#editor [name=name]',
    (input, value) => {
      for (const type of ['input', 'change']) Object.assign(input, { value }).dispatchEvent(new Event(type));
    },
    text,
  );

/** The writes queue behind another transaction, so that no tab can know of another's. */
async function typeAtOnce(editors, names) {
  await editors[0].page.evaluate(`new Promise((locked) => {
    window.unlocked = false;
    indexedDB.open('twinray').onsuccess = ({ target }) => {
      const store = target.result.transaction('drafts', 'readwrite').objectStore('drafts');
      (function spin() { store.get('').onsuccess = () => (locked(), unlocked || spin()); })();
    };
  })`);
  await Promise.all(editors.map((editor, i) => typeAt(editor, names[i])));
  await editors[0].page.evaluate('unlocked = true');
}

test.runIf(FULL)("a tab follows another's edits and deletions", async () => {
  const [first, second] = await twoTabs('Common');
  await rename(second, 'Further');
  expect(await listIn(first)).toEqual(['Further']);
  await first.keys('Escape');
  await untilText(first.page, '.editor-title b', 'Further');

  await second.page.bringToFront();
  await second.press('New', 'Drafts', 'Delete Further');
  await first.page.bringToFront();
  await untilText(first.page, '#draft-status', 'Deleted in another tab');
  expect(first.page.url()).not.toContain('draft=');
  await rename(first, 'Rescued');
  await first.page.reload();
  await untilText(first.page, '.editor-title b', 'Rescued');
});

test.runIf(FULL)('two writes at once keep both versions', async () => {
  const [first, second] = await twoTabs('Common');
  await typeAtOnce([first, second], ['First', 'Second']);
  await frames(second.page);
  await second.stored();
  await first.page.bringToFront();
  await frames(first.page);
  await first.stored();
  expect((await listIn(first)).sort()).toEqual(['First', 'Second']);
  expect((await toastsOf(first.page)) + (await toastsOf(second.page))).toContain('Both versions are kept');
});

test.runIf(FULL)('a row that is out of date deletes nothing', async () => {
  const deaf = () => Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} });
  const [first, second] = await twoTabs('Old', deaf);
  await first.page.bringToFront();
  await first.press('New');
  await listIn(first);
  await typeAt(second, 'Newer');
  await first.page
    .waitForFunction(`new Promise((done) => indexedDB.open('twinray').onsuccess = ({ target }) =>
    target.result.transaction('drafts').objectStore('drafts').getAll().onsuccess = ({ target }) =>
      done(target.result.some(({ name }) => name === 'Newer')))`);
  await first.press('Delete Old');
  await untilText(first.page, '#toasts', 'so it was not deleted');
  await first.keys('Escape');
  expect(await listIn(first)).toEqual(['Newer']);
});

test.runIf(FULL)('a draft that version 0.1.0 stored opens whole', async () => {
  const { page } = await editNewLevel(visit);
  await page.evaluate(`new Promise((done) => {
    const request = indexedDB.open('twinray');
    request.onupgradeneeded = () => request.result.createObjectStore('drafts');
    request.onsuccess = () => {
      const store = request.result.transaction('drafts', 'readwrite').objectStore('drafts');
      const json = { version: 1, name: 'Kept', map: ['#.'], legend: { '#': { wall: 'a.png' }, '.': {} } };
      const level = { version: 1, json, width: 3, height: 1, cells: Uint16Array.of(0, 1, 0) };
      store.put({ id: 'old', name: 'Kept', width: 3, height: 1, changedAt: 5 }, 'summary:old');
      store.put({ level, camera: { x: 1.5, y: 0.5, z: 0.5, angle: 0, look: 0 } }, 'level:old');
      store.put(new Map([['a.png', { width: 1, height: 1, data: Uint8Array.of(9, 0, 0, 255) }]]), 'images:old');
      store.transaction.oncomplete = () => done();
    };
  })`);
  await page.goto(`${page.url()}&draft=old`);
  await untilText(page, '.editor-title', 'KeptDraft stored');
  await page.keyboard.press('KeyB');
  expect(await page.evaluate(`[twinray.level.width, twinray.level.images.get('a.png').data[0]]`)).toEqual([
    3, 9,
  ]);
});

test.runIf(FULL)('a store that runs out of room says so, and takes the draft once it has room', async () => {
  const editor = await editNewLevel(visit);
  const { page } = editor;
  const session = await page.createCDPSession();
  const setQuota = (quotaSize) =>
    session.send('Storage.overrideQuotaForOrigin', { origin: new URL(page.url()).origin, quotaSize });
  await setQuota(1);
  await editor.type('name', 'Cramped');
  await untilText(page, '#draft-status', 'Not stored');
  expect([await listIn(editor), await toastsOf(page)]).toEqual([
    ['Cramped'],
    expect.stringContaining('is full'),
  ]);
  await editor.keys('Escape');
  await setQuota(2 ** 30);
  await rename(editor, 'Roomy');
  expect(await toastsOf(page)).not.toContain('is full');
  await page.reload();
  await untilText(page, '.editor-title b', 'Roomy');
});

// Each edit adds a letter to the name, so a version lives on in every name that begins with its own.
test.each(times([1], [1], [1, 2, 3, 4, 5, 6]))(
  'random edits, deletions and reloads in two tabs lose nothing (seed %i)',
  ENDURANCE,
  async (seed) => {
    const { pick } = createRandom(seed);
    const tabs = await twoTabs('A');
    const shownAsStored = new Set(['A']);
    let letter = 0x4e00;
    const nameIn = ({ page }) => page.$eval('#editor [name=name]', ({ value }) => value);
    const extend = async (tab) => (await nameIn(tab)) + String.fromCharCode(letter++);

    async function inFront(tab) {
      await tab.page.bringToFront();
      await frames(tab.page);
      return tab;
    }

    async function edit(...editors) {
      const names = [];
      for (const tab of editors) names.push(await extend(await inFront(tab)));
      await typeAtOnce(editors, names);
      for (const tab of editors) {
        await (await inFront(tab)).stored();
        shownAsStored.add(await textOf(tab.page, '.editor-title b'));
      }
    }

    const STEPS = {
      edit: (tab) => edit(tab),
      editBoth: () => edit(...tabs),
      async begin(tab) {
        await tab.press('New');
        await edit(tab);
      },
      async open(tab) {
        const names = await listIn(tab);
        if (names.length === 0) return tab.keys('Escape');
        const name = pick(names);
        await tab.page.click(`.draft ::-p-xpath(.//self::*[b="${name}"])`);
        await tab.page.waitForFunction(`document.querySelector('.editor-title b').textContent === '${name}'`);
      },
      async remove(tab) {
        await listIn(tab);
        const labels = await tab.page.$$eval('.editor-dialog li > :last-child:enabled', (all) =>
          all.map((one) => one.ariaLabel),
        );
        if (labels.length > 0) {
          const label = pick(labels);
          await tab.press(label);
          await tab.page.waitForSelector(`[aria-label="${label}"]`, { hidden: true });
          // The user has given up that version, and those that led to it.
          for (const name of shownAsStored)
            if (label.startsWith(`Delete ${name}`)) shownAsStored.delete(name);
        }
        await tab.keys('Escape');
      },
      async reload(tab) {
        await tab.page.reload();
        await tab.page.waitForFunction('window.twinray');
        if (!tab.page.url().includes('draft=')) await tab.keys('KeyB');
      },
    };

    const taken = [];
    for (let step = 0; step < times(2, 24, 200); step++) {
      const [kind, tab] = [pick([...Object.keys(STEPS), 'edit', 'editBoth']), pick(tabs)];
      taken.push(`${kind} ${tabs.indexOf(tab)}`);
      await STEPS[kind](await inFront(tab));
      const witness = pick(tabs);
      const names = await listIn(witness);
      await witness.keys('Escape');
      const lost = [...shownAsStored].filter((version) => !names.some((name) => name.startsWith(version)));
      expect(lost, taken.join(', ')).toEqual([]);
    }
  },
);
