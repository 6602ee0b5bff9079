// Follows docs/teaching.md, command by command, and runs its Gradescope scripts unchanged, in a
// mount namespace that has Gradescope's folders. It needs Python, the compilers and bubblewrap.
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, workplace } from '../support/command-line';
import { NO_WRAP, python, writeTree } from './students';

const { folder, env, lifeboard, shell, write, read } = workplace();
const page = readFileSync(join(ROOT, 'docs', 'teaching.md'), 'utf8');
const blocksOf = (language: string) =>
  [...page.matchAll(/```(\w*)\n(.*?)```/gs)]
    .filter(([, kind]) => kind === language)
    .map(([, , text]) => text);
jest.setTimeout(120_000);

test('every command on the page does what it says', () => {
  writeTree(join(folder, 'submissions'), {
    'ada/life.py': python(),
    'ben/life.py': python({ copy: 'grid[:]' }),
    'cleo/life.py': 'print(grid)',
  });
  const runs = blocksOf('sh').map((script) => shell(script));
  expect(runs.map(({ stderr }) => stderr).join('')).toBe('');
  const said = runs.map(({ stdout }) => stdout).join('');
  for (const shown of blocksOf('')) expect(said).toContain(shown);
  expect(said).toContain('All 5 steps are right (B3/S23, 8x8, wrap edges).');
  expect(read('grades/feedback/ben.txt')).toMatch(/Likely mistake: updating in place[^]*Hint/);

  write('grades/marks.csv', 'marks that were typed in');
  lifeboard('grade life submissions/ada --one');
  expect(read('grades/marks-old-1.csv')).toBe('marks that were typed in');
});

test("the Gradescope scripts work in Gradescope's layout", () => {
  const top = join(folder, 'autograder');
  const [setup, runAutograder] = blocksOf('bash');
  writeTree(top, {
    'source/assignment.yaml': lifeboard('assignments life').stdout,
    'source/setup.sh': setup,
    run_autograder: runAutograder,
  });
  chmodSync(join(top, 'run_autograder'), 0o755);
  mkdirSync(join(top, 'results'));
  const pack = ['pack', '--silent', '--ignore-scripts', '--pack-destination', join(top, 'source')];
  execFileSync('npm', pack, { cwd: ROOT });

  const inLayout = (...command: string[]) => {
    const system = readdirSync('/').filter((name) => !/^(autograder|dev|proc|tmp)$/.test(name));
    const mounts = [
      ...system.flatMap((name) => ['--ro-bind-try', `/${name}`, `/${name}`]),
      ...['--dev', '/dev', '--proc', '/proc', '--bind', '/tmp', '/tmp'],
      ...['--bind', top, '/autograder', '--chdir', '/autograder', '--unshare-net'],
    ];
    const { status, stderr } = spawnSync('bwrap', [...mounts, ...command], { env });
    expect([status, `${stderr}`]).toEqual([0, '']);
  };
  const resultsOf = (source: string) => {
    rmSync(join(top, 'grades'), { recursive: true, force: true });
    writeTree(top, { 'submission/life.py': source });
    inLayout('/autograder/run_autograder');
    return JSON.parse(read('autograder/results/results.json'));
  };
  inLayout('bash', '/autograder/source/setup.sh');

  const { tests, output } = resultsOf(python({ at: NO_WRAP }));
  expect(tests).toMatchObject([
    { name: 'runs', status: 'passed', score: 1, max_score: 1 },
    { name: 'rules', status: 'passed', score: 5, max_score: 5 },
    { name: 'edges', status: 'failed', score: 0, max_score: 3 },
    { name: 'steps', status: 'passed', score: 1, max_score: 1 },
  ]);
  expect(output).toContain('Likely mistake');
  const inDoubt = resultsOf('print("Hello")');
  expect(inDoubt.output).toContain('A person must look');
  expect(JSON.stringify(inDoubt)).not.toContain('"score"');
});
