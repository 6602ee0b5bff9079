// Decides whether wanderers (states that move, such as Livestock's farmers) could have moved as a
// printed grid shows. Each must move to a free neighbouring cell at its turn, if there is one.
//
// The moves are legal if every wanderer can be paired with a cell where one was printed, so that
// every new position is accounted for, and every free cell next to a wanderer that stayed was taken
// before its turn. That is a bipartite matching, which avoids trying every combination of moves.
//
// In the standard move order the turns may come in any sequence, so those that stayed can go last.
// If a cell can be vacated and entered again, the grid does not show whether its wanderer stayed or
// was replaced, so the search backtracks over those two cases.
import { CHECK } from '../../core/check-constants';
import { InputError } from '../../core/errors';
import { EMPTY } from '../../core/rule';
import { didYouMean, formatList } from '../../core/text';
import type { StateGrid } from '../grid';
import { Matching } from './matching';
import { cellsAround, neighbourTableFor, OUTSIDE } from './neighbour-table';
import type { Program } from './program';

/**
 * The usual statement of the rules leaves open when a wanderer moves, so all these orders are
 * accepted. Users know them as "readings" of the rules, and docs/checking.md defines each.
 */
export const MOVE_ORDERS = [
  'standard',
  'reverse-order',
  'farmers-first',
  'one-pass',
  'into-emptied',
] as const;
export type MoveOrder = (typeof MOVE_ORDERS)[number];

export function parseMoveOrder(text: string): MoveOrder {
  const moveOrder = MOVE_ORDERS.find((name) => name === text.toLowerCase());
  if (moveOrder) return moveOrder;
  const hint = didYouMean(text, MOVE_ORDERS) || `; choose ${formatList(MOVE_ORDERS, 'or')}`;
  throw new InputError(`"${text}" is not a reading${hint}`);
}

/** Faulty moves are recognised by their result: too many wanderers, too few, or none that moved. */
export type MoveFault = 'copied' | 'lost' | 'still';

/** How many more wanderers were printed than there are before the moves. */
function surplusOf({ rule }: Program, next: Uint8Array, printed: Uint8Array): number {
  const wanders = rule.states.map((state) => Number(!!state.wanders));
  let surplus = 0;
  for (let cell = 0; cell < next.length; cell++)
    surplus += wanders[printed[cell]] - wanders[next[cell]];
  return surplus;
}

/**
 * Rejects most faulty steps without running the matching. Moves make no new wanderers, and lose
 * one only where a move takes the place of a birth.
 */
export function hasPossibleCount(program: Program, next: StateGrid, printed: StateGrid): boolean {
  const { moveFault, moveOrder } = program;
  const surplus = surplusOf(program, next.states, printed.states);
  if (surplus > 0) return moveFault === 'copied';
  const displacesBirths = moveOrder === 'farmers-first' || moveOrder === 'one-pass';
  return surplus === 0 || moveFault === 'lost' || displacesBirths;
}

/** Moves the wanderers in `next` legally, choosing the moves shown in `printed` if they are legal. */
export function moveWanderers(
  program: Program,
  before: StateGrid,
  next: StateGrid,
  printed: StateGrid,
): void {
  if (program.moveFault === 'still') return;
  const moves = new Moves(program, before, next.states, printed.states);
  if (program.moveFault && moves.showsFault(program.moveFault)) moves.acceptPrinted();
  else moves.apply(moves.search());
}

class Moves {
  /**
   * The cells of the wanderers that survive the step, in turn order if the move order fixes one.
   */
  private readonly movers: number[] = [];
  /** For each mover, the cells that it may enter unless another mover takes them first. */
  private readonly freeCells = new Map<number, number[]>();
  private matchingsTried = 0;

  constructor(
    private readonly program: Program,
    before: StateGrid,
    private readonly next: Uint8Array,
    private readonly printed: Uint8Array,
  ) {
    const { rule, moveOrder } = program;
    const neighbourTable = neighbourTableFor(program.lookup, before);
    const hasMover = (cell: number): boolean =>
      this.wanders(before.states[cell]) && this.wanders(next[cell]);
    for (let cell = 0; cell < next.length; cell++) if (hasMover(cell)) this.movers.push(cell);
    if (moveOrder === 'reverse-order') this.movers.reverse();
    for (const mover of this.movers) {
      const isFree = (cell: number): boolean => {
        if (moveOrder === 'into-emptied')
          return next[cell] === EMPTY || (hasMover(cell) && cell < mover);
        const comesBeforeBirth =
          moveOrder === 'farmers-first' || (moveOrder === 'one-pass' && cell > mover);
        return before.states[cell] === EMPTY && (comesBeforeBirth || next[cell] === EMPTY);
      };
      const around = cellsAround(neighbourTable, before.width, mover).filter(
        (cell, place) => cell !== OUTSIDE && (rule.neighbours >> place) & 1 && isFree(cell),
      );
      this.freeCells.set(mover, around);
    }
  }

  private wanders(state: number): boolean {
    return !!this.program.rule.states[state].wanders;
  }

  private isMover(cell: number): boolean {
    return this.freeCells.has(cell);
  }

  /** The cells that some mover may enter. */
  private reachableCells(): Set<number> {
    return new Set([...this.freeCells.values()].flat());
  }

  private freeCellsOf(mover: number): number[] {
    return this.freeCells.get(mover) as number[];
  }

  private mayGoBefore(a: number, b: number): boolean {
    if (this.program.moveOrder === 'standard') return a !== b;
    return this.program.moveOrder === 'reverse-order' ? a > b : a < b;
  }

  showsFault(moveFault: MoveFault): boolean {
    const surplus = surplusOf(this.program, this.next, this.printed);
    return moveFault === 'copied' ? surplus > 0 : surplus < 0;
  }

