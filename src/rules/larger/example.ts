import type { RuleSentence } from '../family';
import { type LargerRule, shownConditions } from './rule';
import { cellsWithin, WEIGHTED, weightsOf } from './shapes';

/** A wider picture would not fit beside its sentence in 80 columns. */
const LARGEST_RANGE_DRAWN = 7;

/**
 * An example for the rule's description: a cell in `state` with the fewest live neighbours that
 * make it alive, placed as near to it as possible. Undefined if it cannot be drawn simply.
 */
export function livingExample(rule: LargerRule, state: 0 | 1): RuleSentence['example'] {
  const { range, shape, background } = rule;
  if (range > LARGEST_RANGE_DRAWN || shape.startsWith(WEIGHTED) || background !== 'empty')
    return undefined;
  const { births, survivals } = shownConditions(rule, 0n);
  const [fewest] = state ? survivals : births;
  if (!fewest) return undefined;
  const side = 2 * range + 1;
  const weights = weightsOf(shape, range);
  const before = new Array<number>(cellsWithin(range)).fill(0);
  const neighbours = before
    .map((_, place) => ({
      place,
      dx: (place % side) - range,
      dy: Math.floor(place / side) - range,
    }))
    .filter(({ dx, dy }) => (dx || dy) && weights(dx, dy))
    .sort((a, b) => Math.hypot(a.dx, a.dy) - Math.hypot(b.dx, b.dy));
  for (const { place } of neighbours.slice(0, fewest[0])) before[place] = 1;
  before[before.length >> 1] = state;
  return { before, after: 1 };
}
