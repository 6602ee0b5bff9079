import { refusal, workplace } from '../support/command-line';

const { lifeboard } = workplace();

test('the puzzles are listed in order', () => {
  const lines = lifeboard('puzzles --json').stdout.trim().split('\n');
  expect(lines).toHaveLength(20);
  expect(JSON.parse(lines[5])).toMatchObject({ number: 6, name: 'stop-the-glider' });
  expect(lifeboard('puzzles').stdout).toMatch(/^ ?1 +make-a-still-life/);
});

test('a puzzle is printed as its file', () => {
  expect(lifeboard('puzzles 6').stdout).toMatch(/^name: Stop the glider\n/);
});

test('a misspelt puzzle gets a suggestion before the dashboard opens', () => {
  expect(lifeboard('--puzzle stop-the-glidr')).toEqual(refusal(/stop-the-glider/));
});
