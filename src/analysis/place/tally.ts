// Groups the placements of a search by their results.
import { countRemnants, type Result } from './outcome';

const MAX_EXAMPLES = 10;

export interface Placement {
  /** The index of the part's variant. */
  readonly variant: number;
  /** The top-left of the variant's box, relative to that of the world's. */
  readonly x: number;
  readonly y: number;
  /** The squared distance from the middle of the area. The nearest placements are the examples. */
  readonly distance: number;
}

export interface Outcome extends Result {
  count: number;
  examples: Placement[];
}

export interface PlacementTally {
  tried: number;
  /** The placements that never interact with the world. */
  missed: number;
  /** The keys are the results as JSON. */
  readonly outcomes: Map<string, Outcome>;
}

export const emptyPlacementTally = (): PlacementTally => ({
  tried: 0,
  missed: 0,
  outcomes: new Map(),
});

export function addOutcome({ outcomes }: PlacementTally, key: string, added: Outcome): void {
  const outcome = outcomes.get(key);
  if (!outcome) return void outcomes.set(key, added);
  outcome.count += added.count;
  // Most placements are further away than every example that has been kept.
  if (added.examples[0].distance >= outcome.examples[MAX_EXAMPLES - 1]?.distance) return;
  outcome.examples = [...outcome.examples, ...added.examples]
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MAX_EXAMPLES);
}

export function addPlacementTally(tally: PlacementTally, added: PlacementTally): void {
  tally.tried += added.tried;
  tally.missed += added.missed;
  added.outcomes.forEach((outcome, key) => addOutcome(tally, key, outcome));
}

/** Settled outcomes come first, then those that survive, then the fewest objects, then the commonest. */
export function bestFirst({ outcomes }: PlacementTally): Outcome[] {
  return [...outcomes.values()].sort(
    (a, b) =>
      Number(b.settled) - Number(a.settled) ||
      Number(b.survives) - Number(a.survives) ||
      countRemnants(a.objects) - countRemnants(b.objects) ||
      b.count - a.count,
  );
}
