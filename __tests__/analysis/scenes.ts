import { parseEdges } from '../../src/core/board';
import { NO_NOTES, type Scene } from '../../src/core/pattern';
import { NEVER } from '../../src/core/work';
import { createUniverse } from '../../src/engines/registry';
import { loadPattern } from '../../src/platform/pattern-files';
import { parseRule } from '../../src/rules/registry';
import { sceneOf } from '../../src/rules/setup';
import { type Cell, cellsOf, drawn, listField } from '../support/fields';
import { GENERATIONS_FAMILIES, TWO_STATE_FAMILIES } from '../support/random-rules';

export const GLIDER = '.O./..O/OOO';
export const BLOCK = 'OO/OO';
export const R_PENTOMINO = '.OO/OO./.O.';

export const BOARD_EDGES = [
  'wrap',
  'dead',
  'klein',
  'klein-sides+1',
  'cross-surface',
  'sphere',
  'shifted+2',
];
export const TABLE_FAMILIES = { ...TWO_STATE_FAMILIES, ...GENERATIONS_FAMILIES };
export const ALL_FAMILIES = {
  ...TABLE_FAMILIES,
  Livestock: () => 'Livestock',
  Pasture: () => 'Pasture',
};

export const at = (picture: string, x = 0, y = 0): Cell[] => listField(drawn(picture, x, y));

export function scene(
  cells: string | Cell[],
  {
    rule = 'Life',
    edges = 'infinite',
    width = 20,
    height = width,
    seed = 1,
  }: Record<string, string | number> = {},
): Scene {
  const kind = parseEdges(`${edges}`);
  const board = kind && { width: +width, height: +height, edges: kind };
  return {
    world: { rule: parseRule(`${rule}`), board, seed: +seed },
    generation: 0n,
    cells: cellsOf(typeof cells === 'string' ? at(cells) : cells),
    notes: NO_NOTES,
  };
}

export const library = (name: string): Scene => sceneOf(loadPattern(name));

export function advanced(start: Scene, generations: number): Scene {
  const universe = createUniverse(start);
  universe.advanceTo(start.generation + BigInt(generations), NEVER);
  return { ...start, ...universe.snapshot() };
}
