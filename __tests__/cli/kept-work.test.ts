// Commands that write several files, or print as they work, must not lose anything on the way.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { refusal, workplace } from '../support/command-line';

const { folder, lifeboard, shell, write, read } = workplace();
const BLOCK = '....\n.OO.\n.OO.\n....\n';
const TRANSCRIPT = `${BLOCK}\n${BLOCK}`;

describe('check --report', () => {
  test('does not replace a transcript, even through a link, unless forced', () => {
    shell('mkdir class; ln -s class alias');
    write('class/a.csv', TRANSCRIPT);
    for (const report of ['class/a.csv', 'alias/a.csv'])
      expect(lifeboard(`check class --report ${report}`)).toEqual(refusal(/transcript.*--force/));
    expect(shell('lifeboard check - --report class/a.csv < class/a.csv').status).toBe(2);
    expect(read('class/a.csv')).toBe(TRANSCRIPT);
    expect(lifeboard('check class --report class/a.csv --force').status).toBe(0);
    expect(read('class/a.csv')).toMatch(/^file,verdict.*\nclass\/a.csv,right/);
  });

  test.each(['csv', 'xml', 'json'])('replaces its own .%s among the transcripts', (format) => {
    shell(`mkdir ${format}`);
    write(`${format}/ann.txt`, TRANSCRIPT);
    const command = `check ${format} --report ${format}/marks.${format}`;
    const first = lifeboard(command);
    expect(first.status).toBe(0);
    expect(lifeboard(command)).toEqual(first);
  });
});

describe('cases', () => {
  test('keeps an edited input unless forced', () => {
    const command = 'cases edited --size 6x6';
    const first = lifeboard(command);
    expect(lifeboard(command)).toEqual(first);
    const original = read('edited/1-6x6.in');
    write('edited/1-6x6.in', BLOCK);
    expect(lifeboard(command)).toEqual(refusal(/1-6x6.in was edited.*--force/));
    expect(read('edited/1-6x6.in')).toBe(BLOCK);
    expect(lifeboard(`${command} --force`)).toEqual(first);
    expect(read('edited/1-6x6.in')).toBe(original);
  });

  test('leaves no old output beside an input that chance decides', () => {
    const command = 'cases farm --size 6x6 --rule Livestock --edges dead';
    lifeboard(command);
    const files = readdirSync(join(folder, 'farm'));
    const input = files.find((name) => read(`farm/${name}`).includes('F')) as string;
    write(`farm/${input.replace('.in', '.out')}`, 'Generation 0\n');
    expect(lifeboard(command)).toEqual(refusal(/out does not fit.*--force/));
    expect(lifeboard(`${command} --force`).status).toBe(0);
    expect(readdirSync(join(folder, 'farm'))).toEqual(files);
  });

  test('keeps cases of another size for as long as their outputs are right', () => {
    lifeboard('cases mixed --size 6x6');
    expect(lifeboard('cases mixed --size 7x6').status).toBe(0);
    rmSync(join(folder, 'mixed/1-7x6.in'));
    expect(lifeboard('cases mixed --size 8x6 --steps 2')).toEqual(
      refusal(/1-6x6.out does not fit/),
    );
    expect(existsSync(join(folder, 'mixed/1-8x6.in'))).toBe(false);
  });
});

describe('a reader that has gone', () => {
  const intoClosedPipe = (command: string) =>
    shell(`{ lifeboard ${command}; echo status $? >&2; } | true`).stderr;

  test('does not stop a sweep from plotting every run', () => {
    const command = 'sweep --rule Meadow --size 10x10 --vary hunt=0.2,0.3 --runs 3 -n 5 --seed 1';
    expect(intoClosedPipe(`${command} --plot piped.svg`)).toBe('status 0\n');
    lifeboard(`${command} --plot whole.svg`);
    expect(read('piped.svg')).toBe(read('whole.svg'));
  });

  test('ends a sweep that has no file to write', () => {
    expect(intoClosedPipe('sweep --rule Meadow -n 1e12 --seed 1')).toBe('status 0\n');
  });

  test('does not stop a check from writing its report', () => {
    shell('mkdir many');
    const grid = `${'.'.repeat(100)}\n`.repeat(50) + BLOCK.replaceAll('\n', `${'.'.repeat(96)}\n`);
    for (let n = 0; n < 6; n++) write(`many/${n}.txt`, `${grid}\n${grid}`);
    expect(intoClosedPipe('check many --show --report many.csv')).toBe('status 0\n');
    expect(read('many.csv').match(/,right,/g)).toHaveLength(6);
  });

  test('does not stop a search from saving its haul', () => {
    expect(intoClosedPipe('search --root k_a --soups 30 --out haul.json')).toBe('status 0\n');
    expect(JSON.parse(read('haul.json')).soups).toBe(30);
  });
});
