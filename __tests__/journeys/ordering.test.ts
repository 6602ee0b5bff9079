// Commands are asynchronous, but the user must see them act one after the other.
import { readFileSync, writeFileSync } from 'node:fs';
import { Journey, KEY } from '../support/journey';

it('answers prompts from the same burst of keys that opened them', async () => {
  const journey = await Journey.empty().press(':cursor\r3 4\rbG2\r').settle();
  expect(journey.controller.cursor.at).toEqual({ x: 3n, y: 4n });
  expect([journey.generation, journey.cells]).toEqual([2n, []]);
  expect((await journey.press('u')).cells).toEqual(['3,4']);
});

it('saves before it quits when the save, its confirmation and q come in one burst', async () => {
  const journey = await Journey.empty().run('glider 0 0');
  const path = journey.path('old.rle');
  writeFileSync(path, 'old');
  const contentsAtQuit: string[] = [];
  journey.host.quit.mockImplementation(() => contentsAtQuit.push(readFileSync(path, 'utf8')));
  await journey.press(`W${path}\ryq`).wait(1000);
  expect(contentsAtQuit).toEqual([expect.stringContaining('bo$2bo$3o!')]);
});

it.each([
  ['a prompt is closed', () => ['W', KEY.escape]],
  ['a confirmation is closed', (path: string) => [`W${path}\r`, KEY.escape]],
  ['the answer is no', (path: string) => [`W${path}\rn`]],
])('ends a command silently if %s', async (_, keys) => {
  const journey = await Journey.start();
  const path = journey.path('old.rle');
  writeFileSync(path, 'old');
  await journey.press(...keys(path)).wait(100);
  expect([readFileSync(path, 'utf8'), journey.controller.message]).toEqual(['old', null]);
});

it('throws a bug in the code after an await as an uncaught exception', async () => {
  const journey = await Journey.start();
  jest.spyOn(journey.controller.viewTracker, 'showNewWorld').mockImplementation(() => {
    throw new TypeError('a bug');
  });
  journey.controller.track(journey.controller.worldSetup.openTourBoard({ width: 56, height: 26 }));
  await expect(journey.wait(100)).rejects.toThrow('a bug');
});
