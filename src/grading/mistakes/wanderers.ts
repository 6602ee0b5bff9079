// Could the wanderers have moved as a grid shows? It is legal if each can be paired with a cell in
// which one is found, so that every new one is accounted for, and every free cell next to one that
// stayed was taken before its turn. That is a bipartite matching, with no search through the moves.
// Under the standard reading the turns may come in any order, so those who stayed can go last.
// Only where a cell can be left and entered again is it unknown who stayed; then both are tried.
import { InputError } from '../../core/errors';
import { EMPTY } from '../../core/rule';
import { didYouMean, formatList } from '../../core/text';
import type { StateGrid } from '../grid';
import { Matching } from './matching';
import type { Program } from './program';
import { cellsAround, OUTSIDE, wiringOf } from './wiring';

/** The usual statement of the rules leaves open when a wanderer moves. These are the fair answers. */
export const MOVE_ORDERS = [
  'standard',
  'reverse-order',
  'farmers-first',
  'one-pass',
  'into-emptied',
] as const;
export type MoveOrder = (typeof MOVE_ORDERS)[number];

export function parseMoveOrder(text: string): MoveOrder {
  const reading = MOVE_ORDERS.find((name) => name === text.toLowerCase());
  if (reading) return reading;
  const hint = didYouMean(text, MOVE_ORDERS) || `; choose ${formatList(MOVE_ORDERS, 'or')}`;
  throw new InputError(`"${text}" is not a reading${hint}`);
}

/** Faulty moves are known by what they leave: too many wanderers, too few, or all where they were. */
export type Trace = 'copied' | 'lost' | 'still';

/** After so many matchings for one step, the moves get the benefit of the doubt. */
const MAX_MATCHINGS = 200;

/** Moves the wanderers in `next` legally, and just as in `found` if that is legal. */
export function moveWanderers(
  program: Program,
  before: StateGrid,
  next: StateGrid,
  found: StateGrid,
): void {
  if (program.trace === 'still') return;
  const moves = new Moves(program, before, next.states, found.states);
  const targets = program.trace && moves.showsTrace(program.trace) ? null : moves.search();
  if (targets) moves.make(targets);
  else moves.takeAsFound();
}

class Moves {
  /** Their cells, in the order of their turns if the reading fixes one. */
  private readonly movers: number[] = [];
  /** For each, the cells that are free unless another has taken them. */
  private readonly reach = new Map<number, number[]>();
  private matchings = 0;

  constructor(
    private readonly program: Program,
    before: StateGrid,
    private readonly next: Uint8Array,
    private readonly found: Uint8Array,
  ) {
    const { rule, reading } = program;
    const wiring = wiringOf(program.lookup, before);
    const moves = (cell: number): boolean =>
      this.wanders(before.states[cell]) && this.wanders(next[cell]);
    for (let cell = 0; cell < next.length; cell++) if (moves(cell)) this.movers.push(cell);
    if (reading === 'reverse-order') this.movers.reverse();
    for (const mover of this.movers) {
      const isFree = (cell: number): boolean => {
        if (reading === 'into-emptied')
          return next[cell] === EMPTY || (moves(cell) && cell < mover);
        const comesBeforeBirth =
          reading === 'farmers-first' || (reading === 'one-pass' && cell > mover);
        return before.states[cell] === EMPTY && (comesBeforeBirth || next[cell] === EMPTY);
      };
      const around = cellsAround(wiring, before.width, mover).filter(
        (cell, place) => cell !== OUTSIDE && (rule.neighbours >> place) & 1 && isFree(cell),
      );
      this.reach.set(mover, around);
    }
  }

  private wanders(state: number): boolean {
    return !!this.program.rule.states[state].wanders;
  }

  private reachOf(mover: number): number[] {
    return this.reach.get(mover) as number[];
  }

  private mayGoBefore(a: number, b: number): boolean {
    if (this.program.reading === 'standard') return a !== b;
    return this.program.reading === 'reverse-order' ? a > b : a < b;
  }

  showsTrace(trace: Trace): boolean {
    const count = (states: Uint8Array): number => states.filter((one) => this.wanders(one)).length;
    const surplus = count(this.found) - count(this.next);
    return trace === 'copied' ? surplus > 0 : surplus < 0;
  }

  /** Puts the wanderers where they were found, as far as that leaves all else right. */
  takeAsFound(): void {
    const { next, found } = this;
    const reached = new Set([...this.reach.values()].flat());
    next.forEach((state, cell) => {
      const hasLeft = this.wanders(state) && found[cell] === EMPTY;
      const hasCome = this.wanders(found[cell]) && reached.has(cell);
      if (hasLeft || hasCome) next[cell] = found[cell];
    });
  }

