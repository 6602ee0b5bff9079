// Computes the next generation of a small list of cells, without an engine.
import type { Board, Position } from '../../core/board';
import {
  aliveBits,
  CENTRE_INDEX,
  neighbourhoodPositions,
  resolvePosition,
} from '../../core/neighbourhood';
import { EMPTY, hasWanderers } from '../../core/rule';
import type { World } from '../../core/universe';
import type { BitStepper } from '../../rules/family';
import { familyOf, outcomesOf } from '../../rules/registry';
import {
  boxOf,
  type Cell,
  cellAt,
  type CellList,
  clearOfEdges,
  indexByPosition,
  inReadingOrder,
  PositionMap,
  wrappedOntoBoard,
} from './cell-list';

/**
 * The rule and board that cells are stepped in. There is no seed, so random steps are not taken.
 */
export type Space = Pick<World, 'rule' | 'board'>;

/** A position whose state may change in the next step: a listed cell or one of its neighbours. */
export interface Site {
  /** The position in the list's own coordinates, which may lie beyond a joined edge. */
  readonly x: number;
  readonly y: number;
  /** The real position on the board. */
  readonly place: Position;
  /** For each of the nine cells of its neighbourhood, an index into the list, or NO_CELL. */
  readonly members: readonly number[];
}

export const NO_CELL = -1;
const NO_MEMBERS = Array.from({ length: 9 }, () => NO_CELL);
/** Roughly how many times slower `stepSites` is than `stepRows`. */
const GENERAL_STEP_COST = 12;

/**
 * Computes the next generation of cells in isolation, or returns null if it depends on chance. If
 * `seenNeighbourhoods` is given, the entry for each neighbourhood that occurs around a cell in
 * state 0 or 1 is set to 1. Its index has a bit for each cell in state 1.
 */
export function step(
  cells: CellList,
  space: Space,
  seenNeighbourhoods?: Uint8Array,
): CellList | null {
  const stepper = stepperFor(cells, space);
  return stepper
    ? stepRows(cells, stepper, seenNeighbourhoods)
    : stepSites(cells, space, seenNeighbourhoods);
}

/** Estimates the cost of `step`, in the units of a WorkBudget. */
export function costOfStep(cells: CellList, space: Space): number {
  return cells.length * (stepperFor(cells, space) ? 1 : GENERAL_STEP_COST);
}

function stepperFor(cells: CellList, { rule, board }: Space): BitStepper | undefined {
  const isClear = !board || clearOfEdges(boxOf(cells), board);
  return isClear ? familyOf(rule).bitStepper?.(rule) : undefined;
}

export function sitesOf(cells: CellList, board: Board | null): Site[] {
  return board ? sitesOnBoard(cells, board) : sitesOnPlane(cells);
}

/** On the plane no edge reflects directions, so each cell can add itself to the sites around it. */
function sitesOnPlane(cells: CellList): Site[] {
  const byPlace = new PositionMap<number[]>();
  const sites: Site[] = [];
  const membersAt = (x: number, y: number): number[] => {
    let members = byPlace.get(x, y);
    if (!members) {
      byPlace.set(x, y, (members = NO_MEMBERS.slice()));
      sites.push({ x, y, place: [x, y], members });
    }
    return members;
  };
  for (const { x, y } of cells) membersAt(x, y);
  cells.forEach(({ x, y }, i) => {
    for (let dy = -1; dy <= 1; dy++)
      for (let dx = -1; dx <= 1; dx++) membersAt(x + dx, y + dy)[CENTRE_INDEX - 3 * dy - dx] = i;
  });
  return sites;
}

function sitesOnBoard(cells: CellList, board: Board): Site[] {
  const index = indexByPosition(cells, board);
  const seen = new PositionMap<true>();
  const sites: Site[] = [];
  const visit = (x: number, y: number): void => {
    const place = resolvePosition(board, x, y);
    if (!place || seen.get(place[0], place[1])) return;
    seen.set(place[0], place[1], true);
    const members = neighbourhoodPositions(board, place[0], place[1]).map(
      (near) => (near && index.get(near[0], near[1])) ?? NO_CELL,
    );
    sites.push({ x, y, place, members });
  };
  // Visit the listed cells first, so that those that survive keep their unwrapped coordinates.
  for (const { x, y } of cells) visit(x, y);
  // On a sphere, unwrapped coordinates are valid only near the board, so the neighbours of the real
  // positions are visited too.
  const sources =
    board.edges.kind === 'sphere' ? [...cells, ...wrappedOntoBoard(cells, board)] : cells;
  for (const { x, y } of sources) {
    for (let dy = -1; dy <= 1; dy++) for (let dx = -1; dx <= 1; dx++) visit(x + dx, y + dy);
  }
  return sites;
}

