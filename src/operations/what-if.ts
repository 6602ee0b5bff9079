// Pastes a pattern, here called the part, into a copy of a world, and says in words what that copy
// becomes. For the lane and timing of a spaceship, see analysis/objects/heading.ts.
import { describePlaces } from '../analysis/census';
import { identify, summariseIdentity } from '../analysis/identify';
import { describeLocation } from '../analysis/objects/heading';
import { describeResult } from '../analysis/place/outcome';
import { resultOfPlacing } from '../analysis/place/what-if';
import type { Cells } from '../core/cells/cells';
import type { Scene } from '../core/pattern';
import { capitalised } from '../core/text';
import type { Edit } from '../core/universe';
import type { Work } from '../core/work';
import { createUniverse } from '../engines/registry';

export interface WhatIfOptions {
  /** The edit that pastes the part, and the part's cells where that puts them. */
  readonly edit: Edit;
  readonly part: Cells;
  /** Also say where each object is once the pattern has settled, with each ship's lane and timing. */
  readonly places: boolean;
  readonly memoryBytes: number;
}

/** The first line is a headline. */
export function* whatIf(
  world: Scene,
  { edit, part, places, memoryBytes }: WhatIfOptions,
): Work<string[]> {
  const copy = createUniverse(world, memoryBytes);
  copy.edit(edit);
  const scene = { ...world, ...copy.snapshot() };
  const identity = yield* identify(scene, memoryBytes, places);
  const result = yield* resultOfPlacing({ scene, identity, world: world.cells, part }, memoryBytes);
  const [headline, ...details] = summariseIdentity(identity);
  // Ships come first, because the panel may not have room for every object.
  const objects = [...(identity.objects ?? [])].sort(
    (a, b) => Number(!a.directions) - Number(!b.directions),
  );
  return [
    ...(result.settled
      ? [`The paste ${describeResult(result)}`, headline]
      : [headline, ...details]),
    ...describePlaces(objects),
    ...(identity.places ?? []).map((place) => capitalised(describeLocation(place))),
  ];
}
