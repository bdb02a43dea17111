import { expect, test } from 'vitest';
import { KEY_SCHEMES } from '../../src/game/runtime/keys.ts';
import { DEFAULT_SETTINGS, withChanges } from '../../src/game/runtime/settings.ts';

test('changes apply, and undefined is no change', () => {
  expect(withChanges(DEFAULT_SETTINGS, { fov: 90, keys: undefined })).toEqual({
    ...DEFAULT_SETTINGS,
    fov: 90,
  });
});

test.each([
  ['fov', 121],
  ['lookLimit', NaN],
  ['strips', 1.5],
  ['keys', 'vi'],
  ['floorColor', 'red'],
  ['resolution', 0],
  ['fieldOfView', 90],
])('%s: %s is refused by name', (key, value) => {
  expect(() => withChanges(DEFAULT_SETTINGS, { [key]: value })).toThrow(`Bad setting "${key}"`);
});

test.each(Object.keys(KEY_SCHEMES))('the %s scheme binds no key twice, and never Ctrl', (scheme) => {
  const codes = Object.values(KEY_SCHEMES[scheme]).flat();
  expect(new Set(codes).size).toBe(codes.length);
  expect(codes.filter((code) => code.startsWith('Control'))).toEqual([]);
});
