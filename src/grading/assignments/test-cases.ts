// Chooses the runs that every student's program is given. The same assignment always gets the same
// ones. Some starts keep clear of the edges, so that a program with wrong edges can still earn the
// points for the rules.
import { type Edges } from '../../core/board';
import type { Size } from '../../core/geometry';
import { type Random, seededRandom } from '../../core/random';
import type { Rule } from '../../core/rule';
import { outcomesOf, usesChance } from '../../rules/registry';
import { chooseCases, DEFAULT_SIZES } from '../cases';
import { isEmpty, liveCells, sameGrid, type StateGrid } from '../grid';
import { type Assignment, usesPlaceholder } from './assignment';
import { isOnRing, neighbourhoodAt } from './cell-checks';

export interface TestCase {
  /**
   * The part of the mark that it decides (see assignment.ts). With `both`, its inner cells decide
   * `rules`, and its outermost ring of cells decides `edges`.
   */
  readonly decides: 'rules' | 'edges' | 'both';
  /** Undefined if the program chooses its own size. */
  readonly size?: Size;
  /** Undefined if the program makes its own start. */
  readonly start?: StateGrid;
}

/** These leave room for a pattern to move without touching the edges. */
const ROOMY_SIZES: readonly Size[] = [
  { width: 12, height: 12 },
  { width: 14, height: 10 },
  { width: 10, height: 14 },
];
const INTERIOR_CASES = 3;
/** The search for each start that keeps clear of the edges ends after stepping this many cells. */
const MAX_CELLS_STEPPED = 200_000;
/** A larger random patch seldom stays clear of the edges, and tests no more of the rule. */
const MAX_PATCH_SIDE = 8;

export function testCasesOf(assignment: Assignment): TestCase[] {
  const { rule, edges, size } = assignment;
  // A sphere must be square, and only the first size of each list is.
  const sizesFrom = (sizes: readonly Size[]): readonly Size[] =>
    size ? [size] : sizes.slice(0, edges?.kind === 'sphere' ? 1 : undefined);
  if (!usesPlaceholder(assignment, 'grid', 'file')) {
    if (!size && !usesPlaceholder(assignment, 'rows', 'columns')) return [{ decides: 'both' }];
    return sizesFrom(ROOMY_SIZES).map((one) => ({ decides: 'both', size: one }));
  }
  const clear =
    edges && !usesChance(rule) ? interiorStarts(assignment, sizesFrom(ROOMY_SIZES)) : [];
  const crossing = chooseCases(assignment, sizesFrom(DEFAULT_SIZES));
  const caseOf = (start: StateGrid, decides: TestCase['decides']): TestCase => ({
    decides,
    size: { width: start.width, height: start.height },
    start,
  });
  return [
    ...clear.map((start) => caseOf(start, 'rules')),
    ...crossing.map((start) => caseOf(start, clear.length > 0 ? 'edges' : 'both')),
  ];
}

/**
 * Finds starts that keep changing and never reach the outer ring, and between them use as much of
 * the rule as they can. It finds none if the board is too small for that many steps.
 */
function interiorStarts(assignment: Assignment, sizes: readonly Size[]): StateGrid[] {
  const random = seededRandom(1);
  const covered = new Set<string>();
  const starts: StateGrid[] = [];
  for (let index = 0; index < INTERIOR_CASES; index++) {
    const size = sizes[index % sizes.length];
    let best: { start: StateGrid; uses: Set<string>; score: number } | undefined;
    for (let stepped = 0; stepped < MAX_CELLS_STEPPED;) {
      const start = randomPatch(size, assignment.rule, random);
      const { uses, steps } = runWhileInterior(start, assignment);
      stepped += (steps + 1) * start.states.length;
      // A start scores for each neighbourhood that it uses, and far more for those not yet covered.
      const score = uses.size + [...uses].filter((use) => !covered.has(use)).length * uses.size;
      if (steps === assignment.steps && score > (best?.score ?? 0)) best = { start, uses, score };
    }
    if (!best) return [];
    starts.push(best.start);
    for (const use of best.uses) covered.add(use);
  }
  return starts;
}

function randomPatch({ width, height }: Size, rule: Rule, random: Random): StateGrid {
  const [across, down] = [width, height].map((side) =>
    Math.min(side - 2, MAX_PATCH_SIDE, 3 + Math.floor(random() * (side - 4))),
  );
  const [left, top] = [(width - across) >> 1, (height - down) >> 1];
  const density = 0.3 + 0.5 * random();
  const states = new Uint8Array(width * height);
  for (let y = top; y < top + down; y++) {
    for (let x = left; x < left + across; x++) {
      if (random() < density)
        states[y * width + x] = 1 + Math.floor(random() * (rule.states.length - 1));
    }
  }
  return { width, height, states };
}

/**
 * Counts the steps before the grid dies, stops changing or reaches the outer ring. `uses` names each
 * combination of a cell's state and its neighbours' states, in any order, that came up on the way.
 */
function runWhileInterior(
  start: StateGrid,
  { rule, edges, steps: wanted }: { rule: Rule; edges: Edges | null; steps: number },
): { steps: number; uses: Set<string> } {
  const uses = new Set<string>();
  let [grid, steps] = [start, 0];
  for (; steps < wanted; steps++) {
    const before = grid;
    const states = before.states.map((state, cell) => {
      const neighbourhood = neighbourhoodAt(before, edges, cell);
      uses.add(`${state}:${neighbourhood.filter(Boolean).sort().join()}`);
      return outcomesOf(rule, neighbourhood)[0];
    });
    grid = { ...before, states };
    const touchesRing = liveCells(grid).some((cell) => isOnRing(before, cell));
    if (touchesRing || isEmpty(grid) || sameGrid(grid, before)) break;
  }
  return { steps, uses };
}
