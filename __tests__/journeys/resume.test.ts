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
      const first = await Journey.start(world).run('step 50').press(']', 'LLj');
      await first.close();
      expect(await Journey.start({ home: first.home }).screen()).toContain('lifeboard --resume');
      const second = await Journey.start({ home: first.home, resume: true });
      expect(second.state).toEqual(first.state);
      expect(second.controller.cursor.at).toEqual(first.controller.cursor.at);
      expect(second.controller.viewport.sampleGrid).toEqual(first.controller.viewport.sampleGrid);
    },
  );

  it("brings back the file's name, also one given after the last copy", async () => {
    const first = await Journey.start().press('s').wait(31_000);
    await (await first.run(`savescreen ${first.path('mine.rle')}`)).close();
    const second = await Journey.start({ home: first.home, resume: true });
    expect((await second.rows())[0]).toContain('mine.rle ·');
  });

  it('marks a world as unsaved only if it was, or if its file has gone', async () => {
    const first = await Journey.start().press(' ');
    const [{ home }, path] = [first, first.path('mine.rle')];
    const resumed = () => Journey.start({ home, resume: true });
    await first.close();
    const second = await resumed();
    expect(second.controller.frame.isUnsaved).toBe(true);
    await (await second.run(`savescreen ${path}`)).close();
    expect((await resumed()).controller.frame).toMatchObject({ file: path, isUnsaved: false });
    renameSync(path, first.path('moved.rle'));
    expect((await resumed()).controller.frame.isUnsaved).toBe(true);
  });

  it.each(['T', 'Z', 'Zs', 'ZZZ', 'TZ'])(
    'opens the unsaved world that %s replaced',
    async (keys) => {
      const first = await Journey.empty().press('2\r');
      const { state } = first;
      expect(state.cells).toHaveLength(5);
      expect((await first.press(...keys, 'q').wait(100)).host.quit).toHaveBeenCalled();
      const second = await Journey.start({ home: first.home, resume: true });
      expect(second.state).toEqual(state);
      expect(await second.screen()).toContain('Your unsaved world');
    },
  );

  it("passes over the tour's exercises", async () => {
    const first = await Journey.empty().press(' ');
    const { state } = first;
    expect((await first.press(...'TTq').wait(100)).host.quit).toHaveBeenCalled();
    expect((await Journey.start({ home: first.home, resume: true })).state).toEqual(state);
  });

  it('opens the later game if both have edits, and mentions the other', async () => {
    const first = await Journey.empty()
      .press(...' Z q')
      .wait(100);
    expect(first.host.quit).toHaveBeenCalled();
    const second = await Journey.start({ home: first.home, resume: true });
    expect(second.state).toEqual(first.state);
    expect(await second.screen()).toContain(':resume lists them');
  });

  it('opens the other game if nothing was unsaved', async () => {
    const first = await Journey.start()
      .press(...'sZq')
      .wait(100);
    expect((await Journey.start({ home: first.home, resume: true })).state).toEqual(first.state);
  });

  it("opens a stored copy that has a file's name", async () => {
    const home = scratchFolder();
    mkdirSync(stateIn(home), { recursive: true });
    writeFileSync(
      join(stateIn(home), 'resume-1-a.txt'),
      readFileSync(fixture('resume-v1-file.txt')),
    );
    const journey = await Journey.start({ home, resume: true });
    expect([(await journey.rows())[0], journey.cells.length]).toEqual([
      expect.stringContaining('ship.rle*'),
      5,
    ]);
  });

  it('is not replaced by a dashboard that changed nothing', async () => {
    const journey = await Journey.start().press('l[?').wait(60_000);
    await journey.close();
    expect(existsSync(stateIn(journey.home))).toBe(false);
    await expect(Journey.start({ home: journey.home, resume: true })).rejects.toThrow(
      'nothing to resume',
    );
  });

  it('is kept every half minute while the world changes, and only then', async () => {
    const journey = await Journey.start().press('s').wait(29_000);
    expect(existsSync(stateIn(journey.home))).toBe(false);
    expect((await journey.wait(2000)).clock.pendingTimers).toBe(0);
    expect((await Journey.start({ home: journey.home, resume: true })).state).toEqual(
      journey.state,
    );
  });

  it('falls back on an older copy, and says why', async () => {
    const first = await Journey.start().press('s').wait(31_000);
    const damaged = join(stateIn(first.home), 'resume-1-a.txt');
    writeFileSync(damaged, '');
    utimesSync(damaged, 4e9, 4e9);
    const second = await Journey.start({ home: first.home, resume: true });
    expect(second.state).toEqual(first.state);
    expect(await second.screen()).toContain('older copy');
  });

  it('gives two dashboards a copy each', async () => {
    const home = scratchFolder();
    for (const journey of [
      await Journey.start({ home }).press('s'),
      await Journey.start({ home }).press('X'),
    ])
      await journey.wait(31_000);
    expect(readdirSync(stateIn(home))).toHaveLength(2);
  });

  it('says when it cannot save, and keeps running', async () => {
    const journey = await Journey.start({ screen: '120x24' }).press('s').wait(31_000);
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
    const journey = await Journey.start();
    writeFileSync(journey.path('.local'), 'in the way');
    expect(await journey.press('sq').screen()).toContain('q quits anyway');
    expect(journey.host.quit).not.toHaveBeenCalled();
    expect((await journey.press('q')).host.quit).toHaveBeenCalledTimes(1);
  });

  it.each([
    ['resume-v1-board.txt', 8n, ['4,4', '5,5', '3,6', '4,6', '5,6']],
    ['resume-v1-plane.txt', 2n ** 70n, ['1,1', '2,2', '0,3', '1,3', '2,3']],
  ])('opens %s', async (name, generation, cells) => {
    const home = scratchFolder();
    cpSync(fixture(name), join(stateIn(home), 'resume-1-a.txt'));
    const journey = await Journey.start({ home, resume: true });
    expect(journey.state).toMatchObject({ generation, cells, world: { seed: 7 } });
    expect([journey.controller.cursor.at, journey.controller.viewport.zoom]).toEqual([
      { x: 2n, y: 3n },
      2,
    ]);
  });

  it('takes folders of rules, but nothing that describes a world', async () => {
    const home = scratchFolder();
    cpSync(fixture('resume-v1-board.txt'), join(stateIn(home), 'resume-1-a.txt'));
    const resumed = (options: object) => Journey.start({ home, resume: true, options });
    expect((await resumed({ ruleFolders: [home] })).generation).toBe(8n);
    await expect(resumed({ seed: 1 })).rejects.toThrow('takes no pattern or world options');
  });

  it.each([
    ['{"version":2}\n', 'later version'],
    ['rubbish', 'not a resume file'],
  ])('refuses %j', async (text, message) => {
    const home = scratchFolder();
    mkdirSync(stateIn(home), { recursive: true });
    writeFileSync(join(stateIn(home), 'resume-1-a.txt'), text);
    await expect(Journey.start({ home, resume: true })).rejects.toThrow(message);
  });
});

