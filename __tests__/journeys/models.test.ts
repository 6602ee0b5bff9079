import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game } from '../../src';
import { parseRule } from '../../src/rules/registry';
import { Journey, KEY, mouse, scratchFolder } from '../support/journey';

const MEADOW = parseRule('Meadow').text as string;
const meadow = () => Journey.start({ rule: 'Meadow', size: '24x12' });
const valuesIn = ({ controller }: Journey) =>
  controller.modelControls.parameters.map(({ value }) => value);
const marksOn = async (journey: Journey) => (await journey.screen()).split('▾').length - 1;

/** Presses Ctrl-E, with an editor that makes this change. */
function editing(journey: Journey, change: (text: string) => string, failure?: string) {
  journey.host.editFile.mockImplementationOnce((path, then) => {
    writeFileSync(path, change(readFileSync(path, 'utf8')));
    then(failure);
  });
  return journey.press('\x05').settle();
}

describe(':set', () => {
  const changed = () =>
    meadow().run('step 10', 'set hunt 0.9', 'step 10', 'set regrow=0.5', 'step 10');

  it('changes the rules from that generation on', async () => {
    const game = new Game({ rule: 'Meadow', width: 24, height: 12, random: true, seed: 7 });
    game.run(10).setParameter('hunt', 0.9).run(10).setParameter('regrow', 0.5).run(10);
    expect((await changed()).controller.frame.counts).toEqual(Object.values(game.counts()));
    expect((await changed()).cells).not.toEqual((await meadow().run('step 30')).cells);
  });

  it('is wound back and played again exactly', async () => {
    const journey = await meadow();
    const states = [journey.state];
    for (let generation = 1; generation <= 12; generation++) {
      await journey.run('step');
      if (generation % 3 === 0) await journey.run(`set hunt ${generation / 20}`);
      if (generation % 2 === 0) await journey.run(`bringtolife ${generation} 1`);
      states.push(journey.state);
    }
    for (const generation of [11, 0, 12, 6, 5, 2, 3, 10, 9, 8, 1, 7, 4, 12])
      expect((await journey.run(`goto ${generation}`)).state).toEqual(states[generation]);
  });

  it('is undone and redone, and marked on the plot while it stands', async () => {
    const journey = await changed();
    const end = journey.state;
    expect(await marksOn(journey)).toBe(2);
    expect(await journey.press('uu').screen()).toContain('Undid the change of regrow');
    expect([valuesIn(journey), await marksOn(journey)]).toEqual([[0.05, 0.3, 0.9], 1]);
    expect((await journey.press('uu')).state).toEqual((await meadow().run('step 10')).state);
    expect((await journey.press(KEY.redo.repeat(4))).state).toEqual(end);
  });

  it('in the past drops the later changes, as any edit does', async () => {
    const journey = await changed().run('goto 5', 'set graze 0.6', 'goto 30');
    expect(journey.state).toEqual((await meadow().run('step 5', 'set graze 0.6', 'step 25')).state);
  });

  it('is played again for the CSV, and kept in a saved world', async () => {
    const journey = await changed();
    await journey.run(`csv ${journey.path('a.csv')}`, `savescreen ${journey.path('a.rle')}`);
    const { population, counts } = journey.controller.frame;
    const rows = readFileSync(journey.path('a.csv'), 'utf8').trim().split('\n');
    expect(rows.at(-1)).toBe([30, population, ...counts].join());
    const loaded = await Journey.start({ source: journey.path('a.rle') });
    expect((await loaded.run('step 5')).cells).toEqual((await journey.run('step 5')).cells);
  });

  it.each([
    ['set hnut 0.1', 'did you mean hunt?'],
    ['set hunt 3', 'from 0 to 1'],
    ['set hunt lots', '"lots" is not a number'],
    ['rule Pasture\r:set hunt 1', 'Pasture has no parameters'],
    ['rule Life\r:set hunt 1', 'needs a model'],
  ])('refuses %j', async (line, message) => {
    expect(await meadow().run(line).screen()).toContain(message);
  });
});

