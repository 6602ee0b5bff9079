import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game } from '../../src';
import { Journey, KEY, pasted, scratchFolder } from '../support/journey';
import { panelText } from '../support/panel-text';

const fixture = (name: string) => join(__dirname, '../fixtures/tables', name);

it.each([
  ['a board', { size: '20x20' }],
  ['the plane', { size: undefined, edges: 'infinite' }],
])('draws a wire with the picker on %s, runs it, rewinds and undoes', async (_, world) => {
  const journey = await Journey.empty({ rule: 'WireWorld', ...world })
    .settle()
    .press('B');
  expect(await journey.screen()).toMatch(/1 head[^]*2 tail[^]*3 wire/);
  await journey.press('3', KEY.enter).run('BringToLife 2 1', 'BringToLife 3 1');
  expect(await journey.screen()).toContain('brush: wire');
  await journey.run('brush head', 'BringToLife 1 1', 'step', 'step');
  expect(journey.cells).toEqual(['1,1=3', '2,1=2', '3,1']);
  await journey.run('back');
  expect(journey.cells).toEqual(['1,1=2', '2,1', '3,1=3']);
  await journey.run('brush 2', 'BringToLife 5 5');
  expect(journey.cells).toContain('5,5=2');
  expect((await journey.press('u').settle()).cells).toEqual(['1,1=2', '2,1', '3,1=3']);
});

it('explains a cell by its transition, and lists the transitions on the rules page', async () => {
  const journey = await Journey.start({ source: fixture('fuse.rle'), screen: '120x40' });
  await journey.run('cursor 3 0');
  expect(await panelText(await journey.press('e').settle(), 'Cell 3,0')).toMatch(
    /Fuse \(1\) becomes spark \(2\)[^]*12[^]*catches/,
  );
  expect(await journey.press('E').screen()).toContain('Fuse catches: 1,2,a,b,c,2');
});

it('pastes many states without a header', async () => {
  const journey = await Journey.empty({ rule: 'WireWorld' }).press(pasted('.2C$BA!')).settle();
  const states = (await journey.press(KEY.enter).settle()).cells.map(
    (cell) => cell.split('=')[1] ?? '1',
  );
  expect(states).toEqual(['3', '3', '2', '1']);
});

it.each(['Coral', 'ForestFire', 'WireWorld'])(
  "runs the user's own %s.rule, says so, and resumes under it when the file is gone",
  async (name) => {
    const home = scratchFolder();
    const [source, file] = [join(home, 'dot.rle'), join(home, `${name}.rule`)];
    writeFileSync(source, `x = 1, y = 1, rule = ${name}\nA!\n`);
    const table = 'n_states:8\nneighborhood:vonNeumann\nsymmetries:none\n100006\n600007\n';
    writeFileSync(file, `@RULE ${name}\n@TABLE\n${table}`);
    const note = `using ${file}, not the built-in ${name}`;
    expect(new Game({ pattern: source }).warnings).toEqual([note]);
    const journey = await Journey.start({ source, home, screen: '160x24' });
    expect(await journey.screen()).toContain(note.slice(1));
    expect((await journey.run('step')).cells).toEqual(['0,0=6']);
    await journey.close();
    rmSync(file);
    expect((await Journey.start({ home, resume: true }).run('step')).cells).toEqual(['0,0=7']);
  },
);

describe('a world that was stored with its table', () => {
  function resumed() {
    const home = scratchFolder();
    cpSync(fixture('resume-v1-fuse.txt'), join(home, '.local/state/lifeboard/resume-1-a.txt'));
    return Journey.start({ home, resume: true });
  }

  it.each([
    ['RLE', () => Journey.start({ source: fixture('fuse.rle') })],
    ['macrocell', () => Journey.start({ source: fixture('fuse.mc') })],
    ['a text grid', () => Journey.start({ source: fixture('fuse.cells') })],
    ['a resume file', resumed],
  ])('still opens from %s, and runs on', async (_, open) => {
    const journey = await open();
    expect((await journey.run('step')).state).toMatchObject({
      generation: 3n,
      cells: ['0,0=3', '1,0=3', '2,0=3', '3,0=2', '4,0', '4,1'],
      world: {
        rule: {
          name: 'Ember',
          about: 'A spark runs along a fuse, and leaves ash — "quickly".',
          states: [{}, { name: 'fuse' }, { name: 'spark', colour: '#ffc800' }, { name: 'ash' }],
        },
      },
    });
  });

  it('is resumed as it was left', async () => {
    const first = await Journey.start({ source: fixture('fuse.rle') }).run('step');
    const { state } = first;
    await first.close();
    expect((await Journey.start({ home: first.home, resume: true })).state).toEqual(state);
  });
});
