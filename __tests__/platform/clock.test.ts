import { realClock } from '../../src/platform/clock';

test('actions that are due together each get a turn of the event loop, in order', async () => {
  const heard: string[] = [];
  await new Promise<void>((done) => {
    realClock.after(0, () => heard.push('slice'));
    const cancel = realClock.after(0, () => heard.push('cancelled'));
    realClock.after(0, () => heard.push('frame'));
    realClock.after(0, done);
    setImmediate(() => heard.push('key'));
    cancel();
  });
  expect(heard).toEqual(['slice', 'key', 'frame']);
});

test('a timer can be cancelled before it is due, and another still runs', async () => {
  const cancelled = jest.fn();
  realClock.after(1, cancelled)();
  await new Promise<void>((done) => realClock.after(2, done));
  expect(cancelled).not.toHaveBeenCalled();
});