describe('the sliders', () => {
  it('move by keyboard while the world runs', async () => {
    const journey = await meadow().press('g', 'C').wait(500);
    await journey.press(KEY.down, KEY.right, KEY.right, 'j', KEY.shiftRight, KEY.left).wait(500);
    expect(await journey.screen()).toMatch(/graze +0\.32[^]*hunt +0\.39[^]*Running/);
    expect(journey.generation).toBeGreaterThan(8n);
    expect(valuesIn(await journey.press('0', KEY.up, KEY.up, 'H'))).toEqual([0, 0.32, 0.3]);
    const end = (await journey.press('p')).state;
    expect((await journey.run('goto 0', `goto ${end.generation}`)).state).toEqual(end);
  });

  it('give the arrows back on Tab or Esc, and stay in view', async () => {
    const journey = await meadow().press('C', KEY.tab, KEY.right);
    expect([valuesIn(journey)[0], journey.controller.cursor.at.x]).toEqual([0.05, 13n]);
    expect(await journey.screen()).toContain('regrow');
    expect(await journey.press('C', KEY.escape, KEY.right).screen()).toContain('regrow');
    expect([valuesIn(journey)[0], journey.controller.cursor.at.x]).toEqual([0.05, 14n]);
  });

  it('follow a drag, which is one step of undo, and the wheel', async () => {
    const journey = await meadow().press('C');
    const rows = await journey.rows();
    const y = rows.findIndex((row) => row.includes('hunt')) + 1;
    const x = rows[y - 1].indexOf('hunt');
    expect(valuesIn(await journey.press(mouse('press', x, y)))[2]).toBe(0);
    expect(valuesIn(await journey.press(mouse('drag', x + 8, y + 3)))[2]).toBeCloseTo(0.5, 1);
    await journey.press(mouse('drag', 79, 0), mouse('release', 79, 0));
    expect(valuesIn(journey)[2]).toBe(1);
    expect(valuesIn(await journey.press('u', mouse('wheelUp', x, y - 2)))).toEqual([
      0.05, 0.31, 0.3,
    ]);
    expect(journey.cells).toEqual((await meadow()).cells);
  });

  it('shape the next start', async () => {
    const journey = await Journey.start({ rule: 'ForestFire', size: '20x10' }).run('step 3');
    expect(await journey.run('set density 0.9').screen()).toContain('Ctrl-N starts afresh');
    const options = { rule: 'ForestFire', width: 20, height: 10, random: true, seed: 7 };
    const game = new Game({ ...options, parameters: { density: 0.9 } });
    expect((await journey.press('\x0e')).controller.frame.counts).toEqual(
      Object.values(game.counts()),
    );
  });
});

it('plots one species against another, between the counts that were reached', async () => {
  const game = new Game({ rule: 'Meadow', width: 24, height: 12, random: true, seed: 7 });
  const grass = Array.from({ length: 21 }, (_, n) => Number(game.run(n && 1).counts().grass));
  const journey = await meadow().run('step 20').press('A');
  expect(await journey.screen()).toMatch(/↑ Wolves[^]*[⠁-⣿][^]*Sheep →/);
  // An axis is widened to round numbers, by less than a fifth of its length at each end.
  const expectAxis = (screen: string, counts: number[]) => {
    const [low, high] = /↑ Sheep[^]*└(\d+) ─+ (\d+)│[^]*Grass →/.exec(screen)!.slice(1).map(Number);
    for (const spare of [Math.min(...counts) - low, high - Math.max(...counts)]) {
      expect(spare).toBeGreaterThanOrEqual(0);
      expect(spare).toBeLessThan((high - low) / 5);
    }
  };
  expectAxis(await journey.run('phase grass sheep').screen(), grass);
  expectAxis(await journey.run('goto 2').screen(), grass.slice(0, 3));
  expect(await journey.run('phase cows sheep').screen()).toContain('grass, sheep and wolves');
  const { cells } = journey;
  expect((await journey.press(mouse('press', 32, 7), mouse('release', 32, 7))).cells).toEqual(
    cells,
  );
  expect(await journey.press('A').screen()).not.toContain('↑ Sheep');
});

