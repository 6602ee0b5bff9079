// The dashboard keeps the ages, numbers and ground of a model with creatures through time and edits.
import { Game } from '../../src';
import type { Board } from '../../src/core/board';
import { modelOf, placesOf } from '../support/creatures';
import { Journey, KEY } from '../support/journey';

const pasture = () => Journey.start({ rule: 'WolfSheep', size: '24x16' });

/** Everything about each cell of a rectangle of the board, or of the whole of it. */
function contents({ simulation }: Journey, left = 0, top = 0, width = Infinity, height = Infinity) {
  return placesOf(simulation.scene().cells, modelOf('WolfSheep'), simulation.world.board as Board)
    .filter(({ x, y }) => x >= left && y >= top && x < left + width && y < top + height)
    .map((place) => [place.top, place.ground]);
}

test('rewinding and undo bring everything back, and the run carries on the same', async () => {
  const journey = await pasture().run('step 4');
  const early = contents(journey);
  const late = contents(await journey.run('step 5'));
  expect(late).not.toEqual(early);
  expect(contents(await journey.run('goto 4'))).toEqual(early);
  expect(contents(await journey.run('killall', 'undo'))).toEqual(early);
  expect(contents(await journey.run('size 30x20'), 3, 2, 24, 16)).toEqual(early);
  expect(contents(await journey.run('undo', 'edges dead', 'edges wrap'))).toEqual(early);
  expect(contents(await journey.run('step 5'))).toEqual(late);
});

test('a selection that is moved or copied keeps everything', async () => {
  const journey = await pasture().run('step 4');
  const before = contents(journey);
  await journey.run('selectall', 'flipacross', 'flipacross');
  expect(contents(journey)).toEqual(before);
  await journey.run('cancel', 'cursor 2 2', 'select', 'cursor 7 6', 'copy', 'cancel');
  const piece = contents(journey, 2, 2, 6, 5);
  await journey.run('cursor 12 9', 'paste', 'pastemode copy').press(KEY.enter);
  expect(contents(journey, 12, 9, 6, 5)).toEqual(piece);
});

test('a slider, a save and --resume all carry on as the library does', async () => {
  const options = { rule: 'WolfSheep', width: 24, height: 16, random: true, seed: 7 };
  const game = new Game(options).run(3).setParameter('regrow', 2).run(7);
  const first = await pasture().run('step 3', 'set regrow 2', 'step 3');
  await first.run(`savescreen ${first.path('saved.rle')}`);
  expect(new Game({ pattern: first.path('saved.rle') }).run(4).toRle()).toBe(game.toRle());
  await first.run('step 1', 'quit');
  const resumed = await Journey.start({ home: first.home, resume: true }).run('step 3');
  expect(contents(resumed)).toEqual(
    contents(await Journey.start({ source: first.path('saved.rle') }).run('step 4')),
  );
  expect(resumed.controller.frame.counts).toEqual(Object.values(game.counts()));
});
