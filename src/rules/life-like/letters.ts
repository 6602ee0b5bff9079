// Isotropic rules distinguish arrangements of neighbours by a letter after the count, as in
// `B2-a/S12`. Arrangements that are rotations or reflections of each other share a letter.
import { HEXAGONAL, MOORE, NEIGHBOUR_OFFSETS } from '../../core/neighbourhood';
import { countBits } from '../../core/numbers';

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

/** The six hexagonal neighbours as positions in the 3x3 square, clockwise from the north-west. */
const HEXAGON = [0, 1, 5, 8, 7, 3];
/** Callahan's letters (ortho, meta and para), with an example of each as a ring of six cells. */
const HEXAGONAL_EXAMPLES = {
  '2o': 'oo....',
  '2m': 'o.o...',
  '2p': 'o..o..',
  '3o': 'ooo...',
  '3m': 'oo.o..',
  '3p': 'o.o.o.',
  '4o': 'oooo..',
  '4m': 'ooo.o.',
  '4p': 'oo.oo.',
};

let cachedLetters: string[] | undefined;

/** Builds the letter of every Moore neighbourhood, by rotating and reflecting the examples. */
function letterTable(): string[] {
  const letters = new Array<string>(512).fill('');
  for (const [[, letter], picture] of Object.entries(EXAMPLES)) {
    const cells = picture.replaceAll(' ', '');
    let offsets = NEIGHBOUR_OFFSETS.filter(({ dx, dy }) => cells[dy * 3 + dx + 4] === 'o');
    for (let symmetry = 0; symmetry < 8; symmetry++) {
      const bits = offsets.reduce((sum, { dx, dy }) => sum | (1 << (dy * 3 + dx + 4)), 0);
      letters[bits] = letter;
      // An arrangement of five to seven neighbours has the same letter as its complement.
      if (countBits(bits) < 4) letters[MOORE - bits] = letter;
      // Alternating between two reflections visits all eight symmetries of the square.
      offsets = offsets.map((s) =>
        symmetry % 2 ? { ...s, dx: s.dy, dy: s.dx } : { ...s, dx: -s.dx },
      );
    }
  }
  return letters;
}

function hexagonalLetter(neighbourhood: number): string {
  const ring = HEXAGON.map((place) => ((neighbourhood >> place) & 1 ? 'o' : '.'));
  // Every rotation of a ring is a substring of the ring written twice.
  const views = [ring, ring.toReversed()].map((cells) => cells.join('').repeat(2));
  const [name = ''] =
    Object.entries(HEXAGONAL_EXAMPLES).find(([, example]) =>
      views.some((view) => view.includes(example)),
    ) ?? [];
  return name.slice(1);
}

/** The letter for this arrangement of a rule's `neighbours`; empty if its count has no letters. */
export function letterOf(neighbourhood: number, neighbours: number): string {
  if (neighbours === HEXAGONAL) return hexagonalLetter(neighbourhood);
  return neighbours === MOORE ? (cachedLetters ??= letterTable())[neighbourhood & MOORE] : '';
}

/** The letters that are valid after this neighbour count, in their canonical order. */
export function lettersFor(count: number, neighbours: number): string[] {
  const lettersAfter = (digit: number, examples: object): string[] =>
    Object.keys(examples).flatMap((name) => (name[0] === String(digit) ? [name[1]] : []));
  if (neighbours === HEXAGONAL) return lettersAfter(count, HEXAGONAL_EXAMPLES);
  return neighbours === MOORE ? lettersAfter(Math.min(count, 8 - count), EXAMPLES) : [];
}
