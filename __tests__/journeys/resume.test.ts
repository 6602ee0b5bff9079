import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Journey, scratchFolder } from '../support/journey';

const stateIn = (home: string) => join(home, '.local/state/lifeboard');
const fixture = (name: string) => join(__dirname, '../fixtures/state', name);

describe('--resume', () => {
  it.each([{}, { edges: 'infinite' }, { rule: 'Pasture', edges: 'infinite' }])(
    'brings back the world, cursor and view of %j',
    async (world) => {
      const first = new Journey(world).run('step 50').press(']', 'LLj');
      first.close();
      expect(await new Journey({ home: first.home }).screen()).toContain('lifeboard --resume');
      const second = new Journey({ home: first.home, resume: true });
      expect(second.state).toEqual(first.state);
      expect(second.controller.cursor.at).toEqual(first.controller.cursor.at);
      expect(second.controller.viewport.lens).toEqual(first.controller.viewport.lens);
    },
  );

  it("brings back the file's name, also one given after the last copy", async () => {
    const first = new Journey().press('s').wait(31_000);
    first.run(`savescreen ${first.path('mine.rle')}`).close();
    const second = new Journey({ home: first.home, resume: true });
    expect((await second.rows())[0]).toContain('mine.rle ·');
  });

  it('marks a world as unsaved only if it was, or if its file has gone', () => {
    const first = new Journey().press(' ');
    const [{ home }, path] = [first, first.path('mine.rle')];
    const resumed = () => new Journey({ home, resume: true });
    first.close();
    const second = resumed();
    expect(second.controller.frame.isUnsaved).toBe(true);
    second.run(`savescreen ${path}`).close();
    expect(resumed().controller.frame).toMatchObject({ file: path, isUnsaved: false });
    renameSync(path, first.path('moved.rle'));
    expect(resumed().controller.frame.isUnsaved).toBe(true);
  });

  it.each(['T', 'Z', 'Zs', 'ZZ', 'TZ'])(
    'opens the unsaved world that %s replaced',
    async (keys) => {
      const first = Journey.empty().press('2\r');
      const { state } = first;
      expect(state.cells).toHaveLength(5);
      expect(first.press(...keys, 'q').wait(100).host.quit).toHaveBeenCalled();
      const second = new Journey({ home: first.home, resume: true });
      expect(second.state).toEqual(state);
      expect(await second.screen()).toContain('Your unsaved world');
    },
  );

  it("warns before it passes over the tour's exercises", async () => {
    const first = Journey.empty().press(' ');
    const { state } = first;
    expect(await first.press(...'TTq').screen()).toContain('will open your earlier world');
    expect(first.host.quit).not.toHaveBeenCalled();
    expect(first.press('q').wait(100).host.quit).toHaveBeenCalled();
    expect(new Journey({ home: first.home, resume: true }).state).toEqual(state);
  });

  it('warns if both games have edits, and opens the later', async () => {
    const first = Journey.empty().press(...' Z q');
    expect(await first.screen()).toContain('An earlier world is unsaved');
    expect(first.host.quit).not.toHaveBeenCalled();
    expect(first.press('q').wait(100).host.quit).toHaveBeenCalled();
    expect(new Journey({ home: first.home, resume: true }).state).toEqual(first.state);
  });

  it('opens the other game if nothing was unsaved', () => {
    const first = new Journey().press(...'sZq').wait(100);
    expect(new Journey({ home: first.home, resume: true }).state).toEqual(first.state);
  });

  it("opens a stored copy that has a file's name", async () => {
    const home = scratchFolder();
    mkdirSync(stateIn(home), { recursive: true });
    writeFileSync(
      join(stateIn(home), 'resume-1-a.txt'),
      readFileSync(fixture('resume-v1-file.txt')),
    );
    const journey = new Journey({ home, resume: true });
    expect([(await journey.rows())[0], journey.cells.length]).toEqual([
      expect.stringContaining('ship.rle*'),
      5,
    ]);
  });

  it('is not replaced by a dashboard that changed nothing', () => {
    const journey = new Journey().press('l[?').wait(60_000);
    journey.close();
    expect(existsSync(stateIn(journey.home))).toBe(false);
    expect(() => new Journey({ home: journey.home, resume: true })).toThrow('nothing to resume');
  });

  it('is kept every half minute while the world changes, and only then', () => {
    const journey = new Journey().press('s').wait(29_000);
    expect(existsSync(stateIn(journey.home))).toBe(false);
    expect(journey.wait(2000).clock.pendingTimers).toBe(0);
    expect(new Journey({ home: journey.home, resume: true }).state).toEqual(journey.state);
  });

  it('falls back on an older copy, and says why', async () => {
    const first = new Journey().press('s').wait(31_000);
    const damaged = join(stateIn(first.home), 'resume-1-a.txt');
    writeFileSync(damaged, '');
    utimesSync(damaged, 4e9, 4e9);
    const second = new Journey({ home: first.home, resume: true });
    expect(second.state).toEqual(first.state);
    expect(await second.screen()).toContain('older copy');
  });

  it('gives two dashboards a copy each', () => {
    const home = scratchFolder();
    for (const journey of [new Journey({ home }).press('s'), new Journey({ home }).press('X')])
      journey.wait(31_000);
    expect(readdirSync(stateIn(home))).toHaveLength(2);
  });

  it('says when it cannot save, and keeps running', async () => {
    const journey = new Journey({ screen: '120x24' }).press('s').wait(31_000);
    const [name] = readdirSync(stateIn(journey.home));
    const good = readFileSync(join(stateIn(journey.home), name), 'utf8');
    renameSync(stateIn(journey.home), journey.path('moved'));
    writeFileSync(stateIn(journey.home), 'in the way');
    expect(await journey.run('speed 1', 'go').wait(31_000).screen()).toMatch(
      /cannot make this folder[^]*Running|Running.*cannot make/,
    );
    expect(readFileSync(journey.path(`moved/${name}`), 'utf8')).toBe(good);
  });

  it('stays open the first time that quitting would lose the world', async () => {
    const journey = new Journey();
    writeFileSync(journey.path('.local'), 'in the way');
    expect(await journey.press('sq').screen()).toContain('q quits anyway');
    expect(journey.host.quit).not.toHaveBeenCalled();
    expect(journey.press('q').host.quit).toHaveBeenCalledTimes(1);
  });

  it.each([
    ['resume-v1-board.txt', 8n, ['4,4', '5,5', '3,6', '4,6', '5,6']],
    ['resume-v1-plane.txt', 2n ** 70n, ['1,1', '2,2', '0,3', '1,3', '2,3']],
  ])('opens %s', (name, generation, cells) => {
    const home = scratchFolder();
    cpSync(fixture(name), join(stateIn(home), 'resume-1-a.txt'));
    const journey = new Journey({ home, resume: true });
    expect(journey.state).toMatchObject({ generation, cells, world: { seed: 7 } });
    expect([journey.controller.cursor.at, journey.controller.viewport.zoom]).toEqual([
      { x: 2n, y: 3n },
      2,
    ]);
  });

  it('takes folders of rules, but nothing that describes a world', () => {
    const home = scratchFolder();
    cpSync(fixture('resume-v1-board.txt'), join(stateIn(home), 'resume-1-a.txt'));
    const resumed = (options: object) => new Journey({ home, resume: true, options });
    expect(resumed({ ruleFolders: [home] }).generation).toBe(8n);
    expect(() => resumed({ seed: 1 })).toThrow('takes no pattern or world options');
  });

  it.each([
    ['{"version":2}\n', 'later version'],
    ['rubbish', 'not a resume file'],
  ])('refuses %j', (text, message) => {
    const home = scratchFolder();
    mkdirSync(stateIn(home), { recursive: true });
    writeFileSync(join(stateIn(home), 'resume-1-a.txt'), text);
    expect(() => new Journey({ home, resume: true })).toThrow(message);
  });
});

