import { countBits } from '../numbers';

// A neighbourhood is nine bits, one for each cell of a 3x3 square in reading order:
//
//     1    2    4
//     8   16   32
//    64  128  256
export const CENTRE = 16;
export const MOORE = 511 - CENTRE;
export const VON_NEUMANN = 2 + 8 + 32 + 128;
/** A hexagonal grid, sheared onto a square one, leaves out north-east and south-west. */
export const HEXAGONAL = MOORE - 4 - 64;

/** The eight steps to a neighbour, in reading order, each with its bit. */
export const AROUND = [0, 1, 2, 3, 5, 6, 7, 8].map((place) => ({
  dx: (place % 3) - 1,
  dy: Math.floor(place / 3) - 1,
  bit: 1 << place,
}));

/** Hensel's letters for the arrangements of one to four neighbours, with an example of each. */
const EXAMPLES = {
  '1c': 'o.. ... ...',
  '1e': '.o. ... ...',
  '2a': 'oo. ... ...',
  '2c': 'o.o ... ...',
  '2e': '.o. o.. ...',
  '2i': '... o.o ...',
  '2k': 'o.. ..o ...',
  '2n': '..o ... o..',
  '3a': 'oo. o.. ...',
  '3c': 'o.o ... o..',
  '3e': '.o. o.o ...',
  '3i': 'ooo ... ...',
  '3j': '.oo o.. ...',
  '3k': '.o. ..o o..',
  '3n': 'o.o o.. ...',
  '3q': '.oo ... o..',
  '3r': 'o.. o.o ...',
  '3y': 'o.. ..o o..',
  '4a': 'ooo o.. ...',
  '4c': 'o.o ... o.o',
  '4e': '.o. o.o .o.',
  '4i': 'o.o o.o ...',
  '4j': '.o. o.o o..',
  '4k': 'oo. ..o o..',
  '4n': 'ooo ... o..',
  '4q': '.oo ..o o..',
  '4r': 'oo. o.o ...',
  '4t': 'o.. o.o o..',
  '4w': '.oo o.. o..',
  '4y': 'o.o ..o o..',
  '4z': '..o o.o o..',
};

let knownLetters: string[] | undefined;

function letterTable(): string[] {
  const letters = new Array<string>(512).fill('');
  for (const [[, letter], picture] of Object.entries(EXAMPLES)) {
    const cells = picture.replaceAll(' ', '');
    let steps = AROUND.filter(({ dx, dy }) => cells[dy * 3 + dx + 4] === 'o');
    for (let move = 0; move < 8; move++) {
      const bits = steps.reduce((sum, { dx, dy }) => sum | (1 << (dy * 3 + dx + 4)), 0);
      letters[bits] = letter;
      // Five to seven neighbours take the letter of their gaps.
      if (countBits(bits) < 4) letters[MOORE - bits] = letter;
      // Two different reflections, in turn, visit all eight symmetries of the square.
      steps = steps.map((s) => (move % 2 ? { ...s, dx: s.dy, dy: s.dx } : { ...s, dx: -s.dx }));
    }
  }
  return letters;
}

/** The letter for this arrangement of neighbours; empty for none and for all eight. */
export const letterOf = (neighbourhood: number): string =>
  (knownLetters ??= letterTable())[neighbourhood & MOORE];

/** The letters that this many neighbours can take, in alphabetical order. */
export function lettersFor(count: number): string[] {
  const digit = String(Math.min(count, 8 - count));
  return Object.keys(EXAMPLES)
    .filter((name) => name[0] === digit)
    .map((name) => name[1]);
}
