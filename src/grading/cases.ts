// Chooses test cases for an assignment: a few starting grids that between them expose the known
// mistakes. Each mistake is simulated on random grids, and the grids that expose most are kept.
// The mistakes are typical bugs in students' programs (see mistakes/mistakes.ts). A wanderer is a
// cell that moves at random (see core/rule.ts).
import type { Edges } from '../core/board';
import type { Size } from '../core/geometry';
import { type Random, seededRandom } from '../core/random';
import type { Rule } from '../core/rule';
import { usesChance } from '../rules/registry';
import { placed, sameGrid, type StateGrid } from './grid';
import { withMistakes } from './mistakes/diagnosis';
import { type Mistake, mistakesFor } from './mistakes/mistakes';
import { nearestOutcome, type Program, reproduces, correctProgram } from './mistakes/program';
import { stepOf } from './mistakes/steps';
import { MOVE_ORDERS } from './mistakes/wanderers';

export interface Assignment {
  readonly rule: Rule;
  readonly edges: Edges | null;
  readonly steps: number;
}

/** Together these limits keep an expected output to about 10 MB, which `check` can read whole. */
export const MAX_CASE_CELLS = 10_000;
export const MAX_CASE_STEPS = 1000;

/** Some mistakes show only on a square grid, and others only on a wide or a tall one. */
export const DEFAULT_SIZES: readonly Size[] = [
  { width: 8, height: 8 },
  { width: 10, height: 6 },
  { width: 6, height: 10 },
];

/** Each round tries one grid at each density. Middling ones come first, so that they win ties. */
const DENSITIES = [0.4, 0.3, 0.5, 0.2, 0.65, 0.4, 0.8, 0.1, 0.92];
/** The search for a size ends once grids with this many cells in total have exposed nothing new. */
const MAX_CELLS_WITHOUT_PROGRESS = 2 ** 13;
/** A mistake that has not shown after this many steps is better sought with another grid. */
const MAX_STEPS_TRIED = 5;

export function chooseCases(assignment: Assignment, sizes: readonly Size[]): StateGrid[] {
  const { rule, edges } = assignment;
  const random = seededRandom(1);
  const exposed = new Set<Mistake>();
  const cases: StateGrid[] = [];
  for (const size of sizes) {
    // A grid that exposes wanderers that never move also exposes lost or copied ones.
    const wanted = mistakesFor(rule, edges, size).filter(
      ({ flaw }) => !flaw.moveFault || flaw.moveFault === 'still',
    );
    let cellsWithoutProgress = 0;
    for (let isFirst = true; cellsWithoutProgress < MAX_CELLS_WITHOUT_PROGRESS; isFirst = false) {
      const remaining = wanted.filter((mistake) => isFirst || !exposed.has(mistake));
      const tried = DENSITIES.map((density) => {
        const start = randomStart(rule.states.length, size, density, random);
        const exposes = remaining.filter((mistake) => exposesMistake(start, mistake, assignment));
        // On a grid that stops changing, a program that ends when nothing changes would seem to
        // stop early. Such grids are accepted only when others have failed for a while.
        const allowsStatic = cellsWithoutProgress >= MAX_CELLS_WITHOUT_PROGRESS / 2;
        const isWanted = exposes.length > 0 && (allowsStatic || keepsChanging(start, assignment));
        return { start, exposes: isWanted ? exposes : [] };
      });
      const best = tried.reduce((a, b) => (b.exposes.length > a.exposes.length ? b : a));
      for (const mistake of best.exposes) exposed.add(mistake);
      if (isFirst || best.exposes.length > 0) cases.push(best.start);
      cellsWithoutProgress =
        best.exposes.length > 0
          ? 0
          : cellsWithoutProgress + tried.length * Math.max(16, size.width * size.height);
    }
  }
  return [...cases, ...deterministicCase(rule, sizes[0], random)];
}

/**
 * Under a random rule, makes one extra grid without the states that involve chance, so that at
 * least one case has a single correct output.
 */
function deterministicCase(rule: Rule, size: Size, random: Random): StateGrid[] {
  if (!usesChance(rule)) return [];
  for (let states = rule.states.length - 1; states > 1; states--) {
    const counts = rule.states.slice(1).map((_, index) => BigInt(index + 1 < states));
    if (!usesChance(rule, counts)) return [randomStart(states, size, DENSITIES[0], random)];
  }
  return [];
}

function randomStart(
  states: number,
  { width, height }: Size,
  density: number,
  random: Random,
): StateGrid {
  // Giving the states uneven shares exposes mistakes that need many neighbours of one state.
  const shares = Array.from({ length: states - 1 }, () => 0.2 + random() ** 2);
  const total = shares.reduce((sum, share) => sum + share);
  const draw = (): number => {
    let remainder = random() * total;
    const index = shares.findIndex((share) => (remainder -= share) < 0);
    return 1 + Math.max(0, index);
  };
  const cells = new Uint8Array(width * height).map(() => (random() < density ? draw() : 0));
  return { width, height, states: cells };
}

function keepsChanging(start: StateGrid, { rule, edges, steps }: Assignment): boolean {
  const correct = correctProgram(rule, edges, MOVE_ORDERS[0]);
  const stepCount = Math.min(steps, MAX_STEPS_TRIED);
  const grids = [withRoomFor(stepCount, start, edges)];
  for (let number = 1; number <= stepCount; number++) grids.push(nextGrid(grids, correct));
  return !sameGrid(grids[stepCount], grids[stepCount - 1]);
}

/**
 * On the plane, pads the grid so that even a program that takes three generations per step has
 * room.
 */
function withRoomFor(steps: number, start: StateGrid, edges: Edges | null): StateGrid {
  const margin = edges ? 0 : 3 * steps;
  const room = { width: start.width + 2 * margin, height: start.height + 2 * margin };
  return placed(start, room, { x: margin, y: margin });
}

const nextGrid = (grids: readonly StateGrid[], program: Program): StateGrid =>
  nearestOutcome(program, { ...stepOf(grids, grids.length), found: grids[grids.length - 1] });

/** Tests whether a program with this mistake prints a step that no correct program could. */
function exposesMistake(
  start: StateGrid,
  mistake: Mistake,
  { rule, edges, steps }: Assignment,
): boolean {
  const correctPrograms = MOVE_ORDERS.slice(0, usesChance(rule) ? undefined : 1).map((moveOrder) =>
    correctProgram(rule, edges, moveOrder),
  );
  const faulty: Program = withMistakes(correctPrograms[0], [mistake]);
  // Under a random rule later steps depend on luck, so a second step is used only for a mistake
  // that may not affect the first.
  const maySpareFirstStep = !!(
    mistake.flaw.inPlace ??
    mistake.flaw.border ??
    mistake.flaw.omission ??
    mistake.flaw.input
  );
  const stepCount = Math.min(
    steps,
    !usesChance(rule) ? MAX_STEPS_TRIED : maySpareFirstStep ? 2 : 1,
  );
  const grids = [withRoomFor(stepCount, start, edges)];
  for (let number = 1; number <= stepCount; number++) {
    grids.push(nextGrid(grids, faulty));
    if (!correctPrograms.some((correct) => reproduces(correct, stepOf(grids, number)))) return true;
  }
  return false;
}
