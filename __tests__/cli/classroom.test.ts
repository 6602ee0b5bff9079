import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beginnersRun, printed } from '../grading/programs';
import { jsonLines, refusal, workplace } from '../support/command-line';
import { randomField } from '../support/fields';

const { folder, lifeboard, shell, write, read } = workplace();
const soup = randomField(12, 9, 2, 1).rows;
const MARKUP = 'class/more/<b>&"x",y.txt';

beforeAll(() => {
  mkdirSync(join(folder, 'class', 'more'), { recursive: true });
  write('class/1.txt', printed(beginnersRun(soup, 5)));
  write('class/2.txt', printed(beginnersRun(soup, 5, { inPlace: true }), '<&'));
  write('class/10.txt', 'Segmentation fault\n');
  write(MARKUP, printed(beginnersRun(soup, 5, { inPlace: true })));
  write('=1+1', printed(beginnersRun(soup, 5)));
});

test('a folder gives a table, with a count of each mistake and the highest status', () => {
  const { status, stdout } = lifeboard('check class');
  expect(status).toBe(2);
  expect(stdout).toMatch(
    /1\.txt +right\n.*2\.txt +wrong +1 +in-place\n.*10\.txt +unreadable +has no grid/,
  );
  expect(stdout).toMatch(/\n4 transcripts: 1 right, 2 wrong, 1 unreadable\n +2 {2}in-place\n$/);
});

test('JSON is a line each', () => {
  const { stdout } = lifeboard('check class/1.txt missing --json');
  expect(jsonLines(stdout)).toEqual([
    expect.objectContaining({ file: 'class/1.txt', ok: true, mistakes: [], warnings: [] }),
    { file: 'missing', error: 'no such file or folder' },
  ]);
});

test('names and output stay text in every report', () => {
  for (const kind of ['csv', 'xml', 'json']) lifeboard(`check class =1+1 --report marks.${kind}`);
  expect(read('marks.csv')).toMatch(/^file,verdict,step,mistakes,/);
  expect(read('marks.csv')).toContain('\n"class/more/<b>&""x"",y.txt",wrong,1,in-place,');
  expect(read('marks.csv')).toContain("\n'=1+1,right,,,");
  const tags = /<\/?(\?xml|testsuites?|testcase|failure|error|system-out)( [^<>]*)?>|&#\d+;/g;
  expect(read('marks.xml').replace(tags, '')).not.toMatch(/[<>&]/);
  expect(read('marks.xml')).toContain('tests="5" failures="2" errors="1"');
  expect(JSON.parse(read('marks.json')).tests[3]).toMatchObject({
    name: MARKUP,
    status: 'failed',
    score: 0,
    max_score: 1,
  });
});

test('an endless loop is judged by its start', () => {
  const { status, stdout } = shell("yes 'Enter a number:' | lifeboard check - class/1.txt");
  expect([status, stdout]).toEqual([2, expect.stringContaining('1 right, 0 wrong, 1 unreadable')]);
});

test.each([
  ['check class --report marks.xlsx', /\.csv, \.xml or \.json/],
  ['check class --reading standrd', /did you mean standard/],
  ['check class --start missing.in', /--start: missing.in/],
  ['cases cases --steps 0', /at least 1/],
  ['cases cases --size 500x500', /limit/],
])('%s is refused', (line, cause) => {
  expect(lifeboard(line)).toEqual(refusal(cause));
});

test('cases are plain grids, with what run prints wherever chance plays no part', () => {
  lifeboard('cases life --size 7x5 --steps 3');
  expect(read('life/1-7x5.in')).toMatch(/^([.O]{7}\n){5}$/);
  expect(read('life/1-7x5.out')).toBe(
    lifeboard('run life/1-7x5.in --edges wrap -n 3 --print').stdout,
  );
  lifeboard('cases farm --rule Livestock --edges dead');
  const names = readdirSync(join(folder, 'farm'));
  for (const name of names.filter((one) => one.endsWith('.in')))
    expect(names.includes(name.replace('.in', '.out'))).toBe(!read(`farm/${name}`).includes('F'));
});

test('a class large enough for threads keeps its order, its start and its verdicts', () => {
  mkdirSync(join(folder, 'large'));
  write('large.in', printed([soup]));
  const expected = Array.from({ length: 90 }, (_, student) => {
    const [file, inPlace] = [join('large', `${student}.txt`), student % 7 === 0];
    write(file, student === 50 ? 'Killed\n' : printed(beginnersRun(soup, 3, { inPlace }).slice(1)));
    if (student === 50) return { file, error: expect.stringMatching(/no grid/) };
    return { file, steps: 3, mistakes: inPlace ? ['in-place'] : [] };
  });
  const command = 'check large --start large.in --rule Life --edges wrap --json --threads';
  const shared = lifeboard(`${command} 2`);
  expect(jsonLines(shared.stdout)).toMatchObject(expected);
  expect(shared).toEqual(lifeboard(`${command} 1`));
});
