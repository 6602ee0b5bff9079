import { Journey, KEY } from '../support/journey';

describe('the stats', () => {
  it('count births and deaths, also after a step back', async () => {
    // The R-pentomino has 5, 6 and 7 cells; only its middle one dies in the first step.
    const journey = await Journey.start({ source: 'r-pentomino' }).press('s');
    expect(await journey.screen()).toMatch(/Births +2 +deaths 1 /);
    expect(await journey.press('s', 'S').screen()).toMatch(/Generation 1 [^]*Births +2 +deaths 1 /);
    expect(await journey.press('S').screen()).toMatch(/Births +– +deaths – /);
  });

  it("do not take a farmer's walk for a death and a birth", async () => {
    const journey = await Journey.empty({ rule: 'Livestock' }).press(...'BBbs');
    expect(await journey.screen()).toMatch(/Births +0 +deaths 0 /);
  });

  it('give peak, density, bounds, real speed and fate', async () => {
    const journey = await Journey.empty({ size: '10x10' }).run('blinker').press('g').wait(2000);
    expect(await journey.screen()).toMatch(
      /Generation \d+ +10\/s[^]*peak 3[^]*Density +3\.0%[^]*Bounds +(3x1|1x3)[^]*Repeats, period 2/,
    );
  });

  it('list as many species as fit', async () => {
    const screen = await Journey.start({ rule: 'Meadow', screen: '80x16' }).screen();
    expect(screen).toMatch(/Grass[^]*Sheep[^]*Wolves/);
  });
});

describe('the plot', () => {
  async function plotOf(journey: Journey) {
    const rows = (await journey.rows()).slice(16, 22);
    const axis = rows[0].indexOf('┤');
    return rows.map((row) => ({
      label: Number(/[\d,]+ $/.exec(row.slice(0, axis))?.[0].replace(',', '')),
      line: row.slice(axis + 1, -2),
    }));
  }

  it("spans the run's own counts, with each label level with its value", async () => {
    // The pulsar has 48, 56 and 72 cells in turn.
    const plot = await plotOf(await Journey.start({ source: 'pulsar' }).run('step 10'));
    expect(plot.map(({ label }) => label)).toEqual([72, 67, 62, 58, 53, 48]);
    expect(plot[5].line[0]).not.toBe(' ');
    expect(plot.filter(({ line }) => line.at(-1) !== ' ').map(({ label }) => label)).toContain(58);
  });

  it('is one unbroken line', async () => {
    const plot = await plotOf(await Journey.start({ source: 'acorn' }).run('step 300'));
    for (let x = 0; x < plot[0].line.length - 1; x++) {
      const joined = plot.filter(
        ({ line }) => '─╰╭┴┬├┼'.includes(line[x]) && '─╯╮┴┬┤┼'.includes(line[x + 1]),
      );
      expect([x, joined.length]).toEqual([x, 1]);
    }
  });
});

describe('the cursor', () => {
  it('hides no cell of a glider put down at it', async () => {
    const rows = await Journey.empty({ size: '56x26' }).run('cursor 28 12', 'glider').rows();
    expect(rows.slice(7, 9).map((row) => row.slice(29, 32))).toEqual(['⠛▀▄', '▀▀▀']);
  });
});

it.each(['c', 'i'])('keeps what %s finds clear of the board', async (key) => {
  const journey = await Journey.start().run('step 2000');
  const board = async () => (await journey.rows()).slice(0, 15).map((row) => row.slice(0, 58));
  const before = await board();
  await journey.press(key).settle();
  expect(await journey.screen()).toMatch(/Census at 2,000|This world/);
  expect(await board()).toEqual(before);
});

it('explains the words that Identify uses', async () => {
  const journey = await Journey.start({ source: 'glider', screen: '160x48' }).run('identify');
  expect(await journey.screen()).toMatch(/apgcode: a pattern's code/);
});

it("shows a jump's progress in place of the speed", async () => {
  const journey = await Journey.start({ rule: 'Pasture' });
  journey.clock.msPerReading = 5;
  const foot = (await journey.press(':step 1000000\r').wait(300).rows())[23];
  expect(foot).toMatch(/To 1,000,000: \d+%.*q quit/);
  expect(foot).not.toContain('gen/s');
  await journey.press(KEY.escape).settle();
});

it.each([
  ['selection', [':selectall\r']],
  ['paste', [':selectall\r', 'd', ':paste\r']],
])('shows the shape of a %s in half blocks without colour', async (_, keys) => {
  const journey = await Journey.start({ source: 'pulsar', theme: 'mono' }).press(...keys);
  const rows = (await journey.rows()).slice(0, 15);
  const blocks = rows.flatMap((row, y) =>
    [...row.matchAll(/[▀▄█]/g)].map(({ index }) => [index, y]),
  );
  expect(blocks.length).toBeGreaterThan(20);
  for (const [x, y] of blocks) expect((await journey.character(x, y)).inverse).toBe(false);
});
