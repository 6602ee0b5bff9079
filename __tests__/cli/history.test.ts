import { once } from 'node:events';
import { Game } from '../../src/index';
import { GLIDER, workplace } from '../support/command-line';

const { lifeboard, start, write, read } = workplace();

test('an envelope that RLE cannot hold is kept as a macrocell file', () => {
  write('glider.rle', GLIDER);
  const { status, stderr } = lifeboard('run glider.rle --rule LifeHistory -n 2^40 --out far.rle');
  expect([status, stderr]).toEqual([2, expect.stringContaining('kept in far.rle.mc')]);
  lifeboard('run glider.rle --rule LifeHistory -n 2^40 --out far.mc');
  const withoutSeed = (name: string) => read(name).replace(/Seed=\d+/, '');
  expect(withoutSeed('far.rle.mc')).toBe(withoutSeed('far.mc'));
});

test('standard output gets such an envelope as a macrocell file', () => {
  const { status, stdout } = lifeboard('run glider --rule LifeHistory -n 2^27 --out -');
  expect([status, stdout.slice(0, 4)]).toEqual([0, '[M2]']);
});

test('a signal stops the run at a generation whose envelope is whole', async () => {
  const world = '--rule LifeHistory --size 64x64';
  const child = start(`run acorn ${world} -n 2^60 --csv - --every 50 --out stopped.rle`);
  child.stdout.once('data', () => child.kill('SIGINT'));
  expect((await once(child, 'close'))[0]).toBe(130);
  const { generation } = new Game({ text: read('stopped.rle') });
  lifeboard(`run acorn ${world} -n ${generation} --out whole.rle`);
  const cellsOf = (name: string) => read(name).split('\nx = ')[1];
  expect(cellsOf('stopped.rle')).toBe(cellsOf('whole.rle'));
});
