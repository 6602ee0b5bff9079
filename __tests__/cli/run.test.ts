import { once } from 'node:events';
import { GLIDER, R_PENTOMINO, jsonLines, refusal, workplace } from '../support/command-line';

const { lifeboard, json, shell, start, write, read } = workplace();

beforeAll(() => {
  write('glider.rle', GLIDER);
  write('r.cells', R_PENTOMINO);
  write('bad.rle', 'x = 3, y = 3\nbo$2b?!\n');
});

describe('results', () => {
  test('a summary is the result when no other is asked for', () => {
    expect(lifeboard('run r.cells -n 1,103')).toEqual({
      status: 0,
      stdout: 'Generation 1,103, population 116 (B3/S23, infinite)\n',
      stderr: '',
    });
  });

  test('--json is exact far beyond doubles', () => {
    const origin = json('run glider.rle -n 0').bounds;
    const flown = (from: string) => `${BigInt(from) + 2n ** 98n}`;
    expect(json('run glider.rle -n 2^100')).toEqual({
      file: 'glider.rle',
      rule: 'B3/S23',
      edges: 'infinite',
      size: null,
      generation: `${2n ** 100n}`,
      population: '5',
      bounds: { x: flown(origin.x), y: flown(origin.y), width: '3', height: '3' },
    });
    expect(json('run glider.rle -n 9007199254740993').generation).toBe('9007199254740993');
  });

  test('--json gives counts and the seed for species, and no bounds for nothing', () => {
    expect(json('run - -n 1 --edges dead --seed 2^52', 'S.S\n...\nW.W\n')).toMatchObject({
      rule: 'Livestock',
      size: { width: 3, height: 3 },
      counts: { sheep: '4', wolves: '3', farmers: '0' },
      seed: `${2n ** 52n}`,
    });
    expect(json('run - -n 1', 'O\n')).toMatchObject({ population: '0', bounds: null });
  });

  test('--print shows the whole board at every generation', () => {
    expect(lifeboard('run - -n 1 --print --edges dead', '...\nOOO\n...\n').stdout).toBe(
      'Generation 0\n...\nOOO\n...\n\nGeneration 1\n.O.\n.O.\n.O.\n\n',
    );
  });

  test('--print shows just the live cells of the plane', () => {
    expect(lifeboard('run - -n 2 --print --every 2', 'OO\n').stdout).toBe(
      'Generation 0\nOO\n\nGeneration 2\n\n',
    );
  });

  test.each([
    ['-n 5 --every 2', [0, 2, 4, 5]],
    ['-n 4 --every 2', [0, 2, 4]],
    ['-n 3 --every 10', [0, 3]],
    ['-n 0 --every 10', [0]],
  ])('%s prints and lists the last generation, once', (options, generations) => {
    const numbers = (output, pattern) =>
      lifeboard(`run glider.rle ${options} ${output}`).stdout.match(pattern).map(Number);
    expect(numbers('--print', /(?<=^Generation )\d+/gm)).toEqual(generations);
    expect(numbers('--csv -', /^\d+(?=,5$)/gm)).toEqual(generations);
  });

  test('--csv has a row every K generations, and one for the last', () => {
    expect(json('run r.cells -n 2207 --csv r.csv --every 1102').generation).toBe('2207');
    expect(read('r.csv')).toBe('generation,population\n0,5\n1102,118\n2204,116\n2207,116\n');
  });

  test.each([1, 2, 7, 8])('--csv --every %i on the plane agrees with a board', (every) => {
    const table = (world) =>
      lifeboard(`run r.cells -n 100 --csv - --every ${every} ${world}`).stdout;
    const rows = table('--edges infinite');
    expect(rows.trim().split('\n')).toHaveLength(2 + Math.ceil(100 / every));
    expect(rows).toBe(table('--edges dead --size 200x200'));
  });

  test('--csv has a column for each species', () => {
    expect(lifeboard('run - -n 1 --edges dead --csv -', 'S.S\n...\nW.W\n').stdout).toBe(
      'generation,population,sheep,wolves,farmers\n0,4,2,2,0\n1,7,4,3,0\n',
    );
  });

  test.each(['half.rle', 'half.txt'])('a run saved in %s carries on as if unbroken', (file) => {
    const world = '--rule Pasture --size 40x30 --seed 5';
    lifeboard(`run ${world} -n 7 --out ${file}`);
    const continued = lifeboard(`run ${file} -n 8 --format rle`).stdout;
    expect(continued).toContain('Pasture');
    expect(continued).toBe(lifeboard(`run ${world} -n 15 --out -`).stdout);
  });

  test('a pattern that fails does not stop the others', () => {
    const { status, stdout } = lifeboard('run glider.rle bad.rle r.cells -n 1103 --json');
    const results = jsonLines(stdout);
    expect(status).toBe(2);
    expect(results).toEqual([
      expect.objectContaining({ file: 'glider.rle', population: '5' }),
      { file: 'bad.rle', error: expect.stringMatching(/^bad.rle: line 2: /) },
      expect.objectContaining({ file: 'r.cells', population: '116' }),
    ]);
  });
});