  /** Copies the wanderers' printed positions into `next`, where a move could account for them. */
  acceptPrinted(): void {
    const { next, printed } = this;
    const reachable = this.reachableCells();
    next.forEach((state, cell) => {
      const hasLeft = this.wanders(state) && printed[cell] === EMPTY;
      const hasCome = this.wanders(printed[cell]) && reachable.has(cell);
      if (hasLeft || hasCome) next[cell] = printed[cell];
    });
  }

  /**
   * Maps each mover to its target cell. If no legal moves match the printed grid, or the search
   * gives up, it returns a partial match.
   */
  search(): Map<number, number> {
    const reachable = this.reachableCells();
    const stays = new Map<number, boolean>();
    for (const mover of this.movers) {
      if (this.printed[mover] === EMPTY) stays.set(mover, false);
      else if (!reachable.has(mover)) stays.set(mover, true);
    }
    const legal = this.findLegalTargets(stays);
    if (!legal && this.matchingsTried > CHECK.matchingsPerStep) this.program.onUndecided?.();
    return legal ?? this.match(stays).targets;
  }

  /**
   * Finds legal targets by backtracking. `stays` records the movers that are known to stay (true)
   * or to leave (false). If another mover stays although it had room to move, both cases are tried.
   */
  private findLegalTargets(stays: Map<number, boolean>): Map<number, number> | null {
    if (++this.matchingsTried > CHECK.matchingsPerStep) return null;
    const { targets, moverByTarget, isComplete } = this.match(stays);
    if (!isComplete) return null;
    const hadRoom = (mover: number): boolean =>
      this.freeCellsOf(mover).some((cell) => {
        const taker = moverByTarget.get(cell);
        return taker === undefined || !this.mayGoBefore(taker, mover);
      });
    const unmoved = this.movers.find((mover) => targets.get(mover) === mover && hadRoom(mover));
    if (unmoved === undefined) return targets;
    if (stays.has(unmoved)) return null;
    return (
      this.findLegalTargets(new Map(stays).set(unmoved, false)) ??
      this.findLegalTargets(new Map(stays).set(unmoved, true))
    );
  }

  /** Pairs movers with the cells where wanderers were printed. */
  private match(stays: Map<number, boolean>): {
    targets: Map<number, number>;
    moverByTarget: Map<number, number>;
    isComplete: boolean;
  } {
    const { movers, next, printed } = this;
    // A free cell next to a mover that stayed must have been taken before that mover's turn.
    const takenBefore = new Map<number, number>();
    for (const stayer of movers.filter((mover) => stays.get(mover)))
      for (const cell of this.freeCellsOf(stayer))
        if (!takenBefore.has(cell)) takenBefore.set(cell, stayer);

    const choices = new Map<number, number[]>();
    const candidates = new Map<number, number[]>();
    for (const mover of movers) {
      const freeCells = this.freeCellsOf(mover);
      const isInTime = (cell: number): boolean =>
        !takenBefore.has(cell) || this.mayGoBefore(mover, takenBefore.get(cell) as number);
      const mayStay = stays.get(mover) ?? freeCells.every((cell) => this.wanders(printed[cell]));
      const cells = [
        ...(stays.get(mover) ? [] : freeCells.filter((cell) => !stays.get(cell) && isInTime(cell))),
        ...(mayStay ? [mover] : []),
      ].filter((cell) => printed[cell] === next[mover]);
      choices.set(mover, cells);
      for (const cell of cells) candidates.set(cell, [...(candidates.get(cell) ?? []), mover]);
    }

    // A wanderer printed where one was due to be born may have moved there, but need not have.
    const mustBeTaken = (cell: number): boolean =>
      printed[cell] !== next[cell] || this.isMover(cell) || takenBefore.has(cell);
    // First fill every cell that must be taken, then extend the same matching to every mover.
    const byCell = new Matching((cell) => candidates.get(cell) ?? []);
    const wanted = new Set([...candidates.keys(), ...takenBefore.keys()].filter(mustBeTaken));
    const unfilled = [...wanted].filter((cell) => !byCell.add(cell));
    // The two maps change places, because this matching goes in the opposite direction.
    const byMover = new Matching(
      (mover) => choices.get(mover) ?? [],
      byCell.choiceOf,
      byCell.chosenBy,
    );
    const unmatched = movers.filter((mover) => !byMover.add(mover));
    const isComplete = unfilled.length + unmatched.length === 0;
    return { targets: byMover.choiceOf, moverByTarget: byMover.chosenBy, isComplete };
  }

  /**
   * Makes the moves in `next`. A mover whose target is not free takes the most plausible free cell.
   */
  apply(targets: Map<number, number>): void {
    const { next, printed } = this;
    const reserved = new Set(targets.values());
    const occupied = new Set(this.movers);
    const hasTarget = (mover: number): boolean => (targets.get(mover) ?? mover) !== mover;
    const turns =
      this.program.moveOrder === 'standard'
        ? this.movers.toSorted((a, b) => Number(hasTarget(b)) - Number(hasTarget(a)))
        : this.movers;
    for (const mover of turns) {
      const free = this.freeCellsOf(mover).filter((cell) => !occupied.has(cell));
      if (free.length === 0) continue;
      const unreserved = free.filter((cell) => !reserved.has(cell));
      const target =
        free.find((cell) => cell === targets.get(mover)) ??
        unreserved.find((cell) => printed[cell] === next[mover]) ??
        unreserved[0] ??
        free[0];
      [next[target], next[mover]] = [next[mover], EMPTY];
      occupied.add(target).delete(mover);
    }
  }
}
