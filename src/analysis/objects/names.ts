// Common names. Each belongs to one rule: the same cells are something else under another.
import type { Rule } from '../../core/rule';
import { LIFE } from '../../rules/registry';
import { shapeCode } from './apgcode';
import { boxOf, type CellList } from './cell-list';
import { LIFE_OBJECTS } from './life-names';

/** By the rule's name, and then by apgcode. */
export const OBJECT_NAMES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  [LIFE.name]: LIFE_OBJECTS,
  'B36/S23': { xq48_07z8ca7zy1e531: 'bomber' },
  'B2/S': { xp2_12: 'duoplet', xq1_69: 'moon' },
};

/** Life patterns that never come back, and so have no apgcode: seeds, and guns without their ships. */
const LIFE_SHAPES: Readonly<Record<string, string>> = {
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
  'Gosper glider gun': `
    ........................O
    ......................O.O
    ............OO......OO............OO
    ...........O...O....OO............OO
    OO........O.....O...OO
    OO........O...O.OO....O.O
    ..........O.....O.......O
    ...........O...O
    ............OO`,
  'Simkin glider gun': `
    OO.....OO
    OO.....OO
    .
    ....OO
    ....OO
    . . . .
    ......................OO.OO
    .....................O.....O
    .....................O......O..OO
    .....................OOO...O...OO
    ..........................O
    . . .
    ....................OO
    ....................O
    .....................OOO
    .......................O`,
};

/** No named shape has more cells, or spans more. */
export const LARGEST_SHAPE = 40;

export function objectName(apgcode: string, rule: Rule): string | null {
  return OBJECT_NAMES[rule.name]?.[apgcode] ?? null;
}

export function shapeName(figure: CellList, rule: Rule): string | null {
  const { left, top, right, bottom } = boxOf(figure);
  const size = Math.max(figure.length, right - left, bottom - top);
  if (rule.name !== LIFE.name || figure.length === 0 || size > LARGEST_SHAPE) return null;
  const code = shapeCode(figure, rule);
  const isIt = (name: string): boolean => shapeCode(drawn(LIFE_SHAPES[name]), rule) === code;
  return Object.keys(LIFE_SHAPES).find(isIt) ?? null;
}

function drawn(picture: string): CellList {
  const rows = picture.trim().split(/\s+/);
  return rows.flatMap((row, y) =>
    [...row.matchAll(/O/g)].map(({ index: x }) => ({ x, y, state: 1 })),
  );
}
