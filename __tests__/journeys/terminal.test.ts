import fc from 'fast-check';
import { Journey, KEY, mouse, pasted } from '../support/journey';

const tour = (journey: Journey) =>
  journey
    .press(
      'rs',
      ']',
      '[',
      '[',
      '[',
      'f',
      'vlj',
      'y',
      'P',
      KEY.escape,
      'e',
      'S',
      '?',
      KEY.escape,
      '/',
    )
    .wait(200);
const colourCodes = (sent: string) =>
  sent
    .split('\x1b[')
    .flatMap((rest) => /^([\d;]*)m/.exec(rest)?.[1].split(';') ?? [])
    .map(Number);

describe('poorer terminals', () => {
  it.each([{ ascii: true }, { env: { LANG: 'C' } }])(
    'sends only ASCII with %j, and nothing as a question mark',
    async (start) => {
      for (const rule of ['Life', 'Livestock', 'Star Wars']) {
        const { sent } = await tour(await Journey.start({ ...start, rule }));
        expect([...sent].filter((character) => character > '~')).toEqual([]);
      }
      const screen = await Journey.start(start).run('step 30', 'back 9').press('e').screen();
      expect(screen.match(/\?/g)).toHaveLength(1);
    },
  );

  it('sends no colour under NO_COLOR, and eight on the Linux console, with no braille', async () => {
    expect(
      colourCodes((await tour(await Journey.start({ env: { NO_COLOR: '1' } }))).sent).filter(
        (code) => code > 7,
      ),
    ).toEqual([]);
    const { sent } = await tour(await Journey.start({ env: { TERM: 'linux' } }));
    expect(colourCodes(sent)).toContain(32);
    expect(colourCodes(sent).filter((code) => code === 38 || code > 47)).toEqual([]);
    expect(sent).not.toMatch(/[\u2800-\u28ff]/);
  });

  it('tells species apart by letter when there is no colour', async () => {
    const [, row] = await Journey.start({ rule: 'Livestock', env: { NO_COLOR: '1' } }).rows();
    expect(row).toMatch(/^(?=.*S)(?=.*W)(?=.*F)/);
  });
});

describe('frames', () => {
  it('hold only what changed, inside synchronized-output marks', async () => {
    const journey = await Journey.start({ screen: '200x60' });
    const whole = journey.sent.length;
    const frame = (await journey.press('l')).sent.slice(whole);
    expect(frame.length).toBeLessThan(whole / 20);
    expect([frame.slice(0, 8), frame.slice(-8)]).toEqual(['\x1b[?2026h', '\x1b[?2026l']);
    expect((await journey.press('~')).sent).toHaveLength(whole + frame.length);
  });

  it('are dropped while the terminal lags, so that the next shows Pause', async () => {
    const RECEIPT = '\x1b[0n';
    const journey = await Journey.start({ rule: 'Pasture', screen: '200x60' })
      .press(RECEIPT, 'g')
      .wait(150);
    const sentEarly = journey.sent.length;
    expect([(await journey.wait(2000)).sent.length, journey.generation]).toEqual([sentEarly, 21n]);
    expect(await journey.press('p').screen()).toMatch(/Generation 21 [^]*Paused/);
    expect(await journey.press('s', 's').screen()).toContain('Generation 21 ');
    expect(await journey.press(RECEIPT, RECEIPT).screen()).toContain('Generation 23 ');
  });

  describe('that are dear', () => {
    async function framesInASecond(speed: string, millisecondsEach: number) {
      const journey = await Journey.start({ rule: 'Pasture', size: '20x20' }).run(`speed ${speed}`);
      const write = jest.spyOn(journey.host, 'write');
      write.mockImplementation(() => journey.clock.spend(millisecondsEach));
      await journey.press('g').wait(100);
      write.mockClear();
      await journey.wait(1000);
      return write.mock.calls.length;
    }

    it('come sixty a second while the engine keeps up', async () => {
      expect(Math.abs((await framesInASecond('60', 10)) - 60)).toBeLessThanOrEqual(1);
    });

    it('take half of the time at most, if they cannot come that often', async () => {
      expect(Math.abs((await framesInASecond('60', 25)) - 20)).toBeLessThanOrEqual(1);
    });
  });

  it('are dropped while the output is backed up', async () => {
    const journey = await Journey.start().press('g');
    journey.host.isBackedUp = true;
    const { sent } = journey;
    expect((await journey.wait(1000)).sent).toBe(sent);
    journey.host.isBackedUp = false;
    expect((await journey.wait(20)).sent).not.toBe(sent);
  });
});

it('survives any size down to 1x1, and comes back as it was', async () => {
  const journey = await Journey.start({ env: { NO_COLOR: '1' } })
    .run('step 40')
    .wait(20)
    .press('x');
  const [screen, state] = [await journey.screen(), journey.state];
  for (const size of ['200x60', '49x13', '12x6', '3x3', '1x1', '80x1', '1x24']) {
    await journey.resize(size);
    await journey.press('?', KEY.escape, '/', KEY.escape, ':', KEY.escape, 'ee\t\t');
  }
  await journey.resize('80x24');
  expect([await journey.screen(), journey.state]).toEqual([screen, state]);
});

it('stays alive under any keys, clicks and resizes, and undoes them all', async () => {
  const key = fc.constantFrom(
    ...'sgpbxrX12woWOSRG/vydP<>|_u[]fFaBiec?+- hjklHJKL:09TEZ',
    ...Object.values(KEY),
    pasted('bo$2bo$3o!'),
    pasted('SW\n.F'),
  );
  const line = fc
    .constantFrom(
      'rule Livestock',
      'rule Star Wars',
      'rule Life',
      'size 1x1',
      'size 70x33',
      'edges infinite',
      'edges dead',
      'edges sphere',
      'edges shifted+3',
      'soup',
      'step 7',
      'loadscreen pulsar',
    )
    .map((text) => `:${text}\r`);
  const action = fc.constantFrom(
    'press',
    'drag',
    'release',
    'rightPress',
    'rightDrag',
    'wheelUp',
    'wheelDown' as const,
  );
  const click = fc
    .tuple(action, fc.nat(90), fc.nat(30))
    .map(([what, column, row]) => mouse(what as 'press', column, row));
  const size = fc.tuple(fc.integer({ min: 1, max: 110 }), fc.integer({ min: 1, max: 40 }));
  const event = fc.oneof(
    { weight: 8, arbitrary: key },
    { weight: 2, arbitrary: click },
    line,
    size,
  );

  await fc.assert(
    fc.asyncProperty(fc.array(event, { minLength: 30, maxLength: 70 }), async (events) => {
      const journey = await Journey.start();
      const home = process.cwd();
      process.chdir(journey.home);
      try {
        const first = journey.state;
        for (const one of events) {
          if (typeof one === 'string') await journey.press(one).wait(15);
          else await journey.resize(one.join('x'));
        }
        await journey.resize('80x24');
        await journey.press(...Array(4).fill(KEY.escape), 'p');
        while (journey.controller.frame.canUndo) await journey.press('u');
        expect(journey.state).toEqual(first);
        expect(await journey.screen()).toContain('Paused');
      } finally {
        process.chdir(home);
      }
    }),
    { seed: 2026, numRuns: 15 },
  );
});