describe('worlds', () => {
  test('a glider circles a 30x20 board in 240 generations', () => {
    const { stdout } = lifeboard('run glider.rle --size 30x20 -n 240 --print --every 120');
    const [first, middle, last] = stdout.split(/Generation \d+\n/).slice(1);
    expect(last).toBe(first);
    expect(middle).not.toBe(first);
  });

  test('a rule may carry its board, and the last of a repeated option wins', () => {
    expect(json('run glider.rle -n 9 -n 0 --rule Seeds --rule B36/S23:P9,8')).toMatchObject({
      rule: 'B36/S23',
      edges: 'dead',
      size: { width: 9, height: 8 },
      generation: '0',
    });
  });

  test('Livestock starts at random, and the seed it shows repeats the run', () => {
    const first = lifeboard('run --rule Livestock -n 3 --print');
    const [, seed] = /--seed (\d+)/.exec(first.stderr) ?? [];
    expect(first.stdout).toMatch(/^Generation 0\n([.SWF]{80}\n){40}\n/);
    for (const symbol of 'SWF') expect(first.stdout).toContain(symbol);
    expect(lifeboard(`run --rule Livestock -n 3 --print --seed ${seed}`)).toEqual({
      ...first,
      stderr: '',
    });
  });

  test('--random takes a density', () => {
    expect(json('run --random 100% --size 7x3 --edges infinite -n 0').population).toBe('21');
  });

  test('a pipe is read when no pattern is named', () => {
    expect(shell('cat r.cells | lifeboard run -n 1103').stdout).toContain('population 116');
  });

  test('an empty pipe is no pattern, unless - asks for it', () => {
    const line = 'run --rule Pasture --seed 1 -n 3';
    expect(shell(`true | lifeboard ${line}`)).toEqual({ ...lifeboard(line), status: 0 });
    expect(shell('true | lifeboard run - -n 3')).toEqual(refusal(/standard input: is empty/));
  });

  test.each(['007', '-dash.rle', 'a b.rle'])('a file may be called %s', (name) => {
    write(name, GLIDER);
    const { stdout } = lifeboard(['run', '-n', '0', '--json', '--', name]);
    expect(JSON.parse(stdout)).toMatchObject({ file: name, population: '5' });
  });

  test("a file's warnings go to standard error", () => {
    const { status, stdout, stderr } = lifeboard(
      'run - -n 0 --json',
      'x = 2, y = 1, rule = LifeSuper\nAB!',
    );
    expect([status, JSON.parse(stdout).population]).toEqual([0, '1']);
    expect(stderr).toMatch(/^lifeboard: standard input: warning: /);
  });
});

