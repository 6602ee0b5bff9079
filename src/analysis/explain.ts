// Says what one cell may become in the next generation, and why, under any family of rules.
import { cellOnBoard } from '../core/board';
import { detailsAt } from '../core/cells/cell-details';
import { sampleStates } from '../core/cells/sampling';
import { ORIGIN, point, type Point } from '../core/geometry';
import { CENTRE_INDEX, neighbourhoodPositions } from '../core/neighbourhood';
import { EMPTY, isLocal, type Rule } from '../core/rule';
import { stateAt, type Universe } from '../core/universe';
import type { Outcomes } from '../rules/family';
import { explainCreature } from '../rules/model/explain-creature';
import { needsCreatureEngine } from '../rules/model/features';
import type { Model } from '../rules/model/model';
import { familyOf, outcomesOf } from '../rules/registry';

export interface Explanation {
  /** Nine states in reading order, with the cell itself in the middle. */
  readonly neighbourhood: number[];
  readonly text: string;
  readonly outcomes: Outcomes;
}

/**
 * Beyond this range, so many neighbours may lie across an edge that reading the whole board once is
 * faster than looking each one up.
 */
const MAX_RANGE_FOR_SINGLE_LOOKUPS = 32;

/** Says what becomes of a cell in the next generation, and why. */
export function explain(universe: Universe, at: Point): Explanation {
  const { rule } = universe.world;
  const neighbourhood = squareAround(universe, at, 1);
  if (needsCreatureEngine(rule))
    return { neighbourhood, ...explainUnderCreatureModel(universe, rule, at) };
  if (isLocal(rule)) return explainNeighbourhood(rule, neighbourhood);
  const cells = squareAround(universe, at, rule.range ?? 1);
  const family = familyOf(rule);
  const text = family.explain(rule, cells, universe.generation);
  return { neighbourhood, text, outcomes: family.outcomes(rule, cells, universe.generation) };
}

/** The text covers a creature's turn too, but `outcomes` lists only what the model's rules allow. */
function explainUnderCreatureModel(
  universe: Universe,
  model: Model,
  { x, y }: Point,
): Omit<Explanation, 'neighbourhood'> {
  const { cells } = universe.snapshot();
  const around = neighbourhoodPositions(universe.world.board, Number(x), Number(y)).map(
    (place) => place && detailsAt(cells, model, point(...place)),
  );
  const states = around.map((cell) => cell?.state ?? EMPTY);
  return { text: explainCreature(model, around), outcomes: outcomesWithMoves(model, states) };
}

export function explainNeighbourhood(rule: Rule, neighbourhood: number[]): Explanation {
  const text = familyOf(rule).explain(rule, neighbourhood);
  return { neighbourhood, text, outcomes: outcomesWithMoves(rule, neighbourhood) };
}

/**
 * Lists a cell's possible next states, including those caused by wanderers (states that move, such
 * as Livestock's farmers). A wanderer may leave its own cell or enter an empty one.
 */
function outcomesWithMoves(rule: Rule, cells: number[]): Outcomes {
  const outcomes = outcomesOf(rule, cells);
  const around = cells.filter((_, place) => (rule.neighbours >> place) & 1);
  const wanders = (state: number): boolean => !!rule.states[state].wanders;
  const state = cells[CENTRE_INDEX];
  const mayLeave = wanders(state) && outcomes.some(wanders) && around.includes(EMPTY);
  const arrivals = state === EMPTY && outcomes.includes(EMPTY) ? around.filter(wanders) : [];
  return [...new Set([...(mayLeave ? [EMPTY] : []), ...outcomes, ...arrivals])];
}

/** Reads the square of cells within `distance` of a point, following any joined edges. */
function squareAround(universe: Universe, { x, y }: Point, distance: number): number[] {
  const { board } = universe.world;
  const side = 2 * distance + 1;
  const corner = { x: x - BigInt(distance), y: y - BigInt(distance) };
  const cells = [...sampleStates(universe, { ...corner, scale: 0, width: side, height: side })];
  if (!board) return cells;
  const [left, top] = [Number(corner.x), Number(corner.y)];
  const { width, height } = board;
  const wholeBoard =
    distance > MAX_RANGE_FOR_SINGLE_LOOKUPS &&
    width * height < Infinity &&
    sampleStates(universe, { ...ORIGIN, scale: 0, width, height });
  return cells.map((state, index) => {
    const [column, row] = [left + (index % side), top + Math.floor(index / side)];
    const place = cellOnBoard(board, column, row);
    if (place?.[0] === column && place[1] === row) return state;
    if (!place) return EMPTY;
    return wholeBoard
      ? wholeBoard[place[1] * width + place[0]]
      : stateAt(universe, point(...place));
  });
}
