// Examines a pattern whose cells have recurred as a whole, perhaps in another place.
import type { Cells } from '../../core/cells/cells';
import { sameShape } from '../../core/cells/operations';
import { type Rule, speciesOf } from '../../core/rule';
import type { Work } from '../../core/work';
import { usesChance } from '../../rules/registry';
import { type CellList, cellListOf } from '../objects/cell-list';
import type { Motion } from '../objects/orbit';
import { step } from '../objects/step';
import type { Lookahead } from './lookahead';
import { trendStart } from './trend';

const MAX_CELLS_TO_REPLAY = 2 ** 21;

/** Tests whether the rule can make a random choice, given the states present in these cells. */
export function mayUseChance(cells: Cells, rule: Rule): boolean {
  if (!usesChance(rule)) return false;
  const counts = speciesOf(rule).map(() => 0);
  for (const { state, length } of cells.runs()) counts[state - 1] += length;
  return usesChance(rule, counts.map(BigInt));
}

/**
 * Tests whether a repeat will go on for ever. Under a random rule it may have been luck, so one
 * period is replayed to check that no step involves a random choice.
 */
export function* willKeepRepeating(lookahead: Lookahead, { period }: Motion): Work<boolean> {
  const { world, cells } = lookahead;
  if (!mayUseChance(cells, world.rule)) return true;
  if (lookahead.population * period > MAX_CELLS_TO_REPLAY) return false;
  // `step` returns null if the next generation depends on chance.
  let phase: CellList | null = cellListOf(cells, world);
  for (let time = 0; phase && time < period; time++) {
    phase = step(phase, world);
    yield;
  }
  return phase !== null;
}

/** Finds the first time at which the cells are the same as they will be a period later. */
export function repeatStart(lookahead: Lookahead, { period, dx, dy }: Motion): Work<number> {
  const earliest = trendStart(lookahead.populations, period);
  return lookahead.firstTime(earliest, function* (snapshot, time) {
    const [before, after] = [
      snapshot.cells,
      (yield* lookahead.cellsAt(time + period, snapshot)).cells,
    ];
    if (!before.bounds || !after.bounds) return false;
    const [shiftX, shiftY] = [after.bounds.x - before.bounds.x, after.bounds.y - before.bounds.y];
    return Number(shiftX) === dx && Number(shiftY) === dy && sameShape(before, after);
  });
}
