import { LimitError } from '../../../src/core/errors';
import { Journey } from '../../support/journey';

const SOURCE = Buffer.from('x = 3, y = 3\nbo$2bo$3o!');

it.each(['Livestock', 'BriansBrain', 'Bosco', 'BoscoHistory', 'B3/S23:T0,12'])(
  'a nudge that is refused under %s leaves the cells and undo as they were',
  async (rule) => {
    const journey = await Journey.start({ source: SOURCE, edges: 'infinite' }).run(`rule ${rule}`);
    const empty = (await journey.press('X')).state;
    const before = (await journey.run('bringtolife 0 0', 'bringtolife 9 9')).state;
    await journey.run('cursor 0 0').press('v').run('nudge 1e15 0');
    expect(journey.controller.message?.tone).toBe('error');
    expect(journey.state).toEqual(before);
    expect((await journey.press('uu')).state).toEqual(empty);
  },
);

it.each([
  'nudge 1 0',
  'rotateleft',
  'advance 4',
  'cut',
  'clear',
  'soup',
  'random 2',
  'glider 9 9',
  'bringtolife 9 9',
  'killall',
  'rule HighLife',
  'undo',
])(':%s is rolled back if it fails after the cells have changed', async (line) => {
  const journey = await Journey.start({ source: SOURCE }).run('bringtolife 5 5', 'step').press('V');
  const { simulation } = journey;
  const { undoStack } = journey.world.server.workspace;
  const [before, lastStep] = [journey.state, undoStack.next('undo')];
  for (const method of ['edit', 'begin', 'returnTo'] as const) {
    const original = simulation[method].bind(simulation);
    jest.spyOn(simulation, method).mockImplementationOnce((argument) => {
      original(argument);
      jest.restoreAllMocks();
      throw new LimitError('no room');
    });
  }
  await journey.run(line);
  expect(journey.controller.message).toEqual({ text: 'no room', tone: 'error' });
  expect(journey.state).toEqual(before);
  expect(undoStack.next('undo')).toBe(lastStep);
});

it('selected cells go on floating over others after a refused move', async () => {
  const journey = await Journey.empty().run('rule BriansBrain', 'edges infinite').press('X');
  await journey.run('bringtolife 0 0', 'bringtolife 1 0', 'cursor 0 0').press('v');
  await journey.run('nudge 1 0', 'nudge 1e15 0');
  expect(journey.controller.message?.tone).toBe('error');
  expect((await journey.run('nudge 1 0')).cells).toEqual(['1,0', '2,0']);
});
