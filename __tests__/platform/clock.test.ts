import { holdClock, realClock } from '../../src/platform/clock';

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

describe('a hold', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  test('keeps actions waiting, even those already due, until the last hold is released', () => {
    const heard: string[] = [];
    realClock.after(0, () => heard.push('slice'));
    const [first, second] = [holdClock(50), holdClock(50)];
    realClock.after(2, () => heard.push('frame'));
    first();
    jest.advanceTimersByTime(10);
    expect(heard).toEqual([]);
    second();
    jest.advanceTimersByTime(10);
    expect(heard).toEqual(['slice', 'frame']);
    expect(jest.getTimerCount()).toBe(0);
  });

  test('ends by itself, and releasing it late does not end the next', () => {
    const slice = jest.fn();
    const release = holdClock(4);
    realClock.after(0, slice);
    jest.advanceTimersByTime(3);
    expect(slice).not.toHaveBeenCalled();
    jest.advanceTimersByTime(3);
    expect(slice).toHaveBeenCalledTimes(1);

    holdClock(50);
    realClock.after(0, slice);
    release();
    jest.advanceTimersByTime(10);
    expect(slice).toHaveBeenCalledTimes(1);
    jest.runAllTimers();
    expect(slice).toHaveBeenCalledTimes(2);
  });
});