/**
 * The fast method, for cells away from edges. It slides a 3x3 window along each row, skipping gaps.
 */
function stepRows(
  cells: CellList,
  nextState: BitStepper,
  seenNeighbourhoods?: Uint8Array,
): CellList {
  const TWO_LEFT_COLUMNS = 0b011_011_011;
  const next: Cell[] = [];
  const columnOf = (i: number, row: number): number =>
    i < cells.length && cells[i].y === row ? cells[i].x : Infinity;
  // These are the indices of the first unread cells in the rows above, at and below y.
  let [above, level, below] = [0, 0, 0];
  for (let y = -Infinity; above < cells.length; y++) {
    y = Math.max(y, cells[above].y - 1);
    let aboveX = columnOf(above, y - 1);
    let levelX = columnOf(level, y);
    let belowX = columnOf(below, y + 1);
    // The window's right column is at x, and `rightState` is the state of that column's middle
    // cell.
    for (let x = 0, bits = 0, rightState = 0; ; x++) {
      const state = rightState;
      rightState = 0;
      bits = (bits >> 1) & TWO_LEFT_COLUMNS;
      if (!bits && !state) {
        x = Math.min(aboveX, levelX, belowX);
        if (x === Infinity) break;
      }
      if (aboveX === x) {
        if (cells[above].state === 1) bits |= 4;
        aboveX = columnOf(++above, y - 1);
      }
      if (levelX === x) {
        rightState = cells[level].state;
        if (rightState === 1) bits |= 32;
        levelX = columnOf(++level, y);
      }
      if (belowX === x) {
        if (cells[below].state === 1) bits |= 256;
        belowX = columnOf(++below, y + 1);
      }
      if (seenNeighbourhoods && state <= 1) seenNeighbourhoods[bits] = 1;
      const after = nextState(state, bits);
      if (after) next.push(cellAt(x - 1, y, after));
    }
  }
  return next;
}

interface Change extends Site {
  readonly before: number;
  state: number;
}

/**
 * The general method, which is slower but handles random rules, wanderers and every kind of edge.
 */
function stepSites(
  cells: CellList,
  { rule, board }: Space,
  seenNeighbourhoods?: Uint8Array,
): CellList | null {
  const changes: Change[] = [];
  for (const { x, y, place, members } of sitesOf(cells, board)) {
    const neighbourhood = members.map((i) => (i === NO_CELL ? EMPTY : cells[i].state));
    if (seenNeighbourhoods && neighbourhood[CENTRE_INDEX] <= 1)
      seenNeighbourhoods[aliveBits(neighbourhood)] = 1;
    const outcomes = outcomesOf(rule, neighbourhood);
    if (outcomes.length > 1) return null;
    changes.push({ x, y, place, members, before: neighbourhood[CENTRE_INDEX], state: outcomes[0] });
  }
  if (hasWanderers(rule) && !makeForcedMoves(changes, { rule, board })) return null;
  const living = changes.filter(({ state }) => state !== EMPTY);
  return inReadingOrder(living.map(({ x, y, state }) => cellAt(x, y, state)));
}

/**
 * Moves the wanderers (states that move, such as farmers). Returns false if chance decides a move:
 * when a wanderer has a choice of cells, or when two want the same cell.
 */
function makeForcedMoves(changes: Change[], { rule, board }: Space): boolean {
  const byPlace = new PositionMap<Change>();
  for (const change of changes) byPlace.set(...change.place, change);
  const wanders = (state: number): boolean => !!rule.states[state].wanders;
  const moverByTarget = new Map<Change, Change>();
  for (const wanderer of changes.filter(({ before, state }) => wanders(before) && wanders(state))) {
    const near = neighbourhoodPositions(board, ...wanderer.place)
      .filter((_, place) => (rule.neighbours >> place) & 1)
      .map((at) => at && byPlace.get(...at));
    const [free, another] = new Set(near.filter((c) => c?.before === EMPTY && c.state === EMPTY));
    if (!free) continue;
    if (another || moverByTarget.has(free)) return false;
    moverByTarget.set(free, wanderer);
  }
  for (const [free, wanderer] of moverByTarget)
    [free.state, wanderer.state] = [wanderer.state, EMPTY];
  return true;
}