describe('stopping', () => {
  test('piping into head ends quietly', () => {
    const piped = shell('(lifeboard run glider.rle -n 1e15 --print; echo $? >&2) | head -n 1');
    expect(piped).toEqual({ status: 0, stdout: 'Generation 0\n', stderr: '0\n' });
  });

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ] as const)('%s leaves a whole generation saved', async (signal, wanted) => {
    const world = '--rule Pasture --size 128x128 --seed 1';
    const child = start(`run ${world} -n 1e15 --csv - --out stopped.rle`);
    let message = '';
    child.stderr.on('data', (chunk) => (message += chunk));
    let rows = '';
    child.stdout.on('data', (chunk) => (rows += chunk)).once('data', () => child.kill(signal));
    const [status] = await once(child, 'close');

    const [, figure] =
      /interrupted; stopped at generation ([\d,]+), which is saved/.exec(message) ?? [];
    expect(status).toBe(wanted);
    expect(rows.trim().split('\n').at(-1)!.split(',')[0]).toBe(figure.replaceAll(',', ''));
    expect(read('stopped.rle')).toBe(lifeboard(`run ${world} -n ${figure} --out -`).stdout);
  });

  test('a signal while the result is being written waits for it', async () => {
    const child = start('run --random --size 2000x2000 --seed 1 -n 0 --out -');
    let text = '';
    child.stdout.on('data', (chunk) => (text += chunk)).once('data', () => child.kill('SIGTERM'));
    expect((await once(child, 'close'))[0]).toBe(143);
    expect(text.slice(-2)).toBe('!\n');
  });

  test('the memory limit leaves a whole generation saved', () => {
    const world = '--rule Seeds --random --size 16x16 --edges infinite --seed 1';
    const stopped = lifeboard(`run ${world} -n 1e9 --memory 1 --out full.rle`);
    expect(stopped).toEqual(refusal(/memory limit of 1 MB.*stopped at generation/));
    const { generation, population, bounds } = json('run full.rle -n 0');
    expect(json(`run ${world} -n ${generation}`)).toMatchObject({ population, bounds });
  });
});

describe('bad input', () => {
  test.each([
    ['run glider.rle', /generations/],
    ['run glider.rle -n', /following: n/],
    ['run glider.rle -n 1.5', /-n: "1.5" is not a count/],
    ['run glider.rle -n 2^9999', /limit/],
    ['run glider.rle -n 1 --colour', /colour/],
    ['run glider.rle -n 1 --size 0x4', /--size/],
    ['run glider.rle -n 1 --size 2x2', /3x3.*2x2/],
    ['run glider.rle -n 1 --size 99999x99999', /limit/],
    ['run glider.rle -n 1 --edges round', /--edges/],
    ['run glider.rle -n 1 --rule 8/0/3', /B0/],
    ['run glider.rle -n 1 --seed 2^53', /--seed.*limit/],
    ['run glider.rle -n 1 --memory 4097', /limit is 4,096/],
    ['run glider.rle -n 1 --random', /--random/],
    ['run glider.rle -n 1 --format png', /--format/],
    ['run glider.rle -n 1 --csv a.csv --every 0', /--every/],
    ['run glider.rle -n 1 --csv ./glider.rle', /of its own/],
    ['run glider.rle -n 1 --csv nowhere/a.csv', /nowhere\/a.csv/],
    ['run glider.rle r.cells -n 1 --out a.rle', /one pattern/],
    ['run bad.rle -n 1', /bad.rle: line 2/],
    ['run missing\x1b[31m.rle -n 1', /missing\[31m.rle/],
  ])('%j', (line, cause) => expect(lifeboard(line)).toEqual(refusal(cause)));

  test.each([
    ['nowhere/a.rle', /nowhere\/a.rle/],
    ['.', /folder/],
    ['farm.lif', /1\.06/],
  ])('--out %s is refused before an endless run, not after it', (file, cause) => {
    expect(lifeboard(`run --rule Pasture --seed 1 -n 1e15 --out ${file}`)).toEqual(refusal(cause));
  });

  test('a pattern that cannot be read leaves the old results alone', () => {
    write('old.csv', 'kept');
    write('old.rle', 'kept');
    expect(lifeboard('run bad.rle -n 1 --csv old.csv --out old.rle').status).toBe(2);
    expect([read('old.csv'), read('old.rle')]).toEqual(['kept', 'kept']);
  });
});

test('a result that outgrows its format is kept in one that holds it, over no other file', () => {
  const far = 'run gosper-glider-gun -n 1e6';
  const { population, generation, bounds } = json(far);
  expect(lifeboard(`${far} --out far.txt`)).toEqual(refusal(/text grid.*kept in far\.txt\.mc/));
  expect(lifeboard(`${far} --out far.txt`)).toEqual(refusal(/kept in far\.txt\.2\.mc/));
  expect(lifeboard(`${far} --out far.png --scale 1`)).toEqual(refusal(/kept in far\.png\.mc/));
  expect(json('run far.txt.mc -n 0')).toMatchObject({ population, generation, bounds });
});