describe('Ctrl-E', () => {
  const copies = (journey: Journey) => journey.path('.local/share/lifeboard/models');
  const NO_GRAZING = (text: string) => text.replace('sheep >= 1', 'sheep >= 9');

  it('edits a copy of a built-in model, and runs it on the same cells', async () => {
    const journey = await meadow().run('step 5');
    const before = journey.state;
    expect(await editing(journey, NO_GRAZING).screen()).toContain('can never fire');
    expect(journey.state).toMatchObject({ generation: 5n, cells: before.cells });
    expect(readFileSync(join(copies(journey), 'meadow.yaml'), 'utf8')).toBe(NO_GRAZING(MEADOW));
    expect((await journey.run('step 200')).controller.frame.counts).toEqual([288n, 0n, 0n]);
    expect((await journey.press('uu')).state).toEqual(before);
    await editing(journey, (text) => text);
    expect(readdirSync(copies(journey))).toEqual(['meadow-2.yaml', 'meadow.yaml']);
  });

  it('loses neither the world nor the text to a mistake', async () => {
    const journey = await meadow().run('step 5');
    const before = journey.state;
    await editing(journey, (text) => NO_GRAZING(text).replace('to: grass', 'to: gras'));
    expect(await journey.screen()).toContain('meadow.yaml: line 16: there is no state "gras"');
    expect(journey.state).toEqual(before);
    await editing(journey, (text) => text, 'vi ended with status 1');
    expect(journey.state).toEqual(before);
    await editing(journey, (text) => text.replace('to: gras,', 'to: grass,'));
    expect(journey.state.world.rule.text).toBe(NO_GRAZING(MEADOW));
  });

  it("edits a model's own file, keeps the sliders, and goes on running", async () => {
    const journey = await meadow();
    writeFileSync(journey.path('mine.yaml'), MEADOW);
    await journey.run(`rule ${journey.path('mine.yaml')}`, 'set hunt 0.5', 'set graze 0.5', 'go');
    await editing(journey, (text) => text.replace('graze: 0.3', 'graze: 0.2'));
    expect(journey.host.editFile.mock.calls[0][0]).toBe(journey.path('mine.yaml'));
    expect(valuesIn(journey)).toEqual([0.05, 0.2, 0.5]);
    expect(journey.controller.playback.isRunning).toBe(true);
  });

  it('says that it edits a copy of a model that came inside a saved world', async () => {
    const first = await meadow();
    const mine = MEADOW.replace('name: Meadow', 'name: Mine');
    writeFileSync(first.path('mine.yaml'), mine);
    await first.run(`rule ${first.path('mine.yaml')}`, `savescreen ${first.path('a.rle')}`);
    expect(await editing(first, (text) => text).screen()).not.toContain('a copy');
    const journey = await Journey.start({ source: first.path('a.rle') });
    const after = async (change: (text: string) => string) =>
      (await editing(journey, change).screen()).replace(/\s+/g, ' ');
    expect(await after((text) => text)).toContain('unchanged; that was a copy');
    expect(await after(NO_GRAZING)).toMatch(/New rules from a copy, not the model.*mine\.yaml/);
    expect(await after((text) => `${text}oops`)).toContain('opens this copy again');
    expect(readFileSync(first.path('mine.yaml'), 'utf8')).toBe(mine);
  });

  it('keeps each cell through states that are added, renamed or dropped', async () => {
    const journey = await meadow();
    const [grass, sheep, wolves] = journey.controller.frame.counts;
    const rock = '  - { name: rock, symbol: r }\n  - { name: grass';
    await editing(journey, (text) =>
      text.replace('  - { name: grass', rock).replaceAll('sheep', 'goats'),
    );
    expect(journey.controller.frame.counts).toEqual([0n, grass, sheep, wolves]);
    await editing(journey, (text) => text.replace(/^ {2}- .*wolves.*\n/gm, ''));
    expect(journey.controller.frame.counts).toEqual([0n, grass, sheep]);
    expect((await journey.screen()).replace(/\s+/g, ' ')).toContain(`dropped ${wolves} cells`);
  });
});

it("e quotes the rule's reason", async () => {
  const journey = await Journey.empty({ rule: 'Meadow' }).run('brush wolf').press(' ', 'e');
  expect(await journey.screen()).toMatch(/Wolf, no sheep[^]*25%[^]*starvation/);
});

