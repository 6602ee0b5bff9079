import { cellsOf, drawn } from '../support/fields';

export const ACORN = cellsOf(drawn('.O...../...O.../OO..OOO'));
export const DIEHARD = cellsOf(drawn('......O./OO....../.O...OOO'));
export const GLIDER = cellsOf(drawn('.O./..O/OOO'));
