// Lists the variants of a part, which is a pattern to be placed, such as an eater. A variant is one
// of its distinct orientations and phases.
import type { Cells } from '../../core/cells/cells';
import { type Orientation, reoriented, TRANSFORMS } from '../../core/cells/operations';
import type { Rect } from '../../core/geometry';
import type { Work } from '../../core/work';
import { boxOf, type CellList, cellListOf, moved, shapeKey } from '../objects/cell-list';
import { findOrbit } from '../objects/orbit';
import { type Space, step } from '../objects/step';
import { WorkBudget } from '../work-budget';

const ORIENTATIONS = {
  identity: {},
  ...TRANSFORMS,
  'rotate-180': { mirrorX: true, mirrorY: true },
  'flip-diagonal': { transpose: true },
  'flip-antidiagonal': { transpose: true, mirrorX: true, mirrorY: true },
} satisfies Record<string, Orientation>;

export type OrientationName = keyof typeof ORIENTATIONS;

/** A part that has not recurred within these limits has variants of its first phase only. */
const LONGEST_PERIOD = 1024;
const MAX_CELLS_STEPPED = 500_000;

export interface Variant {
  readonly transform: OrientationName;
  /** The generations that the part has run, after it was transformed. */
  readonly phase: number;
  /** The cells, with the top-left of their box at (0, 0). */
  readonly cells: CellList;
}

/** The period with which the cells recur, in any position, or null if they do not. */
export function* recurrencePeriod(cells: CellList, space: Space): Work<number | null> {
  const budget = new WorkBudget();
  const shouldContinue = (_: unknown, time: number): boolean =>
    time < LONGEST_PERIOD && budget.spent < MAX_CELLS_STEPPED;
  return (yield* findOrbit(cells, space, budget, shouldContinue))?.period ?? null;
}

/**
 * Lists each distinct shape that the part takes, over eight orientations and one period. A gun never
 * recurs, because it keeps adding ships, so the caller gives its period as `gunPeriod`.
 */
export function* variantsOf(part: Cells, space: Space, gunPeriod?: number): Work<Variant[]> {
  const variants = new Map<string, Variant>();
  for (const transform of Object.keys(ORIENTATIONS) as OrientationName[]) {
    const turned = reoriented(part, part.bounds as Rect, ORIENTATIONS[transform]);
    let cells = cellListOf(turned.cells, space);
    // Under a rule that is not isotropic, each orientation may have its own period.
    const period = gunPeriod ?? (yield* recurrencePeriod(cells, space)) ?? 1;
    for (let phase = 0; phase < period && cells.length > 0; phase++) {
      const { left, top } = boxOf(cells);
      const key = shapeKey(cells);
      // Only two-state rules are searched, so cells are normally in state 1. But a B0 rule that
      // alternates is emulated by putting all live cells in state 2 on every other generation (see
      // rules/b0/parity.ts). Those phases are skipped, as they would be out of step with the world.
      if (cells[0].state === 1 && !variants.has(key))
        variants.set(key, { transform, phase, cells: moved(cells, -left, -top) });
      cells = step(cells, space) ?? [];
      yield;
    }
  }
  return [...variants.values()];
}
