import fc from 'fast-check';
import stringWidth from 'string-width';
import { truncateMiddle, printable, truncate, wrapText } from '../../src/render/text/surface';

const text = fc.string({ unit: fc.constantFrom(...'ab 生😀é\u0301\x1b\u200d'), maxLength: 40 });

it('never gives a line more columns than it has, and wraps without loss', () => {
  fc.assert(
    fc.property(text, fc.integer({ min: 2, max: 20 }), (words, width) => {
      const lines = wrapText(words, width);
      for (const line of [...lines, truncate(words, width), truncateMiddle(words, width)])
        expect(stringWidth(line)).toBeLessThanOrEqual(width);
      expect(lines.join('').replaceAll(' ', '')).toBe(printable(words).replaceAll(' ', ''));
    }),
    { seed: 1 },
  );
});

it('breaks at spaces where it can', () => {
  expect(wrapText('one two three', 7)).toEqual(['one two', 'three']);
  expect(wrapText('生命游戏 ab', 5)).toEqual(['生命', '游戏', 'ab']);
});

it('keeps an accent with its letter, but not a heap of them', () => {
  expect([printable('ก\u0e34'), printable(`x${'\u0336'.repeat(99)}`)]).toEqual(['ก\u0e34', 'x']);
});
