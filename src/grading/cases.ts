// Chooses a few starts on which every known mistake shows, by trying each on random ones.
import type { Edges } from '../core/board';
import type { Size } from '../core/geometry';
import { type Random, seededRandom } from '../core/random';
import type { Rule } from '../core/rule';
import { usesChance } from '../rules/registry';
import { placed, sameGrid, type StateGrid } from './grid';
import { withMistakes } from './mistakes/diagnosis';
import { type Mistake, mistakesFor } from './mistakes/mistakes';
import { nearestOutcome, type Program, reproduces, rightProgram } from './mistakes/program';
import { stepOf } from './mistakes/steps';
import { MOVE_ORDERS } from './mistakes/wanderers';

export interface Assignment {
  readonly rule: Rule;
  readonly edges: Edges | null;
  readonly steps: number;
}

/** Some mistakes need a square, and others a grid that is wider or taller. */
export const DEFAULT_SIZES: readonly Size[] = [
  { width: 8, height: 8 },
  { width: 10, height: 6 },
  { width: 6, height: 10 },
];

const DENSITIES = [0.4, 0.3, 0.5, 0.2, 0.65, 0.4, 0.8, 0.1, 0.92];
/** The search ends after starts with this many cells in all have shown nothing new. */
const PATIENCE_IN_CELLS = 2 ** 13;
/** A mistake that has not shown by then is better found from another start. */
const MAX_STEPS_TRIED = 5;

export function chooseCases(assignment: Assignment, sizes: readonly Size[]): StateGrid[] {
  const { rule, edges } = assignment;
  const random = seededRandom(1);
  const shown = new Set<Mistake>();
  const cases: StateGrid[] = [];
  for (const size of sizes) {
    // A trace is what faulty moves leave behind; the moves that show one show the others.
    const wanted = mistakesFor(rule, edges, size).filter(
      ({ flaw }) => !flaw.trace || flaw.trace === 'still',
    );
    let idle = 0;
    for (let isFirst = true; idle < PATIENCE_IN_CELLS; isFirst = false) {
      const open = wanted.filter((mistake) => isFirst || !shown.has(mistake));
      const tried = DENSITIES.map((density) => {
        const start = randomStart(rule.states.length, size, density, random);
        const shows = open.filter((mistake) => showsOn(start, mistake, assignment));
        // A program that stops when nothing changes would seem to stop early on a dull start.
        const mayBeDull = idle >= PATIENCE_IN_CELLS / 2;
        const isWanted = shows.length > 0 && (mayBeDull || keepsChanging(start, assignment));
        return { start, shows: isWanted ? shows : [] };
      });
      const best = tried.reduce((a, b) => (b.shows.length > a.shows.length ? b : a));
      for (const mistake of best.shows) shown.add(mistake);
      if (isFirst || best.shows.length > 0) cases.push(best.start);
      idle =
        best.shows.length > 0 ? 0 : idle + tried.length * Math.max(16, size.width * size.height);
    }
  }
  return [...cases, ...certainCase(rule, sizes[0], random)];
}

/** Under a rule of chance, one start without the states that bring it, to have a right output. */
function certainCase(rule: Rule, size: Size, random: Random): StateGrid[] {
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
  // Uneven shares bring out what needs a crowd of one kind.
  const shares = Array.from({ length: states - 1 }, () => 0.2 + random() ** 2);
  const total = shares.reduce((sum, share) => sum + share);
  const draw = (): number => {
    let left = random() * total;
    return (
      1 +
      Math.max(
        0,
        shares.findIndex((share) => (left -= share) < 0),
      )
    );
  };
  const cells = new Uint8Array(width * height).map(() => (random() < density ? draw() : 0));
  return { width, height, states: cells };
}

function keepsChanging(start: StateGrid, { rule, edges, steps }: Assignment): boolean {
  const right = rightProgram(rule, edges, MOVE_ORDERS[0]);
  const most = Math.min(steps, MAX_STEPS_TRIED);
  const grids = [withRoomFor(most, start, edges)];
  for (let number = 1; number <= most; number++) grids.push(nextOf(grids, right));
  return !sameGrid(grids[most], grids[most - 1]);
}

function withRoomFor(steps: number, start: StateGrid, edges: Edges | null): StateGrid {
  const margin = edges ? 0 : 3 * steps;
  const room = { width: start.width + 2 * margin, height: start.height + 2 * margin };
  return placed(start, room, { x: margin, y: margin });
}

const nextOf = (grids: readonly StateGrid[], program: Program): StateGrid =>
  nearestOutcome(program, { ...stepOf(grids, grids.length), found: grids[grids.length - 1] });

/** Does a program with the mistake print a step that no right one can? */
function showsOn(start: StateGrid, mistake: Mistake, { rule, edges, steps }: Assignment): boolean {
  const rights = MOVE_ORDERS.slice(0, usesChance(rule) ? undefined : 1).map((reading) =>
    rightProgram(rule, edges, reading),
  );
  const faulty: Program = withMistakes(rights[0], [mistake]);
  // Later steps depend on luck, so they are relied on only for a mistake that spares the first.
  const sparesFirst = !!(
    mistake.flaw.inPlace ??
    mistake.flaw.border ??
    mistake.flaw.omission ??
    mistake.flaw.input
  );
  const most = Math.min(steps, !usesChance(rule) ? MAX_STEPS_TRIED : sparesFirst ? 2 : 1);
  const grids = [withRoomFor(most, start, edges)];
  for (let number = 1; number <= most; number++) {
    grids.push(nextOf(grids, faulty));
    if (!rights.some((right) => reproduces(right, stepOf(grids, number)))) return true;
  }
  return false;
}
