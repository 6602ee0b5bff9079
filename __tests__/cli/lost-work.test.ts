// No command may destroy one of its inputs, damage an old file, or skip a file that was asked for.
import { spawnSync } from 'node:child_process';
import { chmodSync, linkSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { GLIDER, refusal, ROOT, workplace } from '../support/command-line';

const { lifeboard, shell, json, folder, env, write, read } = workplace();
const BLINKER = 'x = 3, y = 1\n3o!\n';

describe('an input is not overwritten', () => {
  write('p.rle', GLIDER);
  symlinkSync('.', join(folder, 'here'));
  symlinkSync('p.rle', join(folder, 'soft.svg'));
  linkSync(join(folder, 'p.rle'), join(folder, 'hard.csv'));

  test.each([
    'run p.rle -n 1 --csv here/p.rle',
    'run p.rle -n 1 --csv hard.csv',
    'run p.rle -n 1 --plot soft.svg',
    'run -n 1 --csv p.rle < p.rle',
    'run - -n 1 --csv here/p.rle < p.rle',
    'run p.rle -n 1 --out new.rle --csv here/new.rle',
  ])('%s', (line) => {
    expect(shell(`lifeboard ${line}`)).toEqual(refusal(/needs a file of its own/));
    expect(read('p.rle')).toBe(GLIDER);
  });

  test('the rule file that a pattern names', () => {
    const table =
      '@RULE Mine\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n100000\n';
    write('Mine.rule', table);
    write('mine.rle', 'x = 1, y = 1, rule = Mine\no!\n');
    expect(lifeboard('run mine.rle -n 1 --csv Mine.rule')).toEqual(refusal(/of its own/));
    expect(read('Mine.rule')).toBe(table);
  });
});

describe('convert onto an existing file with the same ending', () => {
  beforeEach(() => {
    write('a.rle', GLIDER);
    write('b.RLE', BLINKER);
  });

  test('is refused, since a wildcard may have matched two files', () => {
    expect(lifeboard('convert a.rle b.RLE')).toEqual(refusal(/b\.RLE exists.*--force/));
    expect(read('b.RLE')).toBe(BLINKER);
  });

  test.each(['a.rle b.RLE --force', 'a.rle b.RLE --rule HighLife', 'glider b.RLE'])(
    'is done for %s',
    (args) => {
      expect(lifeboard(`convert ${args}`).status).toBe(0);
      expect(json('run b.RLE -n 0').population).toBe('5');
    },
  );

  test.each(['b.mc', 'b.rle.gz'])('%s has another ending, and is replaced', (file) => {
    write(file, 'old');
    expect(lifeboard(`convert a.rle ${file}`).status).toBe(0);
    expect(json(`run ${file} -n 0`).population).toBe('5');
  });
});

describe('a failed run leaves an old GIF as it was', () => {
  const expectOldFileAlone = () => {
    expect(read('old.gif')).toBe('old');
    expect(readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  };
  beforeEach(() => write('old.gif', 'old'));

  test('when another output cannot be written', () => {
    expect(lifeboard('run glider -n 4 --out old.gif --csv no/a.csv')).toEqual(refusal(/no\/a.csv/));
    expectOldFileAlone();
  });

  test('when writing fails half way', () => {
    const run = 'lifeboard run --random --size 200x200 --seed 1 -n 50 --out old.gif';
    const result = shell(`ulimit -f 100; ${run}`);
    expect(result).toEqual(refusal(/old\.gif: file too large/));
    expect(result.stderr).not.toContain('saved');
    expectOldFileAlone();
  });
});

test('a writable file in a read-only folder is written', () => {
  // Permissions do not bind root, so root runs the program without its right to override them.
  const dropRight = ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'];
  const [command, ...start] = [
    ...(process.getuid?.() === 0 ? dropRight : []),
    process.execPath,
    join(ROOT, 'bin', 'lifeboard.js'),
  ];
  mkdirSync(join(folder, 'locked'));
  const files = ['a.rle', 'a.gif', 'a.csv', 'a.svg'];
  for (const file of files) {
    write(`locked/${file}`, 'old');
    chmodSync(join(folder, 'locked', file), 0o666);
  }
  const runIn = (place: string, outputs: string) => {
    const args = [...start, ...`run glider -n 4 ${outputs}`.split(' ')];
    return spawnSync(command, args, { cwd: join(folder, place), env, encoding: 'utf8' }).stderr;
  };

  mkdirSync(join(folder, 'open'));
  chmodSync(join(folder, 'locked'), 0o555);
  try {
    expect(runIn('locked', '--out new.rle')).toMatch(/permission denied/);
    for (const place of ['locked', 'open']) {
      expect(runIn(place, '--out a.rle --csv a.csv --plot a.svg')).toBe('');
      expect(runIn(place, '--out a.gif')).toBe('');
    }
  } finally {
    chmodSync(join(folder, 'locked'), 0o755);
  }
  for (const file of files) expect(read(`locked/${file}`)).toBe(read(`open/${file}`));
});

describe('when the reader of standard output has gone', () => {
  const intoHead = (line: string) => shell(`(lifeboard ${line}; echo $? >&2) | head -n 1`);

  test.each(['--print', '--csv -'])('run %s still saves its last generation', (flag) => {
    expect(intoHead(`run glider -n 1e9 ${flag} --out keep.rle`).stderr).toBe('0\n');
    expect(json('run keep.rle -n 0').generation).toBe(`${10n ** 9n}`);
    write('keep.rle', '');
  });

  test('run still finishes its table and plot', () => {
    expect(intoHead('run glider -n 20000 --print --csv k.csv --plot k.svg').stderr).toBe('0\n');
    expect(read('k.csv').endsWith('\n20000,5\n')).toBe(true);
    expect(read('k.svg')).toContain('</svg>');
  });

  test.each(['--csv -', '--print --out -'])('run %s has no file to finish, and ends', (flags) => {
    expect(intoHead(`run --rule Pasture --seed 1 -n 1e15 ${flags}`).stderr).toBe('0\n');
  });
});

test('a named pipe may get its reader a moment after the run has started', () => {
  const { stdout } = shell(
    'mkfifo late; lifeboard run glider -n 1 --csv late >&2 & sleep 1; timeout 20 cat late',
  );
  expect(stdout).toBe('generation,population\n0,5\n1,5\n');
});
