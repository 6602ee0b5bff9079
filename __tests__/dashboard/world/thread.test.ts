// What the user sees of a world that is busy, or dies.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { Cancelled, newCancelFlag, requestCancel, withCancelFlag } from '../../../src/core/cancel';
import type { FromWorld } from '../../../src/dashboard/world/protocol';
import { startWorldThread } from '../../../src/dashboard/world/thread';
import { loadPattern } from '../../../src/platform/pattern-files';
import { Journey, KEY, scratchFolder } from '../../support/journey';

describe('when the world dies', () => {
  const crash = (journey: Journey) => {
    journey.world.crash(new Error('out of memory'));
    return journey.settle();
  };

  it('says so, and comes back from the last autosave', async () => {
    const journey = await Journey.start({ source: 'glider', screen: '120x24' })
      .run('step 8')
      .wait(31_000);
    const saved = journey.state;
    await crash(await journey.run('step 5'));
    expect(journey.state).toEqual(saved);
    expect(await journey.screen()).toMatch(/out of memory.*last autosave, generation 8/);
    expect((await journey.press('s')).generation).toBe(9n);
  });

  it('starts again if nothing has been saved yet', async () => {
    const journey = await Journey.start({ source: 'glider', screen: '120x24' });
    const { cells } = journey;
    expect(await crash(await journey.run('step 5')).screen()).toContain('back at the start');
    expect(journey.cells).toEqual(cells);
  });

  it('is told of a real thread that fails', async () => {
    const settings = { memoryBytes: 2 ** 24, resumeFolder: scratchFolder(), resumeName: 'a' };
    const messages: FromWorld[] = [];
    const cause = await new Promise<Error>((died) =>
      startWorldThread(settings, { receive: (message) => messages.push(message), died }).post({
        request: {
          id: 1,
          name: 'no such request' as never,
          argument: 0,
          gesture: 1,
          flag: newCancelFlag(),
        },
      }),
    );
    expect([cause.name, messages]).toEqual(['TypeError', []]);
  });
});

/** Raises the flag once the world has looked at it so many times. Gives true if it looked again. */
async function cancellingAfter(looks: number, action: () => Promise<unknown>) {
  let looked = 0;
  const load = jest
    .spyOn(Atomics, 'load')
    .mockImplementation(() => Number(looked++ >= looks) as never);
  await action();
  load.mockRestore();
  return looked > looks;
}

describe('Esc', () => {
  it.each([
    'size 90x70',
    'edges klein',
    'soup',
    'rule Livestock',
    'loadpattern box.rle 38 38',
    'loadscreen box.rle',
  ])('leaves the world and its undo whole, wherever it meets :%s', async (line) => {
    const journey = await Journey.start({ size: '40x40' });
    writeFileSync(journey.path('box.rle'), '5o$o3bo$5o!');
    const first = journey.state;
    const before = (await journey.run('soup 0.2')).state;
    let looks = 0;
    for (; ; looks++) {
      const isCancelled = await cancellingAfter(looks, () =>
        journey.run(line.replace('box.rle', journey.path('box.rle'))),
      );
      if (!isCancelled) break;
      expect(journey.state).toEqual(before);
    }
    expect(looks).toBeGreaterThan(0);
    expect(journey.state).not.toEqual(before);
    expect((await journey.run('undo', 'undo')).state).toEqual(first);
  });

  it('stops a jump at a whole generation', async () => {
    const journey = await Journey.start({ rule: 'Pasture', size: '64x64' });
    const advance = journey.simulation.advance.bind(journey.simulation);
    journey.simulation.advance = (target, stride) => {
      journey.clock.spend(5);
      return advance(target, stride, () => true);
    };
    const { generation } = await journey
      .press(':step 1000000\r')
      .wait(300)
      .press(KEY.escape)
      .settle();
    expect(generation).toBeGreaterThan(0n);
    expect(generation).toBeLessThan(1000n);
    expect(journey.cells).toEqual(
      (await Journey.start({ rule: 'Pasture', size: '64x64' }).run(`step ${generation}`)).cells,
    );
  });

  it('ends the wait for a pipe that has no writer', () => {
    const [pipe, flag] = [`${scratchFolder()}/pipe`, newCancelFlag()];
    execFileSync('mkfifo', [pipe]);
    requestCancel(flag);
    expect(() => withCancelFlag(flag, () => loadPattern(pipe))).toThrow(Cancelled);
  });
});

it('reads a burst of keys in the light of what the earlier ones did', async () => {
  const journey = await Journey.empty()
    .press(':rule Livestock\r:brush wolf\r:toggle 2 3\r')
    .settle();
  expect(journey.cells).toContain('2,3=2');
});
