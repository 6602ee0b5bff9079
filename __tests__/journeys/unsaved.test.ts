// One `q` always quits, and no unsaved work is lost by it.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ResumeStore } from '../../src/platform/resume';
import { readResumeFile } from '../../src/platform/resume-file';
import { Journey, KEY } from '../support/journey';

const stateFolder = (journey: Journey) => journey.path('.local/state/lifeboard');
/** A block, which stays as it is while the world runs. */
const BLOCK = [' ', 'l', ' ', 'j', ' ', 'h', ' '];

async function quit(journey: Journey) {
  await journey.press('q').wait(100);
  expect(journey.host.quit).toHaveBeenCalledTimes(1);
  await journey.close();
}

/** The generation and population of each world that was kept while out of view, newest first. */
function setAside(journey: Journey) {
  return new ResumeStore(stateFolder(journey))
    .list()
    .map(({ path }) => readResumeFile(path))
    .filter(({ wasSetAside }) => wasSetAside)
    .map(({ scene }) => [scene.generation, scene.cells.population]);
}

describe('a drawing that is replaced', () => {
  it.each([':loadscreen glider\r', 'X', 'Z', 'T'])('by %j is kept', async (keys) => {
    const journey = await Journey.empty().press(...BLOCK, keys);
    await quit(journey);
    expect(setAside(journey)).toEqual([[0n, 4n]]);
    expect(journey.dashboard.exitNotes).toEqual([expect.stringContaining(':resume')]);
  });

  it('can be chosen with :resume, while a bare --resume opens the newest world', async () => {
    const first = await Journey.empty().press(...BLOCK);
    const { state } = first;
    await quit(await first.run('loadscreen glider'));
    const second = await Journey.start({ home: first.home, resume: true, screen: '120x30' });
    expect(second.state).toEqual(first.state);
    expect(await second.screen()).toContain(':resume lists them');
    const list = await second.run('resume').press(KEY.down).wait(300).screen();
    expect(list).toMatch(/Glider +gen 0[^]*Untitled\* +gen 0/);
    expect(list).toContain('4 cells');
    await second.press(KEY.enter).settle();
    expect([second.state, second.controller.frame.isUnsaved]).toEqual([state, true]);
    expect((await second.press('u')).state).toEqual(first.state);
    await quit(second);
    expect(setAside(second)).toHaveLength(1);
  });

  it('is listed by :resume at once', async () => {
    const journey = await Journey.empty().press(...BLOCK, 'X');
    expect((await journey.run('resume').press(KEY.enter).settle()).cells).toHaveLength(4);
  });

  it('is autosaved, and loses its copy when undo brings it back', async () => {
    const journey = await Journey.empty()
      .press(...BLOCK, 'X')
      .wait(31_000);
    expect(setAside(journey)).toEqual([[0n, 4n]]);
    await quit(await journey.press('u', 'l', 'l', ' '));
    expect([setAside(journey), journey.dashboard.exitNotes]).toEqual([[], []]);
  });

  it('is kept each time', async () => {
    const journey = await Journey.empty().press(...BLOCK, 'X', ' ', 'X');
    await quit(journey);
    expect(setAside(journey)).toEqual([
      [0n, 1n],
      [0n, 4n],
    ]);
  });

  it('needs no copy if it was saved', async () => {
    const journey = await Journey.empty().press(...BLOCK);
    await quit(await journey.run(`savescreen ${journey.path('a.rle')}`, 'loadscreen glider'));
    expect(setAside(journey)).toEqual([]);
  });
});

describe('an edit that R leaves in the future', () => {
  const rewound = () =>
    Journey.empty()
      .run('step 10')
      .press(...BLOCK)
      .run('step 5')
      .press('R')
      .settle();

  it.each(['', ' ', 'X', 'ssR'])('is kept once, also after %j', async (keys) => {
    const journey = await rewound().press(...keys);
    await quit(journey);
    expect(setAside(journey).filter(([generation]) => generation > 0n)).toEqual([[10n, 4n]]);
  });

  it('is kept when only the past is saved', async () => {
    const journey = await rewound();
    await quit(await journey.run(`savescreen ${journey.path('a.rle')}`));
    expect(setAside(journey)).toEqual([[10n, 4n]]);
  });

  it('is kept when the past is saved, and the edit is replayed and rewound again', async () => {
    const journey = await rewound();
    await journey
      .run(`savescreen ${journey.path('a.rle')}`, 'step 12')
      .press('R')
      .settle();
    await quit(journey);
    expect(setAside(journey)).toEqual([[10n, 4n]]);
  });

  it.each(['u', ':step 12\r'])('needs no copy once %j has brought it back', async (keys) => {
    const journey = await rewound().wait(31_000).press(keys).settle();
    await quit(journey);
    expect([journey.cells.length, setAside(journey)]).toEqual([4, []]);
  });
});

it(':resume says when there are no copies', async () => {
  expect(await Journey.start().run('resume').screen()).toContain('nothing to resume');
});

it(':resume keeps the world if the chosen copy is damaged', async () => {
  const journey = await Journey.start({ screen: '120x30' });
  const { state } = journey;
  mkdirSync(stateFolder(journey), { recursive: true });
  writeFileSync(join(stateFolder(journey), 'resume-1-a.txt'), 'rubbish');
  expect(await journey.run('resume').press(KEY.enter).settle().screen()).toContain(
    'not a resume file',
  );
  expect(journey.state).toEqual(state);
});

describe("a search's haul", () => {
  const hauls = (journey: Journey) =>
    readdirSync(stateFolder(journey))
      .filter((name) => name.startsWith('haul-'))
      .map((name) => join(stateFolder(journey), name));

  /** The search has real threads, so it takes real time to find something and to stop. */
  async function search(journey: Journey, root: string) {
    await journey.run(`search C1 ${root}`);
    while (!(await journey.screen()).includes('still life')) await setTimeout(50);
    await journey.press(KEY.escape);
    await setTimeout(500);
    return journey;
  }

  it('is kept on quitting, even if another search has replaced it', async () => {
    const journey = await search(await search(await Journey.start(), 'k_one'), 'k_two');
    await quit(journey);
    const roots = hauls(journey).map((path) => JSON.parse(readFileSync(path, 'utf8')).root);
    expect(roots.sort()).toEqual(['k_one', 'k_two']);
    for (const path of hauls(journey))
      expect(journey.dashboard.exitNotes.join()).toContain(`lifeboard search --out ${path}`);
  }, 60_000);

  it('is autosaved, and loses its copy once the user has saved it', async () => {
    const journey = await search(await Journey.start(), 'k_one');
    expect(hauls(await journey.wait(31_000))).toHaveLength(1);
    await quit(await journey.run(`savehaul ${journey.path('mine.json')}`));
    expect([hauls(journey), journey.dashboard.exitNotes]).toEqual([[], []]);
  }, 60_000);

  it('makes the first q stay if it cannot be kept', async () => {
    const journey = await search(await Journey.start({ screen: '160x24' }), 'k_one');
    writeFileSync(journey.path('.local'), 'in the way');
    expect(await journey.press('q').screen()).toContain(':savehaul saves elsewhere');
    expect(journey.host.quit).not.toHaveBeenCalled();
  }, 60_000);
});