it(':rule gives the line of a mistake in a file, and the reason against the plane', async () => {
  const journey = await Journey.start({ edges: 'infinite', screen: '160x30' });
  const before = journey.state;
  writeFileSync(journey.path('bad.yaml'), MEADOW.replace('chance: hunt', 'chance: hnt'));
  expect(await journey.run(`rule ${journey.path('bad.yaml')}`).screen()).toContain('line 18');
  expect(await journey.run('rule Meadow').screen()).toContain('fills empty space');
  expect(journey.state).toEqual(before);
});

it('does not call a world settled that has stood still by luck, or is about to fill', async () => {
  const lucky = await Journey.empty({ rule: 'Epidemic' }).run(
    'set recover 0.0001',
    'brush infected',
  );
  expect((await lucky.run('bringtolife 1 1', 'step 5')).controller.frame).toMatchObject({
    counts: [0n, 1n, 0n],
    repeatStatus: null,
  });
  expect((await lucky.run('set recover 1', 'step 5')).controller.frame.repeatStatus).toMatchObject({
    period: 1n,
  });
  const bare = await Journey.empty({ rule: 'Meadow' }).run('set regrow 1e-9', 'step 5');
  expect(bare.controller.frame).toMatchObject({ population: 0n, repeatStatus: null });
});

describe('a world that was stored with its model', () => {
  const fixture = (name: string) => join(__dirname, '../fixtures/models', name);

  function resumed() {
    const home = scratchFolder();
    cpSync(fixture('resume-v1-pond.txt'), join(home, '.local/state/lifeboard/resume-1-a.txt'));
    return Journey.start({ home, resume: true });
  }

  it.each([
    ['RLE', () => Journey.start({ source: fixture('pond.rle') })],
    ['macrocell', () => Journey.start({ source: fixture('pond.mc') })],
    ['a text grid', () => Journey.start({ source: fixture('pond.cells') })],
    ['a resume file', resumed],
  ])('still opens from %s', async (_, open) => {
    expect((await open()).state).toMatchObject({
      generation: 12n,
      cells: ['0,0', '1,0', '2,1=2', '3,3', '5,3=2'],
      world: {
        seed: 42,
        board: { width: 6, height: 4, edges: { kind: 'wrap' } },
        rule: {
          name: 'Pond',
          about: 'Frogs eat flies, café-style',
          states: [{ name: 'water' }, { plural: 'flies' }, { colour: 'green', wanders: true }],
          transitions: [
            { from: 1, to: 2, chance: 0.25, because: expect.stringMatching(/that the line has/) },
            { from: 0, to: 1, conditions: [{ state: 1, comparison: '=', count: 2 }] },
          ],
        },
      },
    });
  });
});

describe('changes that come faster than the world can make them', () => {
  const asking = async (ask: (controller: Journey['controller']) => void) => {
    const journey = await meadow();
    const changeRule = jest.spyOn(journey.simulation, 'changeRule');
    ask(journey.controller);
    return [valuesIn(await journey.settle()), changeRule.mock.calls.length];
  };
  const nudge = (controller: Journey['controller'], name: string, ...steps: number[]) =>
    steps.forEach((count) =>
      controller.track(controller.modelControls.setParameter({ name, steps: count })),
    );

  it('add up, for a held key', async () => {
    const held = await asking((controller) => nudge(controller, 'hunt', ...Array(25).fill(1)));
    expect(held).toEqual([[0.05, 0.3, 0.55], 1]);
  });

  it('skip to the latest, for a drag', async () => {
    const dragged = await asking((controller) => {
      controller.editor.startDrag();
      for (const value of [0.4, 0.9, 0.6])
        controller.track(controller.modelControls.setParameter({ name: 'hunt', value }));
    });
    expect(dragged).toEqual([[0.05, 0.3, 0.6], 1]);
  });

  it('stay apart where adding up would end elsewhere', async () => {
    const mixed = await asking((controller) => {
      nudge(controller, 'regrow', -10, 1);
      nudge(controller, 'graze', 1);
      for (const value of [0.9, 7])
        controller.track(controller.modelControls.setParameter({ name: 'hunt', value }));
    });
    expect(mixed).toEqual([[0.01, 0.31, 0.9], 4]);
  });
});
