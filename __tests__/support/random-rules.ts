// Seeded random rules of every family, in Golly's notation.
import type { Random } from '../../src/core/random';

/** Hensel's letters for each number of neighbours, as Golly's help lists them. */
export const LETTERS = ['', 'ce', 'cekain', 'cekainyqjr', 'cekainyqjrtwz'];
export const lettersOf = (count: number): string => LETTERS[Math.min(count, 8 - count)];

function counts(random: Random, first: number, last: number, lettered = false): string {
  let text = '';
  for (let count = first; count <= last; count++) {
    if (random() < (lettered ? 0.4 : 0.6)) continue;
    const letters = lettered ? [...lettersOf(count)].filter(() => random() < 0.4).join('') : '';
    text += count + (letters && random() < 0.3 ? '-' : '') + letters;
  }
  return text;
}

function twoState(random: Random, most: number, lettered = false): string {
  return `B${counts(random, 1, most, lettered)}/S${counts(random, 0, most, lettered)}`;
}

function generations(random: Random, most: number, lettered = false): string {
  const states = random() < 0.15 ? 256 : 3 + Math.floor(random() * 6);
  return `${counts(random, 0, most, lettered)}/${counts(random, 1, most, lettered)}/${states}`;
}

export const TWO_STATE_FAMILIES: Record<string, (random: Random) => string> = {
  Life: () => 'B3/S23',
  'B/S': (random) => twoState(random, 8),
  isotropic: (random) => twoState(random, 8, true),
  'von Neumann': (random) => `${twoState(random, 4)}V`,
  hexagonal: (random) => `${twoState(random, 6)}H`,
};

export const GENERATIONS_FAMILIES: Record<string, (random: Random) => string> = {
  Generations: (random) => generations(random, 8),
  'isotropic Generations': (random) => generations(random, 8, true),
  'von Neumann Generations': (random) => `${generations(random, 4)}V`,
  'hexagonal Generations': (random) => `${generations(random, 6)}H`,
};