describe('the theme', () => {
  const borderColour = async (journey: Journey) => (await journey.character(0, 0)).colour;

  it('is remembered in the stored format', async () => {
    const journey = new Journey();
    const usual = await borderColour(journey);
    const chosen = await borderColour(journey.press('t', 'ember\r'));
    expect(chosen).not.toBe(usual);
    expect(readFileSync(journey.path('.config/lifeboard/settings.json'), 'utf8')).toBe(
      readFileSync(fixture('settings-v1.json'), 'utf8'),
    );
    expect(await borderColour(new Journey({ home: journey.home }))).toBe(chosen);
    expect(await borderColour(new Journey({ home: journey.home, theme: 'classic' }))).toBe(usual);
  });
});

describe('the file that W offers', () => {
  const offer = async (journey: Journey) => (await journey.press('W').rows())[23].trim();
  function saved() {
    const journey = new Journey({ screen: '200x24' }).press(' ');
    return journey.run(`savescreen ${journey.path('mine.rle')}`);
  }

  it("is the world's own after --resume", async () => {
    const first = saved();
    first.close();
    const second = new Journey({ screen: '200x24', home: first.home, resume: true });
    expect(await offer(second)).toMatch(/mine\.rle$/);
  });

  it.each(['X', 'Z', 'T', ':loadscreen glider\r'])(
    "is not the last world's after %j, until that is undone",
    async (keys) => {
      expect(await offer(saved().press(keys))).toMatch(/ screen\.rle$/);
      expect(await offer(saved().press(keys, 'u'))).toMatch(/mine\.rle$/);
    },
  );
});
