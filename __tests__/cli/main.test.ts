import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import { GLIDER, jsonLines, refusal, ROOT, workplace } from '../support/command-line';

const { lifeboard, folder, write } = workplace();

test('--version is that of the package', () => {
  expect(lifeboard('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test('--help names every subcommand, and each has its own', () => {
  const { status, stdout } = lifeboard('--help');
  expect(status).toBe(0);
  for (const name of ['run', 'livestock', 'convert', 'patterns', 'identify', 'census', 'check']) {
    expect(stdout).toContain(`  lifeboard ${name} `);
  }
  expect(lifeboard('run -h').stdout).toContain('--generations');
});

test('the dashboard without a terminal points to run', () => {
  expect(lifeboard('acorn --go --ascii --pause-on-repeat')).toEqual(refusal(/lifeboard run/));
});

test.each([
  ['--size big', /--size/],
  ['--fast', /fast/],
  ['run acorn', /-n: say how many generations/],
  ['rnu acorn -n 5', /did you mean run/],
  ['convert glider', /<out> is missing/],
  ['models a b', /unexpected argument "b"/],
  ['covnert a.rle b.rle', /did you mean convert/],
])('%s is refused', (line, cause) => expect(lifeboard(line)).toEqual(refusal(cause)));

test('a lone - is an operand, as is everything after --, and the last of a repeated option wins', () => {
  write('-odd.rle', GLIDER);
  const { stdout } = lifeboard('run -n 1 -n 4 --json - -- -odd.rle', GLIDER);
  expect(jsonLines(stdout)).toMatchObject([
    { file: '-', generation: '4' },
    { file: '-odd.rle', generation: '4' },
  ]);
});

test('run needs no package beside the program, so it never loads blessed', () => {
  const copy = join(folder, 'copy');
  for (const part of ['bin', 'dist', 'patterns', 'package.json']) {
    cpSync(join(ROOT, part), join(copy, part), { recursive: true });
  }
  const args = ['bin/lifeboard.js', 'run', 'acorn', '-n', '5206'];
  const { stdout } = spawnSync(process.execPath, args, { cwd: copy, encoding: 'utf8' });
  expect(stdout).toContain('population 633');
});