  /** Where each goes: legally if that can be, and otherwise nearly. Null if it was not decided. */
  search(): Map<number, number> | null {
    const entered = new Set([...this.reach.values()].flat());
    const stays = new Map<number, boolean>();
    for (const mover of this.movers) {
      if (this.found[mover] === EMPTY) stays.set(mover, false);
      else if (!entered.has(mover)) stays.set(mover, true);
    }
    const legal = this.settle(stays);
    if (legal || this.matchings <= MAX_MATCHINGS) return legal ?? this.match(stays).targets;
    this.program.onUndecided?.();
    return null;
  }

  /** `stays` says who is known to stay or to leave. */
  private settle(stays: Map<number, boolean>): Map<number, number> | null {
    if (++this.matchings > MAX_MATCHINGS) return null;
    const { targets, takers, isWhole } = this.match(stays);
    if (!isWhole) return null;
    const hadRoom = (mover: number): boolean =>
      this.reachOf(mover).some((cell) => !this.mayGoBefore(takers.get(cell) ?? mover, mover));
    const idler = this.movers.find((mover) => targets.get(mover) === mover && hadRoom(mover));
    if (idler === undefined) return targets;
    if (stays.has(idler)) return null;
    return (
      this.settle(new Map(stays).set(idler, false)) ?? this.settle(new Map(stays).set(idler, true))
    );
  }

  private match(stays: Map<number, boolean>): {
    targets: Map<number, number>;
    takers: Map<number, number>;
    isWhole: boolean;
  } {
    const { movers, next, found } = this;
    const deadlines = new Map<number, number>();
    for (const stayer of movers.filter((mover) => stays.get(mover)))
      for (const cell of this.reachOf(stayer))
        if (!deadlines.has(cell)) deadlines.set(cell, stayer);

    const [choices, comers] = [new Map<number, number[]>(), new Map<number, number[]>()];
    for (const mover of movers) {
      const reach = this.reachOf(mover);
      const isInTime = (cell: number): boolean =>
        !deadlines.has(cell) || this.mayGoBefore(mover, deadlines.get(cell) as number);
      const mayStay = stays.get(mover) ?? reach.every((cell) => this.wanders(found[cell]));
      const cells = [
        ...(stays.get(mover) ? [] : reach.filter((cell) => !stays.get(cell) && isInTime(cell))),
        ...(mayStay ? [mover] : []),
      ].filter((cell) => found[cell] === next[mover]);
      choices.set(mover, cells);
      for (const cell of cells) comers.set(cell, [...(comers.get(cell) ?? []), mover]);
    }

    // A wanderer found where one was to be born may have come there, but need not have.
    const mustBeTaken = (cell: number): boolean =>
      found[cell] !== next[cell] || this.reach.has(cell) || deadlines.has(cell);
    const byCell = new Matching((cell) => comers.get(cell) ?? []);
    const wanted = new Set([...comers.keys(), ...deadlines.keys()].filter(mustBeTaken));
    const unfilled = [...wanted].filter((cell) => !byCell.add(cell));
    const byMover = new Matching(
      (mover) => choices.get(mover) ?? [],
      byCell.choiceOf,
      byCell.chosenBy,
    );
    const homeless = movers.filter((mover) => !byMover.add(mover));
    const isWhole = unfilled.length + homeless.length === 0;
    return { targets: byMover.choiceOf, takers: byMover.chosenBy, isWhole };
  }

  /** Each in turn goes to its target if that is free, and otherwise to the likeliest free cell. */
  make(targets: Map<number, number>): void {
    const { next, found } = this;
    const promised = new Set(targets.values());
    const held = new Set(this.movers);
    const hasTarget = (mover: number): boolean => (targets.get(mover) ?? mover) !== mover;
    const turns =
      this.program.reading === 'standard'
        ? this.movers.toSorted((a, b) => Number(hasTarget(b)) - Number(hasTarget(a)))
        : this.movers;
    for (const mover of turns) {
      const free = this.reachOf(mover).filter((cell) => !held.has(cell));
      if (free.length === 0) continue;
      const spare = free.filter((cell) => !promised.has(cell));
      const target =
        free.find((cell) => cell === targets.get(mover)) ??
        spare.find((cell) => found[cell] === next[mover]) ??
        spare[0] ??
        free[0];
      [next[target], next[mover]] = [next[mover], EMPTY];
      held.add(target).delete(mover);
    }
  }
}
