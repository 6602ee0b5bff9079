import { endingOf } from '../../src/grading/assignments/endings';

const endingAfter = (stderr: string) =>
  endingOf({ stdout: Buffer.of(), stderr, status: 1 }, { hasAllSteps: false }, {}, {}).kind;

test.each([
  ['TypeError: process.stdin.setRawMode is not a function', 'review'],
  ['TypeError: process.stdout.getWindowSize is not a function', 'review'],
  ['TypeError: grid.neighbours is not a function', 'crash'],
])('a Node program that fails with "%s" gets the status %s', (stderr, kind) => {
  expect(endingAfter(stderr)).toBe(kind);
});
