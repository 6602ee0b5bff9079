import { Game, place } from '../../src';
import { GLIDER, refusal, workplace } from '../support/command-line';

const { lifeboard, json } = workplace();

test('the command line and the library agree, on any number of threads', async () => {
  const printed = json('place - eater-1 --area 2,2,9,9 -n 300 --threads 1', GLIDER);
  const options = { part: 'eater-1', area: [2, 2, 9, 9], generations: 300, threads: 2 };
  expect(await place({ world: new Game({ text: GLIDER }), ...options })).toEqual(printed);
  const counted = printed.outcomes.reduce((sum, { count }) => sum + count, 0);
  expect(counted + printed.missed).toBe(printed.tried);

  const [best] = printed.outcomes;
  expect(best).toMatchObject({ survives: true, settled: true, objects: [] });
  for (const { x, y, rle } of best.placements) {
    expect(new Game({ text: rle }).run(300).census({ places: true }).objects).toMatchObject([
      { name: 'eater 1', places: [{ x, y }] },
    ]);
  }
}, 30_000);

test('it answers in words, and refuses what it cannot do', () => {
  expect(lifeboard('place glider eater-1 --area 2,2,9,9').stdout).toMatch(
    /^Tried [\d,]+ placements.*\n.*\n.*survives, and nothing else is left\n/,
  );
  expect(lifeboard('place glider block --area 1,2,3')).toEqual(refusal(/X1,Y1,X2,Y2/));
  expect(lifeboard('place glider block --area -9999,-9999,9999,9999')).toEqual(refusal(/would do/));
}, 30_000);
