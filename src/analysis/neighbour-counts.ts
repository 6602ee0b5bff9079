// Counts the neighbours of every cell in an area, and tells what the rule is about to do to each.
// The dashboard's Counts command writes the results on the board.
// A model may have a layer of ground under its creatures (see render/ground.ts).
import { cellOnBoard } from '../core/board';
import type { SampleGrid } from '../core/cells/cells';
import { sampleStates } from '../core/cells/sampling';
import { point } from '../core/geometry';
import { CENTRE_INDEX, countNeighbours, type Neighbourhood } from '../core/neighbourhood';
import { EMPTY, liveRule, type Rule } from '../core/rule';
import type { Universe } from '../core/universe';
import { sampleGround } from '../render/ground';
import { isModel } from '../rules/model/model';
import { familyOf } from '../rules/registry';

/** `converts` means that a cell becomes another species, and `uncertain` that it may change. */
export type Fate = 'unchanged' | 'born' | 'dies' | 'converts' | 'uncertain';

export interface CountedCell {
  readonly count: number;
  readonly fate: Fate;
  /** The cell's next state, unless its fate is uncertain. */
  readonly next: number;
}

/** Returns why neighbours cannot be counted under a rule, or false if they can. */
export const uncountableReason = (rule: Rule): string | false =>
  !!rule.range && 'this rule looks beyond the 8 cells around a cell; e explains one cell';

/**
 * If a rule has several kinds of live cell, `brush`, the state that the user draws with, is
 * counted.
 */
export const countedState = ({ states }: Rule, brush: number): number =>
  states[brush].role === 'species' || states[brush].role === 'numbered' ? brush : 1;

/**
 * Counts the neighbours in state `counted` for each cell of a grid whose scale is 0. The result is
 * in reading order, with null for places that are off the board.
 */
export function countNeighboursIn(
  world: Universe,
  grid: SampleGrid,
  counted: number,
): (CountedCell | null)[] {
  // A History rule also stores marks where cells have been, and `live` leaves those out.
  const universe = world.live ?? world;
  const rule = liveRule(world.world.rule);
  const { board } = world.world;
  const upperLayer = (area: SampleGrid): Uint8Array =>
    sampleStates(universe, area).map((state) => (rule.states[state].isGround ? EMPTY : state));
  const groundLayer = (area: SampleGrid): Uint8Array =>
    sampleGround(universe, world.world, area, sampleStates(universe, area)) as Uint8Array;
  const cellsAround = neighbourhoodReader(world, grid, upperLayer);
  const countedAround = rule.states[counted]?.isGround
    ? neighbourhoodReader(world, grid, groundLayer)
    : cellsAround;

  return Array.from({ length: grid.width * grid.height }, (_, dot) => {
    const [column, row] = [dot % grid.width, Math.floor(dot / grid.width)];
    const [x, y] = [Number(grid.x) + column, Number(grid.y) + row];
    if (board && !(isWithin(x, board.width) && isWithin(y, board.height))) return null;
    const cells = cellsAround(column, row);
    const outcomes = familyOf(rule).outcomes(rule, cells, world.generation);
    return {
      count: countNeighbours(countedAround(column, row), counted, rule.neighbours),
      fate: fateOf(rule, cells[CENTRE_INDEX], outcomes),
      next: outcomes[0],
    };
  });
}

const isWithin = (position: number, length: number): boolean =>
  length === Infinity || (position >= 0 && position < length);

function fateOf(rule: Rule, state: number, outcomes: readonly number[]): Fate {
  const isAlive = (one: number): boolean => one !== EMPTY && rule.states[one].role !== 'dying';
  // What a creature does in its turn depends on the creatures that go before it.
  const takesTurn = isModel(rule) && rule.traits[state].turn.length > 0;
  const [next] = outcomes;
  if (outcomes.length > 1 || takesTurn) return 'uncertain';
  if (isAlive(state)) return next === state ? 'unchanged' : isAlive(next) ? 'converts' : 'dies';
  return isAlive(next) ? 'born' : 'unchanged';
}

/**
 * Samples a grid with a ring of one cell around it, following any joined edges, and returns a
 * function that gives the neighbourhood of any of the grid's cells.
 */
function neighbourhoodReader(
  { world: { board } }: Universe,
  grid: SampleGrid,
  sample: (area: SampleGrid) => Uint8Array,
): (column: number, row: number) => Neighbourhood {
  const [width, height] = [grid.width + 2, grid.height + 2];
  const area = { x: grid.x - 1n, y: grid.y - 1n, scale: 0, width, height };
  const states = sample(area).map((state, index) => {
    const [x, y] = [Number(area.x) + (index % width), Number(area.y) + Math.floor(index / width)];
    if (!board || (isWithin(x, board.width) && isWithin(y, board.height))) return state;
    const touchesBoard = isWithin(x + 1, board.width + 2) && isWithin(y + 1, board.height + 2);
    const place = touchesBoard && cellOnBoard(board, x, y);
    return place ? sample({ ...point(...place), scale: 0, width: 1, height: 1 })[0] : EMPTY;
  });
  return (column, row) =>
    [0, 1, 2].flatMap((dy) => [0, 1, 2].map((dx) => states[(row + dy) * width + column + dx]));
}
