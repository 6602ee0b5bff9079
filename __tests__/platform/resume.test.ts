import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ORIGIN } from '../../src/core/geometry';
import { NEVER, runToCompletion } from '../../src/core/work';
import { createUniverse } from '../../src/engines/registry';
import { readPattern } from '../../src/formats/read';
import { ResumeStore } from '../../src/platform/resume';
import { freshScene, sceneOf } from '../../src/rules/setup';

const NAME = 'resume-1-a.txt';
let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'lifeboard-'))));
afterEach(() => rmSync(folder, { recursive: true }));

test.each([undefined, null])('a copy cut at any byte gives way to the one before (%p)', (edges) => {
  const scene = freshScene({ edges, random: true, seed: 1, size: { width: 6, height: 6 } });
  const store = new ResumeStore(folder, NAME);
  const view = { centre: ORIGIN, zoom: 0 };
  for (const generation of [1n, 2n])
    runToCompletion(store.save({ scene: { ...scene, generation }, cursor: ORIGIN, view }));
  expect(new ResumeStore(folder, NAME).latestOwn().scene.generation).toBe(2n);
  const whole = readFileSync(join(folder, NAME));
  for (let length = 0; length < whole.length; length++) {
    writeFileSync(join(folder, NAME), whole.subarray(0, length));
    const { scene, passedOver } = store.latest();
    expect([scene.generation, passedOver]).toEqual([1n, expect.stringContaining('cut short')]);
  }
});

test.each(['board', 'plane', 'bookmarks'])('resume-v1-%s is refused if its end is cut', (kind) => {
  const whole = readFileSync(join(__dirname, `../fixtures/state/resume-v1-${kind}.txt`));
  for (let lost = 1; lost < 19; lost++) {
    writeFileSync(join(folder, NAME), whole.subarray(0, -lost));
    expect(() => new ResumeStore(folder).latest()).toThrow('cut short');
  }
});

test.each([
  [
    'a full board',
    `x = 5000, y = 4000, rule = LifeHistory:P5000,4000\n${'5000B$'.repeat(4000)}!`,
    0n,
  ],
  ['a long flight', 'x = 3, y = 3, rule = LifeHistory\n.A$2.A$3A!', 2n ** 60n],
])('the envelope of %s is kept, however large', (_, text, generation) => {
  const start = sceneOf(readPattern(Buffer.from(text)));
  const universe = createUniverse(start);
  universe.advanceTo(generation, NEVER);
  const scene = { ...start, ...universe.snapshot() };
  const store = new ResumeStore(folder, NAME);
  runToCompletion(store.save({ scene, cursor: ORIGIN, view: { centre: ORIGIN, zoom: 0 } }));
  const { population, bounds } = store.latest().scene.cells;
  expect([population, bounds]).toEqual([scene.cells.population, scene.cells.bounds]);
  expect(population).toBeGreaterThan(2n ** 24n);
});
