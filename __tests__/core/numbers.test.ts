import { InputError, LimitError } from '../../src/core/errors';
import { parseSize } from '../../src/core/geometry';
import {
  formatThousands,
  formatToWidth,
  parseCoordinate,
  parseCount,
  parseDensity,
} from '../../src/core/numbers';
import { randomBitsAt, stepKey } from '../../src/core/random';
import { didYouMean, sanitiseText } from '../../src/core/text';

test.each([
  ['0', 0n],
  ['1000', 1000n],
  ['1,000', 1000n],
  ['1e9', 1_000_000_000n],
  ['2.5e6', 2_500_000n],
  ['2^100', 1n << 100n],
  ['1^99999999999999', 1n],
  ['9007199254740993', 9007199254740993n],
])('the count %s', (text, count) => {
  expect(parseCount(text)).toBe(count);
});

test.each(['', '-1', '1.5', '1,00', '1.25e1', 'ten', '0x10', '2^-1'])(
  '"%s" is no count',
  (text) => {
    expect(() => parseCount(text)).toThrow(InputError);
  },
);

test.each(['2^2001', '1e999999999', '9^9999999999999'])('%s is past the limit', (text) => {
  expect(() => parseCount(text)).toThrow(LimitError);
});

test('coordinates, densities and sizes', () => {
  expect(parseCoordinate('-2^10')).toBe(-1024n);
  expect(['0.37', '37%', '.5', '1'].map(parseDensity)).toEqual([0.37, 0.37, 0.5, 1]);
  expect(parseSize('80x40')).toEqual({ width: 80, height: 40 });
  expect(() => parseCoordinate('left')).toThrow('not a coordinate');
  expect(() => parseDensity('1.5')).toThrow('not a density');
  expect(() => parseSize('0x5')).toThrow('not a size');
});

test('large numbers are grouped, or cut to fit', () => {
  expect([999, 1000, -1234567n].map(formatThousands)).toEqual(['999', '1,000', '-1,234,567']);
  expect(formatToWidth(211_275_100_038_038_233_582_783_867_604n, 9)).toBe('2.1127e29');
  expect(formatToWidth(1_234_567n, 9)).toBe('1,234,567');
});

// Saved worlds replay only while these hold. They were worked out apart, in Python.
test.each([
  [0, 0n, 0, 0, 1831163766],
  [42, 9n, 3, 4, 2964576005],
  [2 ** 40 + 1, 10n ** 12n, -5, -(2 ** 33) - 1, 2950111470],
])('seed %i at generation %s draws the same for ever', (seed, generation, x, y, bits) => {
  expect(randomBitsAt(stepKey(seed, generation), x, y)).toBe(bits);
});

test('outside text loses its control characters', () => {
  expect(sanitiseText('a\x1b[2J\tb\u202e\x9b')).toBe('a[2J b');
});

test('only a near name is suggested', () => {
  expect(didYouMean('glidr', ['block', 'glider'])).toBe('; did you mean glider?');
  expect(didYouMean('zebra', ['block', 'glider'])).toBe('');
});
