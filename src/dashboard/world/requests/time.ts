import { InputError } from '../../../core/errors';
import { formatToWidth, min } from '../../../core/numbers';
import type { Work } from '../../../core/work';
import { startSlice } from '../slice';
import { runToGeneration } from '../time/run-to-generation';
import type { Workspace } from '../workspace';
import { atOnce, inSlices } from './handler';

export interface Tick {
  readonly steps: bigint;
  /** The generations in a step. */
  readonly stride: bigint;
  /** The plot gets to see every so many steps. */
  readonly leap: bigint;
  readonly stopAt: bigint | null;
  readonly pausesOnRepeat: boolean;
}

/** Why a run should not go on after this tick. */
export type Stop = 'asked' | 'settled';

/** `by` counts from where the world is heading, so that steps add up while a jump is under way. */
export type Destination = { readonly to: bigint | 'start' } | { readonly by: bigint };

interface JumpRequest {
  readonly destination: Destination;
  /** It goes no further than this, if that lies on the way. */
  readonly stopAt: bigint | null;
  readonly label: string;
}

function* tick(workspace: Workspace, wanted: Tick): Work<Stop | null> {
  const { simulation, clock, changeCount } = workspace;
  const { steps, stride, leap, stopAt, pausesOnRepeat } = wanted;
  const due = simulation.generation + steps * stride;
  const target = min(due, stopAt ?? due);
  const wasSettled = simulation.fate !== null;
  const hasSettled = (): boolean => pausesOnRepeat && !wasSettled && simulation.fate !== null;
  workspace.recordRun();
  while (workspace.changeCount === changeCount) {
    const isSliceOver = startSlice(clock);
    simulation.advance(target, stride * leap, () => isSliceOver() || hasSettled());
    // A stride that the clock cut short gets a slice of its own, so that frames show whole ones.
    const rest = (due - simulation.generation) % stride;
    if (rest > 0n)
      simulation.advance(min(target, simulation.generation + rest), stride, startSlice(clock));
    if (stopAt !== null && simulation.generation >= stopAt) return 'asked';
    if (hasSettled()) return 'settled';
    if (simulation.generation === target) break;
    yield;
  }
  return null;
}

/** Gives the generation that it reached, or null if a change of the world cut it short. */
function* jump(
  workspace: Workspace,
  { destination, stopAt, label }: JumpRequest,
): Work<bigint | null> {
  const { simulation, clock } = workspace;
  const heading = workspace.jump?.to ?? simulation.generation;
  const { start } = simulation.timeline;
  const named = 'to' in destination ? destination.to : heading + destination.by;
  const wanted = named === 'start' ? start : named;
  const to = stopAt !== null && simulation.generation < stopAt ? min(stopAt, wanted) : wanted;
  if (to < start) {
    throw new InputError(
      `this timeline starts at generation ${formatToWidth(start, 15)}; undo goes further back`,
    );
  }
  if (to === simulation.generation && !workspace.jump) return to;

  workspace.change(label, () => simulation.approach(to));
  const own = (workspace.jump = { from: simulation.generation, to });
  try {
    for (const slices = runToGeneration(simulation, clock, to); workspace.jump === own; yield) {
      if (slices.next().done) return to;
    }
    return null;
  } finally {
    if (workspace.jump === own) workspace.jump = null;
  }
}

export const timeRequests = {
  tick: inSlices('unseen', tick),
  jump: inSlices('jump', jump),
  retrace: atOnce((workspace, direction: 'undo' | 'redo') => workspace.retrace(direction)),
};
