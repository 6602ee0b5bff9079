// Wanderers, such as Livestock's farmers, move at random after the births and deaths. A handout
// seldom says in which order, or whether a cell that has just been emptied is free. wanderers.ts
// checks the usual interpretations exactly. This is a weaker test that the other fair ones pass too,
// so that a program which follows one of them is not called wrong.
import { EMPTY, hasWanderers } from '../../core/rule';
import { Matching } from './matching';
import { cellsAround, neighbourTableFor, OUTSIDE } from './neighbour-table';
import { nearestOutcome, type Program, type TranscriptStep } from './program';
import { type GridSequence, stepIn } from './steps';

/** Tests whether every step has the right births and deaths, and moves that some order might give. */
export function mayFitUnknownOrder(correct: Program, run: GridSequence): boolean {
  if (!hasWanderers(run.rule) || !run.edges) return false;
  return run.grids.every((_, index) => {
    const step = stepIn(run, index);
    return step.number === 0 || ((step.span ?? 1) === 1 && mayBeLegal(correct, step));
  });
}

/**
 * Each wanderer must be paired with a printed one in a cell next to it, which was empty after the
 * births and deaths or held another wanderer. It may stay only if no cell next to it was empty
 * throughout. Whether some order of turns allows all those moves is not tested.
 */
function mayBeLegal(correct: Program, step: TranscriptStep): boolean {
  const { rule, lookup } = correct;
  const [before, printed] = [step.before.states, step.found.states];
  if (before.length !== printed.length) return false;
  const beforeMoves = nearestOutcome({ ...correct, moveFault: 'still' }, step).states;
  const wanders = (state: number): boolean => !!rule.states[state].wanders;
  const hasMover = (cell: number): boolean => wanders(before[cell]) && wanders(beforeMoves[cell]);
  const mayBeEntered = (cell: number): boolean => beforeMoves[cell] === EMPTY || hasMover(cell);
  const cells = [...before.keys()];
  const isPossible = (cell: number): boolean =>
    mayBeEntered(cell)
      ? printed[cell] === EMPTY || wanders(printed[cell])
      : printed[cell] === beforeMoves[cell];
  if (!cells.every(isPossible)) return false;

  const movers = cells.filter(hasMover);
  const arrivals = cells.filter((cell) => mayBeEntered(cell) && printed[cell] !== EMPTY);
  const neighbourTable = neighbourTableFor(lookup, step.before);
  const matching = new Matching((mover) => {
    const around = cellsAround(neighbourTable, step.before.width, mover).filter(
      (cell, place) => cell !== OUTSIDE && (rule.neighbours >> place) & 1,
    );
    const hadRoom = around.some((cell) => before[cell] === EMPTY && printed[cell] === EMPTY);
    return [...around.filter(mayBeEntered), ...(hadRoom ? [] : [mover])].filter(
      (cell) => printed[cell] === beforeMoves[mover],
    );
  });
  return arrivals.length === movers.length && movers.every((mover) => matching.add(mover));
}
