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

/** A random outcome for each neighbourhood. The first is that of empty space, which stays empty. */
function map(random: Random): string {
  const bytes = Array.from({ length: 64 }, (_, n) => Math.floor(random() * (n === 0 ? 128 : 256)));
  return `MAP${Buffer.from(bytes).toString('base64').replaceAll('=', '')}`;
}

function larger(random: Random, states: number): string {
  const range = 2 + Math.floor(random() * 2);
  const shape = 'MN+'[Math.floor(random() * 3)];
  const someCounts = (): string => {
    const low = 2 + Math.floor(random() * 2 * range);
    return `${low}-${low + Math.floor(random() * range)}`;
  };
  return `R${range},C${states},S${someCounts()},B${someCounts()},N${shape}`;
}

const b0 = (random: Random, last: string): string =>
  `B0${counts(random, 1, 8)}/S${counts(random, 0, 7)}${last}`;

export const FURTHER_FAMILIES: Record<string, (random: Random) => string> = {
  MAP: map,
  'B0 that alternates': (random) => b0(random, ''),
  'B0 that stays inverted': (random) => b0(random, '8'),
  History: (random) => `${twoState(random, 8)}History`,
  'Larger than Life': (random) => larger(random, 2),
  'Larger than Life with dying states': (random) => larger(random, 4),
};

export const GENERATIONS_FAMILIES: Record<string, (random: Random) => string> = {
  Generations: (random) => generations(random, 8),
  'isotropic Generations': (random) => generations(random, 8, true),
  'von Neumann Generations': (random) => `${generations(random, 4)}V`,
  'hexagonal Generations': (random) => `${generations(random, 6)}H`,
};
