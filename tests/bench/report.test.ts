import { expect, test } from 'vitest';
import { withSection } from '../../bench/publish.ts';
import { NINE, reportOf } from '../../bench/report.ts';

const resultsOf = (scenes, software = true) => ({
  gl: 'a driver',
  software,
  size: { width: 16, height: 9 },
  frames: 2,
  timings: scenes.flatMap((scene) => [
    { scene, contender: 'gpu', frame: 1 },
    { scene, contender: 'play', frame: 0.5 },
    { scene, contender: 'three.js', frame: { rooms: 512, lights: 1000 }[scene] ?? 1 },
  ]),
});
const meansIn = (report) => [...report.matchAll(/geometric mean.*?([\d.]+)x/g)].map(([, mean]) => +mean);

test('the mean is geometric, and of the nine scenes alone', () => {
  expect(meansIn(reportOf(resultsOf([...NINE, 'lights'])))).toEqual([2, 4]);
});

test('a run that leaves out a scene has no mean', () => {
  expect(meansIn(reportOf(resultsOf(NINE.slice(1))))).toEqual([]);
});

test('play is held against three.js only on software GL', () => {
  const report = reportOf(resultsOf(NINE, false));
  expect(report).toContain('A real GPU');
  expect(meansIn(report)).toEqual([2]);
});

test('writing a section leaves the rest of the page alone', () => {
  const page = 'a <!-- one -->old<!-- end --> b <!-- two -->old<!-- end --> c';
  expect(withSection(page, 'one', '$&')).toBe(page.replace('old', () => '\n\n$&\n\n'));
  expect(() => withSection(page, 'three', '')).toThrow('no section "three"');
});
