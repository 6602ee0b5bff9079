// The common names of patterns, which the analysis reports and the library opens. A name belongs
// to one rule, because the same cells behave differently under another.
import { LIFE } from '../rules/registry';
import { LIFE_OBJECTS } from './life-names';

/** Object names, keyed by rule name and then by apgcode. */
export const OBJECT_NAMES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  [LIFE.name]: LIFE_OBJECTS,
  'B36/S23': { xq48_07z8ca7zy1e531: 'bomber' },
  'B2/S': { xp2_12: 'duoplet', xq1_69: 'moon' },
};

/**
 * Life patterns that are not periodic and so have no apgcode, such as methuselahs.
 * Whitespace separates the rows.
 */
export const LIFE_SHAPES: Readonly<Record<string, string>> = {
  'T-tetromino': 'OOO .O',
  'R-pentomino': '.OO OO .O',
  'B-heptomino': 'O.OO OOO .O',
  'pi-heptomino': 'OOO O.O O.O',
  Herschel: 'O OOO O.O ..O',
  century: '..OO OOO .O',
  thunderbird: 'OOO . .O .O .O',
  acorn: '.O ...O OO..OOO',
  diehard: '......O OO .O...OOO',
  rabbits: 'O...OOO OOO..O .O',
  bunnies: 'O.....O ..O...O ..O..O.O .O.O',
  'switch engine': '.O.O O .O..O ...OOO',
};

/** Lists the live cells of a picture in `LIFE_SHAPES`, row by row. */
export function parsePicture(picture: string): { x: number; y: number; state: number }[] {
  const rows = picture.trim().split(/\s+/);
  return rows.flatMap((row, y) =>
    [...row.matchAll(/O/g)].map(({ index: x }) => ({ x, y, state: 1 })),
  );
}
