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
    expect(journey.controller.frame.birthsAndDeaths).toMatchObject({ births: 0, deaths: 0 });
  });

  it('give peak, density, bounds, real speed and fate', async () => {
    const journey = await Journey.empty({ size: '10x10' }).run('blinker').press('g').wait(2000);
    expect(await journey.screen()).toMatch(
      /Generation \d+ +10\/s[^]*peak 3[^]*Density +3\.0%[^]*Bounds +(3x1|1x3)[^]*Repeats, period 2/,
    );
  });

  it('leave out births and bounds under a model', async () => {
    const screen = await Journey.start({ rule: 'ForestFire' }).press('s').screen();
    expect(screen).toMatch(/Generation 1 .*Trees/);
    expect(screen).not.toMatch(/Births|Bounds|just died/);
  });

  it('have a key to the colours of ages and trails', async () => {
    const journey = await Journey.start();
    const row = (await journey.rows())[15];
    expect(row).toContain('new ■■■■■ old  · just died');
    const swatch = await journey.character(row.indexOf('■'), 15);
    await journey.run('killall', 'blinker 10 9', 'step');
    // The blinker's two ends are newborn, and each character of the pane holds two cells.
    const [x, y] = journey.cells[0].split(',').map(Number);
    const newborn = await journey.character(1 + x, 1 + (y >> 1));
    expect([newborn.colour, newborn.behind]).toContain(swatch.colour);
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
      line: row.slice(axis + 1, row.indexOf(' │', axis)),
    }));
  }

  it("spans the run's own counts with round ticks, each level with its value", async () => {
    // The pulsar has 48, 56 and 72 cells in turn.
    const plot = await plotOf(await Journey.start({ source: 'pulsar' }).run('step 10'));
    expect(plot.map(({ label }) => label)).toEqual([90, 80, 70, 60, 50, 40]);
    const drawn = plot.filter(({ line }) => /[⠁-⣿]/.test(line));
    expect(drawn.map(({ label }) => label)).toEqual([70, 60, 50]);
  });

  it('is one unbroken line', async () => {
    const plot = await plotOf(await Journey.start({ source: 'acorn' }).run('step 300'));
    expect(plot[0].line.length).toBeGreaterThan(15);
    for (let x = 0; x < plot[0].line.length; x++)
      expect([x, plot.some(({ line }) => /[⠁-⣿]/.test(line[x]))]).toEqual([x, true]);
  });

  it('gives each species a strip of its own', async () => {
    // The wolf eats the sheep in the first step, and lives on.
    const journey = await Journey.empty({ rule: 'Livestock' })
      .run('bringtolife 2 2')
      .run('brush wolf', 'bringtolife 3 2', 'step 10');
    const rows = (await journey.rows()).slice(16, 22).map((row) => row.slice(23, 56).trimEnd());
    expect(rows[1]).toMatch(/^ +peak +1 █[▁-▇]$/);
    expect(rows[2]).toMatch(/^W Wolves +1 ▄{15,}$/);
    expect(rows[3]).toMatch(/^ +peak +1 █{15,}$/);
    expect(rows[5]).toMatch(/^ +peak +0$/);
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
