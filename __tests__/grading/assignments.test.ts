import { parseAssignment } from '../../src/grading/assignments/assignment';
import { readOutput } from '../../src/grading/assignments/reading';
import { testCasesOf } from '../../src/grading/assignments/test-cases';
import { loadRuleAndBoard } from '../../src/platform/rules';
import { refusal, workplace } from '../support/command-line';

const { lifeboard, write } = workplace();
const parse = (text: string) => parseAssignment(text, loadRuleAndBoard);

test("a program's own start that dies at once goes to a person", () => {
  const output = `....\n.O..\n....\n....\n${'\n....\n....\n....\n....\n'.repeat(5)}`;
  const reading = readOutput(Buffer.from(output), { decides: 'both' }, parse('rule: Life'));
  expect(reading.doubt).toMatch(/dies at once/);
});

test('only the rule is required', () => {
  expect(parse('rule: Life')).toMatchObject({
    edges: { kind: 'wrap' },
    steps: 5,
    symbols: ['.', 'O'],
    input: '{grid}',
    seconds: 10,
    points: { runs: 1, rules: 5, edges: 3, steps: 1 },
  });
});

test.each([
  ['steps: 5', /^line 1: the assignment has no "rule"/],
  ['\nrule: Lief', /^line 2: "rule": /],
  ['rule: Life\nstep: 5', /^line 2: .*did you mean steps/],
  ['rule: Life\nsteps: 0', /^line 2: "steps": give a whole number/],
  ['rule: Life\nedges: round', /^line 2: "edges": /],
  ['rule: Life\nsize: 500x500', /^line 2: "size": the limit is 10,000 cells/],
  ['rule: Life\nseconds: soon', /^line 2: "seconds": /],
  ['rule: Life\nalive: #', /^line 2: .*in quotes/],
  ['rule: Life\nalive: .', /^line 2: each state needs a symbol of its own/],
  ['rule: Life\ninput: >\n  {rows}\n  {grid}', /^line 2: .*joined into one/],
  ['rule: Life\ninput: {grid}', /^line 2: .*in quotes/],
  ['rule: Life\ninput: |\n  {rows}\n  {colums}', /^line 4: .*did you mean columns/],
  ['rule: Life\npoints:\n  runs: 1\n  rules: -5', /^line 4: "rules": /],
  ['rule: Life\npoints: { style: 1 }', /^line 2: "style" is not a key/],
])('%j is refused at its line', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test.each(['', 'size: 10x8'])(
  'the cases for the rules never reach the edges, with "%s"',
  (size) => {
    const cases = testCasesOf(parse(`rule: Life\n${size}`));
    expect(new Set(cases.map(({ decides }) => decides))).toEqual(new Set(['rules', 'edges']));
    for (const { start } of cases.filter(({ decides }) => decides === 'rules')) {
      const { width, height } = start;
      let cells = [...start.states];
      for (let step = 0; step <= 5; step++) {
        const live = cells.flatMap((state, at) =>
          state ? [[at % width, Math.floor(at / width)]] : [],
        );
        expect(live.length).toBeGreaterThan(0);
        expect(live.filter(([x, y]) => x % (width - 1) === 0 || y % (height - 1) === 0)).toEqual(
          [],
        );
        cells = cells.map((state, at) => {
          const { length } = live.filter(
            ([x, y]) => Math.abs(x - (at % width)) < 2 && Math.abs(y - Math.floor(at / width)) < 2,
          );
          return Number(length === 3 || (length === 4 && state));
        });
      }
    }
  },
);

test('a board with no room inside is judged by its inner cells and its outer ring', () => {
  const cases = testCasesOf(parse('rule: Life\nsize: 3x3'));
  expect(new Set(cases.map(({ decides }) => decides))).toEqual(new Set(['both']));
});

test('the built-in assignments are listed, and each begins with a handout', () => {
  expect(lifeboard('assignments').stdout).toMatch(/^life +Conway.*\nlivestock +The Game.*\n$/);
  const { stdout } = lifeboard('assignments livestock');
  expect(stdout).toMatch(/^(#.*\n){10,}rule: Livestock/);
  expect(parse(stdout).input).toBe('{rows} {columns}\n{steps}\n');
  expect(lifeboard('assignments lfie')).toEqual(refusal(/did you mean life/));
});

test('an error names the file and the line', () => {
  write('bad.yaml', 'rule: Life\nsteps: many\n');
  expect(lifeboard('grade bad.yaml .')).toEqual(refusal(/bad.yaml: line 2: "steps"/));
});

test('a shell variable that is named like a placeholder does not give the program a start', () => {
  const assignment = parse("rule: Life\ninput: '{steps}'\nrun: 'file=a.py; python3 ${file}'");
  expect(testCasesOf(assignment)).toEqual([{ decides: 'both' }]);
});
