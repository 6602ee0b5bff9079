import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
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

const fixture = (name: string) => readFileSync(join(__dirname, '../fixtures/state', name), 'utf8');

test('a stored copy is listed with its name and generation', () => {
  writeFileSync(join(folder, NAME), fixture('resume-v1-listed.txt'));
  const store = new ResumeStore(folder);
  expect(store.list()).toMatchObject([{ name: 'Glider', generation: 1n, hasEdits: true }]);
  expect(store.latest()).toMatchObject({ wasSetAside: true, scene: { cells: { population: 5n } } });
});

describe('a damaged header', () => {
  function open(damage: object) {
    const [header, ...body] = fixture('resume-v1-file.txt').split('\n');
    const damaged = JSON.stringify({ ...JSON.parse(header), ...damage });
    writeFileSync(join(folder, NAME), [damaged, ...body].join('\n'));
    return new ResumeStore(folder).latest();
  }

  it('loses only the fields that are damaged', () => {
    const good = { name: 'a', cursor: ['1', '2'], centre: ['3', '4'], zoom: 0 };
    const bookmarks = [null, { ...good, zoom: 0.5 }, { ...good, name: 1 }, good];
    expect(
      open({ file: 1, afterword: 'x', isSaved: 'yes', generation: 'x', bookmarks }),
    ).toMatchObject({
      file: undefined,
      isSaved: undefined,
      bookmarks: [{ name: 'a', cursor: { x: 1n, y: 2n } }],
      scene: { generation: 1n },
    });
  });

  it.each([{ cursor: ['1'] }, { centre: ['x', '1'] }, { zoom: 1.5 }])(
    'is refused with %j',
    (damage) => {
      expect(() => open(damage)).toThrow('not a resume file');
    },
  );
});

describe('old copies', () => {
  /** No system gives out this process id, so its copies belong to no running dashboard. */
  const ENDED = 2 ** 30;
  const state = {
    scene: freshScene({ edges: null }),
    cursor: ORIGIN,
    view: { centre: ORIGIN, zoom: 0 },
  };
  const left = (word: string) => readdirSync(folder).filter((name) => name.includes(word));
  let seconds = 0;
  function launch(label: string, isSaved: boolean, bytes?: number) {
    const name = `resume-${ENDED}-${label}.txt`;
    runToCompletion(new ResumeStore(folder, name).save({ ...state, isSaved }));
    if (bytes) truncateSync(join(folder, name), bytes);
    utimesSync(join(folder, name), ++seconds, seconds);
  }

  it('with edits outlast any number without', () => {
    for (let n = 0; n < 12; n++) launch(`drawn${n}`, false);
    for (let n = 0; n < 25; n++) launch(`watched${n}`, true);
    expect([left('drawn').length, left('watched').length]).toEqual([12, 10]);
  });

  it('with edits have the first claim on the space', () => {
    for (let n = 0; n < 3; n++) launch(`drawn${n}`, false, 60e6);
    for (let n = 0; n < 4; n++) launch(`watched${n}`, true, 60e6);
    expect([left('drawn').length, left('watched').length]).toEqual([3, 2]);
  });

  it('with edits expire after a hundred more', () => {
    launch('first', false);
    for (let n = 0; n < 100; n++) launch(`drawn${n}`, false);
    expect([left('drawn').length, left('first').length]).toEqual([100, 0]);
  });
});
