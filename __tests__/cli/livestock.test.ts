import { workplace } from '../support/command-line';

const { lifeboard } = workplace();
const SIZE = 'Please enter the size of the grid (int int): \n';
const STEPS = 'Please enter the number of steps (int): \n';
const game = () =>
  lifeboard('run --rule Livestock --edges dead --size 5x3 --seed 4 -n 2 --print').stdout;

test.each(['3 5\n2\n', '3, 5\r\n2\r\n', ' 3,5 \n2'])(
  '%j gives 3 rows of 5, three times',
  (answers) => {
    const played = lifeboard('livestock --seed 4', answers);
    expect(played).toEqual({ status: 0, stdout: SIZE + STEPS + game(), stderr: '' });
    expect(played.stdout).toMatch(/\n(Generation \d\n([.SWF]{5}\n){3}\n){3}$/);
  },
);

test('a bad answer gets its reason and the question again', () => {
  const answers = ['3', '0 5', '99999 99999', '9'.repeat(5000), '3 5', '-1', 'two', '2'];
  const { status, stdout, stderr } = lifeboard('livestock --seed 4', answers.join('\n'));
  expect([status, stdout]).toEqual([0, SIZE.repeat(5) + STEPS.repeat(3) + game()]);
  expect(stderr.trim().split('\n')).toEqual(
    [/two whole numbers/, /at least 1/, /limit/, /too long/, /negative/, /not a count/].map(
      (reason) => expect.stringMatching(reason),
    ),
  );
});

test.each(['', '3 5\n'])('input that ends after %j is an error', (answers) => {
  const { status, stderr } = lifeboard('livestock', answers);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^lifeboard: the input ended.*\n$/)]);
});

test('the seed that it shows repeats the game', () => {
  const { stdout, stderr } = lifeboard('livestock', '9 9\n3\n');
  const [, seed] = /--seed (\d+)/.exec(stderr) ?? [];
  expect(lifeboard(`livestock --seed ${seed}`, '9 9\n3\n').stdout).toBe(stdout);
});
