// A search of placements for the paste (see operations/place/place.ts), while its list is on screen.
// It works on a copy, so the world changes only if the user lands one of the placements.
import { cellsFromList } from '../../analysis/objects/cell-list';
import {
  bestFirst,
  emptyPlacementTally,
  type Outcome,
  type Placement,
} from '../../analysis/place/tally';
import { InputError } from '../../core/errors';
import { clamp, modulo } from '../../core/numbers';
import { type PlacementPlan, runPlacements } from '../../operations/place/place';
import { placedCells } from '../../operations/place/report';
import type { Controller } from './controller';

export class PlacementSearch {
  readonly tally = emptyPlacementTally();
  /** The outcomes so far, best first. */
  outcomes: readonly Outcome[] = [];
  /** The share of the search that is done, from 0 to 1. */
  fraction = 0;
  /** The reason why the search stopped early, if it did. */
  problem: string | null = null;
  /** Until the user chooses, the best outcome is shown. Afterwards the choice stays as the list fills. */
  private choice?: { outcome: Outcome; placement: Placement };
  private readonly abortController = new AbortController();

  constructor(
    readonly plan: PlacementPlan,
    private readonly controller: Controller,
  ) {
    controller.track(this.run());
  }

  get outcome(): Outcome | undefined {
    return this.choice?.outcome ?? this.outcomes[0];
  }

  get placement(): Placement | undefined {
    return this.choice?.placement ?? this.outcome?.examples[0];
  }

  /** Moves up or down the list of outcomes. */
  moveBy(rows: number): void {
    const { outcomes, outcome: current } = this;
    if (!current) return;
    const outcome = outcomes[clamp(outcomes.indexOf(current) + rows, 0, outcomes.length - 1)];
    this.choice = { outcome, placement: outcome.examples[0] };
  }

  /** Steps through the placements that have the chosen outcome, going round at the ends. */
  stepPlacement(step: number): void {
    const { outcome, placement } = this;
    if (!outcome || !placement) return;
    const { examples } = outcome;
    this.choice = {
      outcome,
      placement: examples[modulo(examples.indexOf(placement) + step, examples.length)],
    };
  }

  async land(placement: Placement): Promise<void> {
    const { plan, controller } = this;
    const cells = placedCells(plan, placement);
    await controller.world.request(
      'landPlacement',
      { cells, origin: plan.origin },
      { label: 'Pasting' },
    );
    const { bounds } = cellsFromList(cells, plan.origin);
    if (bounds) controller.viewport.revealArea(bounds);
  }

  stop(): void {
    this.abortController.abort();
  }

  private async run(): Promise<void> {
    const { plan, tally, controller } = this;
    const { signal } = this.abortController;
    const progress = ({ fraction = 0 }): void => {
      if (fraction === this.fraction) return;
      this.fraction = fraction;
      this.outcomes = bestFirst(tally);
      controller.onChange();
    };
    try {
      await runPlacements(plan, { tally }, { signal, progress });
    } catch (error) {
      if (error instanceof InputError) this.problem = error.message;
      else if (!signal.aborted) throw error;
    }
  }
}
