// Requests that move the world through time: `tick` advances a running world, `jump` goes to a
// generation, and `undoOrRedo` undoes or redoes a change. handler.ts says how they are scheduled.
import { InputError } from '../../../core/errors';
import { formatToWidth, min } from '../../../core/numbers';
import type { Work } from '../../../core/work';
import { experimentOf } from '../../../rules/model/experiment';
import { judgeAttempt } from '../attempt';
import { startSlice } from '../slice';
import { runToGeneration } from '../time/run-to-generation';
import type { Workspace } from '../workspace';
import { atOnce, inSlices } from './handler';

/** One timer tick's share of a run. */
export interface Tick {
  readonly steps: bigint;
  /** The number of generations in a step. */
  readonly stride: bigint;
  /** The number of steps from one point of the plot to the next. */
  readonly stepsPerPlotPoint: bigint;
  readonly stopAt: bigint | null;
  readonly pausesOnRepeat: boolean;
}

/**
 * Why a run should pause: it reached `stopAt`, the world died or repeats, its model's `stop` holds,
 * or an attempt at a puzzle has reached its verdict.
 */
export type StopReason = 'asked' | 'settled' | 'model' | 'verdict';

/** `by` counts from the target of any jump under way, so that repeated steps add up. */
export type Destination = { readonly to: bigint | 'start' } | { readonly by: bigint };

interface JumpRequest {
  readonly destination: Destination;
  /** The jump ends early at this generation, if it lies on the way. */
  readonly stopAt: bigint | null;
  readonly label: string;
}

function* tick(workspace: Workspace, wanted: Tick): Work<StopReason | null> {
  const { simulation, clock, changeCount } = workspace;
  const { steps, stride, stepsPerPlotPoint, stopAt, pausesOnRepeat } = wanted;
  const verdict = yield* judgeAttempt(simulation);
  const verdictAt =
    verdict && verdict.generation > simulation.generation ? verdict.generation : null;
  const due = simulation.generation + steps * stride;
  const target = min(min(due, stopAt ?? due), verdictAt ?? due);
  const wasSettled = simulation.repeatStatus !== null;
  const hasSettled = (): boolean =>
    pausesOnRepeat && !verdict && !wasSettled && simulation.repeatStatus !== null;
  workspace.recordRun();
  while (workspace.changeCount === changeCount) {
    const isSliceOver = startSlice(clock);
    const timeUp = (): boolean => isSliceOver() || hasSettled();
    if (!verdict && experimentOf(simulation.world.rule).stop) {
      if (simulation.advanceUntilStop(target, timeUp)) return 'model';
    } else {
      simulation.advance(target, stride * stepsPerPlotPoint, timeUp);
      // An interrupted step gets one more time slice to finish, so that frames show whole steps.
      const rest = (due - simulation.generation) % stride;
      if (rest > 0n)
        simulation.advance(min(target, simulation.generation + rest), stride, startSlice(clock));
    }
    if (simulation.generation === verdictAt) return 'verdict';
    if (stopAt !== null && simulation.generation >= stopAt) return 'asked';
    if (hasSettled()) return 'settled';
    if (simulation.generation === target) break;
    yield;
  }
  return null;
}

/** Returns the generation reached, or null if a change of the world interrupted the jump. */
function* jump(
  workspace: Workspace,
  { destination, stopAt, label }: JumpRequest,
): Work<bigint | null> {
  const { simulation, clock } = workspace;
  // Judging a puzzle may let later requests run, so the destination is worked out afterwards.
  const { provenance } = simulation;
  yield* judgeAttempt(simulation);
  if (simulation.provenance !== provenance) return null;
  const currentTarget = workspace.jump?.to ?? simulation.generation;
  const { start } = simulation.timeline;
  const named = 'to' in destination ? destination.to : currentTarget + destination.by;
  const wanted = named === 'start' ? start : named;
  const to = stopAt !== null && simulation.generation < stopAt ? min(stopAt, wanted) : wanted;
  if (to < start) {
    throw new InputError(
      `this timeline starts at generation ${formatToWidth(start, 15)}; undo goes further back`,
    );
  }
  if (to === simulation.generation && !workspace.jump) return to;

  workspace.change(label, () => simulation.seekNear(to));
  const thisJump = (workspace.jump = { from: simulation.generation, to });
  try {
    for (
      const slices = runToGeneration(simulation, clock, to);
      workspace.jump === thisJump;
      yield
    ) {
      if (slices.next().done) return to;
    }
    return null;
  } finally {
    if (workspace.jump === thisJump) workspace.jump = null;
  }
}

export const timeRequests = {
  tick: inSlices('background', tick),
  jump: inSlices('jump', jump),
  undoOrRedo: atOnce((workspace, direction: 'undo' | 'redo') => workspace.undoOrRedo(direction)),
};
