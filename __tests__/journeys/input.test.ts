import fc from 'fast-check';
import { InputDecoder, type InputEvent } from '../../src/dashboard/ui/terminal/input';
import { FakeClock } from '../support/fake-clock';

async function decoded(...chunks: string[]) {
  const [clock, events] = [new FakeClock(), [] as InputEvent[]];
  const decoder = new InputDecoder(clock, (event) => events.push(event));
  for (const chunk of chunks) {
    decoder.feed(chunk);
    await clock.advance(20);
  }
  await clock.advance(1000);
  return events.map((event) => Object.values(event).slice(1).join(' '));
}

it('gives the same events however the text is cut up', async () => {
  const text = 'a\r\x1b[1;2D\x1b[<0;3;4Mé\x1bOA\x1b[200~q\x1b[A\x1b[201~\x12\x1b[3~\x1b\x1b[B\x1b';
  const events = [
    'a',
    'enter',
    'shift-left',
    'press left 2 3',
    'é',
    'up',
    'q\x1b[A',
    'ctrl-r',
    'delete',
    'escape',
    'down',
    'escape',
  ];
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(fc.integer({ min: 1, max: text.length - 1 })), async (cuts) => {
      const ends = [0, ...cuts.sort((a, b) => a - b), text.length];
      expect(await decoded(...ends.slice(1).map((end, n) => text.slice(ends[n], end)))).toEqual(
        events,
      );
    }),
    { seed: 1 },
  );
});

it('takes no part of a sequence that it does not know for a key', async () => {
  expect(await decoded('\x1b[15~\x1bOP\x1b[[A\x1b[M qq\x1b[>1;4cx')).toEqual(['x']);
});

it.each([
  '[?62;4c',
  '[6;18;9t',
  '[?2;0;720;432S',
  '[?1016;2$y',
  'P>|tmux 3.6\x1b\\',
  '_Gi=31;OK\x1b\\',
  ']11;rgb:0/0/0\x07',
])('takes %j for a report, wherever it is cut', async (report) => {
  for (let cut = 0; cut < report.length; cut++)
    expect(await decoded(`a\x1b${report.slice(0, cut)}`, `${report.slice(cut)}b`)).toEqual([
      'a',
      report,
      'b',
    ]);
});

it('keeps a drag past the top or left of the window a drag', async () => {
  expect(await decoded('\x1b[<32;-12;', '30M\x1b[<0;5;-', '2m')).toEqual([
    'drag left 0 29',
    'release left 4 0',
  ]);
});
