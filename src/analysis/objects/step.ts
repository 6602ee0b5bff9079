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
  folded,
  indexOf,
  inReadingOrder,
  PositionMap,
} from './cell-list';

/** A world without its seed: a step that needs chance is not taken here. */
export type Space = Pick<World, 'rule' | 'board'>;

/** A cell that a figure can affect. */
export interface Site {
  /** Where it lies beside the figure. */
  readonly x: number;
  readonly y: number;
  /** Where it lies on the board. */
  readonly place: Position;
  /** For each cell of its neighbourhood, an index into the figure, or NOBODY. */
  readonly members: readonly number[];
}

export const NOBODY = -1;
const NO_MEMBERS = Array.from({ length: 9 }, () => NOBODY);
const SLOW_WAY_COST = 12;

/**
 * The figure's next generation when it is alone in the world; null if chance decides that.
 * In `met` it marks the neighbourhood of each cell in state 0 or 1, as the bits of those in state 1.
 */
export function step(figure: CellList, space: Space, met?: Uint8Array): CellList | null {
  const stepper = stepperFor(figure, space);
  return stepper ? stepRows(figure, stepper, met) : stepSites(figure, space, met);
}

/** What that step costs, in cells stepped the quick way. */
export function costOfStep(figure: CellList, space: Space): number {
  return figure.length * (stepperFor(figure, space) ? 1 : SLOW_WAY_COST);
}

function stepperFor(figure: CellList, { rule, board }: Space): BitStepper | undefined {
  const isClear = !board || clearOfEdges(boxOf(figure), board);
  return isClear ? familyOf(rule).bitStepper?.(rule) : undefined;
}

export function sitesOf(figure: CellList, board: Board | null): Site[] {
  return board ? sitesOnBoard(figure, board) : sitesOnPlane(figure);
}

/** With no edge to turn things round, each cell can enter itself in the sites around it. */
function sitesOnPlane(figure: CellList): Site[] {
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
  for (const { x, y } of figure) membersAt(x, y);
  figure.forEach(({ x, y }, i) => {
    for (let dy = -1; dy <= 1; dy++)
      for (let dx = -1; dx <= 1; dx++) membersAt(x + dx, y + dy)[CENTRE_INDEX - 3 * dy - dx] = i;
  });
  return sites;
}

function sitesOnBoard(figure: CellList, board: Board): Site[] {
  const index = indexOf(figure, board);
  const seen = new PositionMap<true>();
  const sites: Site[] = [];
  const visit = (x: number, y: number): void => {
    const place = resolvePosition(board, x, y);
    if (!place || seen.get(place[0], place[1])) return;
    seen.set(place[0], place[1], true);
    const members = neighbourhoodPositions(board, place[0], place[1]).map(
      (near) => (near && index.get(near[0], near[1])) ?? NOBODY,
    );
    sites.push({ x, y, place, members });
  };
  // The figure's own cells go first, so that those that survive stay where they are in it.
  for (const { x, y } of figure) visit(x, y);
  // Only a sphere cannot be unrolled without end; what strays too far is picked up on the board.
  const sources = board.edges.kind === 'sphere' ? [...figure, ...folded(figure, board)] : figure;
  for (const { x, y } of sources) {
    for (let dy = -1; dy <= 1; dy++) for (let dx = -1; dx <= 1; dx++) visit(x + dx, y + dy);
  }
  return sites;
}

/** Slides a 3x3 window along each row, and jumps over the gaps. */
function stepRows(figure: CellList, nextState: BitStepper, met?: Uint8Array): CellList {
  const TWO_LEFT_COLUMNS = 0b011_011_011;
  const next: Cell[] = [];
  const columnOf = (i: number, row: number): number =>
    i < figure.length && figure[i].y === row ? figure[i].x : Infinity;
  // The first unread cell of the rows above, at and below y.
  let [above, level, below] = [0, 0, 0];
  for (let y = -Infinity; above < figure.length; y++) {
    y = Math.max(y, figure[above].y - 1);
    let aboveX = columnOf(above, y - 1);
    let levelX = columnOf(level, y);
    let belowX = columnOf(below, y + 1);
    // The window's right column is x, and `coming` is the state of its middle cell.
    for (let x = 0, bits = 0, coming = 0; ; x++) {
      const state = coming;
      coming = 0;
      bits = (bits >> 1) & TWO_LEFT_COLUMNS;
      if (!bits && !state) {
        x = Math.min(aboveX, levelX, belowX);
        if (x === Infinity) break;
      }
      if (aboveX === x) {
        if (figure[above].state === 1) bits |= 4;
        aboveX = columnOf(++above, y - 1);
      }
      if (levelX === x) {
        coming = figure[level].state;
        if (coming === 1) bits |= 32;
        levelX = columnOf(++level, y);
      }
      if (belowX === x) {
        if (figure[below].state === 1) bits |= 256;
        belowX = columnOf(++below, y + 1);
      }
      if (met && state <= 1) met[bits] = 1;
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

/** The slow way, which serves every rule and every kind of edge. */
function stepSites(figure: CellList, { rule, board }: Space, met?: Uint8Array): CellList | null {
  const changes: Change[] = [];
  for (const { x, y, place, members } of sitesOf(figure, board)) {
    const neighbourhood = members.map((i) => (i === NOBODY ? EMPTY : figure[i].state));
    if (met && neighbourhood[CENTRE_INDEX] <= 1) met[aliveBits(neighbourhood)] = 1;
    const outcomes = outcomesOf(rule, neighbourhood);
    if (outcomes.length > 1) return null;
    changes.push({ x, y, place, members, before: neighbourhood[CENTRE_INDEX], state: outcomes[0] });
  }
  if (hasWanderers(rule) && !makeForcedMoves(changes, { rule, board })) return null;
  const living = changes.filter(({ state }) => state !== EMPTY);
  return inReadingOrder(living.map(({ x, y, state }) => cellAt(x, y, state)));
}

/**
 * Moves the wanderers, or returns false if chance has a say: when one of them has a choice of
 * cells, or when two want the same cell and the order of their turns decides.
 */
function makeForcedMoves(changes: Change[], { rule, board }: Space): boolean {
  const byPlace = new PositionMap<Change>();
  for (const change of changes) byPlace.set(...change.place, change);
  const wanders = (state: number): boolean => !!rule.states[state].wanders;
  const takers = new Map<Change, Change>();
  for (const wanderer of changes.filter(({ before, state }) => wanders(before) && wanders(state))) {
    const near = neighbourhoodPositions(board, ...wanderer.place)
      .filter((_, place) => (rule.neighbours >> place) & 1)
      .map((at) => at && byPlace.get(...at));
    const [free, another] = new Set(near.filter((c) => c?.before === EMPTY && c.state === EMPTY));
    if (!free) continue;
    if (another || takers.has(free)) return false;
    takers.set(free, wanderer);
  }
  for (const [free, wanderer] of takers) [free.state, wanderer.state] = [wanderer.state, EMPTY];
  return true;
}
