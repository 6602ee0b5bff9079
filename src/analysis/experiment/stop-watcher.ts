// Tests a model's `stop` after each step (see rules/model/experiment.ts).
import type { Universe } from '../../core/universe';
import { experimentOf, type StopCondition } from '../../rules/model/experiment';
import { compare } from '../../rules/model/step';
import { countOf } from './counts';

/** The condition `still` means that no cell changed state. It ignores ages, which always change. */
const statesOf = (universe: Universe): string =>
  universe.stateFingerprint?.() ?? universe.fingerprint();

/** A watcher follows one unbroken run, so make a new one after an edit or a change of the rule. */
export class StopWatcher {
  /** Whether the model's `stop` held after the last step. It is never tested before the first. */
  holds = false;
  /** The states of the cells before the step that is being made. Only `still` needs them. */
  private statesBefore?: string;

  constructor(universe: Universe) {
    const conditions = experimentOf(universe.world.rule).stop?.alternatives.flat();
    if (conditions?.some(({ kind }) => kind === 'still')) this.statesBefore = statesOf(universe);
  }

  afterStep(universe: Universe): void {
    const { alternatives = [] } = experimentOf(universe.world.rule).stop ?? {};
    const states = this.statesBefore === undefined ? undefined : statesOf(universe);
    const isMet = (condition: StopCondition): boolean =>
      condition.kind === 'still'
        ? states === this.statesBefore
        : compare(countOf(universe, condition.of), condition.comparison, condition.value);
    this.holds = alternatives.some((conditions) => conditions.every(isMet));
    this.statesBefore = states;
  }
}