describe('the theme', () => {
  const borderColour = async (journey: Journey) => (await journey.character(0, 0)).colour;

  it('is remembered in the stored format', async () => {
    const journey = await Journey.start();
    const usual = await borderColour(journey);
    const chosen = await borderColour(await journey.press('t', 'ember\r'));
    expect(chosen).not.toBe(usual);
    expect(readFileSync(journey.path('.config/lifeboard/settings.json'), 'utf8')).toBe(
      readFileSync(fixture('settings-v1.json'), 'utf8'),
    );
    expect(await borderColour(await Journey.start({ home: journey.home }))).toBe(chosen);
    expect(await borderColour(await Journey.start({ home: journey.home, theme: 'classic' }))).toBe(
      usual,
    );
  });
});

describe('the file that W offers', () => {
  const offer = async (journey: Journey) => (await journey.press('W').rows())[23].trim();
  async function saved() {
    const journey = await Journey.start({ screen: '200x24' }).press(' ');
    return journey.run(`savescreen ${journey.path('mine.rle')}`);
  }

  it("is the world's own after --resume", async () => {
    const first = await saved();
    await first.close();
    const second = await Journey.start({ screen: '200x24', home: first.home, resume: true });
    expect(await offer(second)).toMatch(/mine\.rle$/);
  });

  it.each(['X', 'Z', 'T', ':loadscreen glider\r'])(
    "is not the last world's after %j, until that is undone",
    async (keys) => {
      expect(await offer(await (await saved()).press(keys))).toMatch(/ screen\.(txt plain|rle)$/);
      expect(await offer(await (await saved()).press(keys, 'u'))).toMatch(/mine\.rle$/);
    },
  );
});
