// For a pattern that has come back as a whole.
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

export function mayUseChance(cells: Cells, rule: Rule): boolean {
  if (!usesChance(rule)) return false;
  const counts = speciesOf(rule).map(() => 0);
  for (const { state, length } of cells.runs()) counts[state - 1] += length;
  return usesChance(rule, counts.map(BigInt));
}

/** Will it keep coming back? Under a rule with species it may have done so by luck. */
export function* isCertain(history: Lookahead, { period }: Motion): Work<boolean> {
  const { world, cells } = history;
  if (!mayUseChance(cells, world.rule)) return true;
  if (history.population * period > MAX_CELLS_TO_REPLAY) return false;
  let figure: CellList | null = cellListOf(cells, world);
  for (let time = 0; figure && time < period; time++) {
    figure = step(figure, world);
    yield;
  }
  return figure !== null;
}

/** The first time at which the cells are as they will be a period later. */
export function repeatStart(history: Lookahead, { period, dx, dy }: Motion): Work<number> {
  const earliest = trendStart(history.populations, period);
  return history.firstTime(earliest, function* (then, time) {
    const [before, after] = [then.cells, (yield* history.cellsAt(time + period, then)).cells];
    if (!before.bounds || !after.bounds) return false;
    const [across, down] = [after.bounds.x - before.bounds.x, after.bounds.y - before.bounds.y];
    return Number(across) === dx && Number(down) === dy && sameShape(before, after);
  });
}
