// Works out which cells a program with one of the checker's mistakes would get wrong in its next
// step, for the dashboard's Mistake command. Wanderers are states that move, such as farmers.
import { edgesName, isTube } from '../../core/board';
import { sampleStates } from '../../core/cells/sampling';
import { InputError, LimitError } from '../../core/errors';
import { type Point, type Rect, rectOf } from '../../core/geometry';
import { formatThousands } from '../../core/numbers';
import { hasWanderers, liveRule } from '../../core/rule';
import { capitalised } from '../../core/text';
import type { Universe, World } from '../../core/universe';
import { ruleTitle, usesChance } from '../../rules/registry';
import { differences, type StateGrid } from '../grid';
import { checkRuleIsDecidable } from '../options';
import type { MistakeKind } from './hints';
import { type Mistake, mistakesFor } from './mistakes';
import { correctProgram, nearestOutcome, type Program, type TranscriptStep } from './program';

/** The preview is computed again for every step and edit, so the grid must be quick to simulate. */
const MAX_CELLS = 250_000;
/** On the plane, the simulated program's grid has this many empty cells around the pattern. */
const PLANE_MARGIN = 16n;

/**
 * For each kind of mistake, either the `effect` that completes the checker's description of it, or
 * the reason why one step `cannot` show it.
 */
const KINDS: Record<MistakeKind, { effect: string } | { cannot: string }> = {
  'in-place': { effect: 'later cells count neighbours that have already changed' },
  'no-wrap': { effect: 'cells on an edge miss their neighbours on the far side' },
  'counts-self': { effect: 'every live cell seems to have one neighbour too many' },
  'wrong-rule': { effect: 'the right count leads to the wrong state' },
  'skips-border': { effect: 'they come out empty' },
  'edge-index': { effect: 'cells on an edge read the wrong neighbours' },
  'wrong-neighbours': { effect: 'the count is wrong wherever those cells are alive' },
  'shared-rows': { effect: 'every row ends up as a copy of the last' },
  'stale-temporary': { effect: 'a cell that should die keeps its old state' },
  'never-updates': { effect: 'every birth and death is missed' },
  'skips-steps': { effect: 'the next grid is two steps ahead' },
  transposed: { effect: 'it comes out mirrored in its diagonal' },
  'birth-order': { effect: 'the wrong kind is born where two kinds could be' },
  'farmer-copied': { effect: 'the cell that one has left is not emptied' },
  'farmer-still': { effect: 'each one that had to move is left in the wrong place' },
  'stale-border': { cannot: 'the copied border is right at first, and goes stale later' },
  'stops-early': { cannot: 'the steps are right, but too few' },
  'farmer-lost': { cannot: 'chance decides whether two want the same cell' },
};

export const MISTAKE_KINDS = Object.keys(KINDS) as MistakeKind[];

/** The first step of a program. `found` is the result that its random choices aim for. */
const firstStep = (before: StateGrid, found = before): TranscriptStep => ({
  number: 1,
  first: before,
  before,
  found,
});

/**
 * Returns the commonest mistake of a kind, with a sentence on why it goes wrong. It throws an
 * InputError with the reason if one step of this world cannot show that kind.
 */
export function mistakeToShow(kind: MistakeKind, world: World): Mistake & { why: string } {
  const entry = KINDS[kind];
  if ('cannot' in entry) throw new InputError(`one step cannot show ${kind}: ${entry.cannot}`);
  const { board } = world;
  const rule = liveRule(world.rule);
  checkRuleIsDecidable(rule);
  if (board && isTube(board))
    throw new InputError('mistakes cannot be shown on a tube; use a bounded board or the plane');
  const size = board ?? { width: 1, height: 1 };
  // A stale temporary array shows in the first step only if it starts as a copy of the grid.
  const anyStep = firstStep({ width: 0, height: 0, states: new Uint8Array() });
  const mistake = mistakesFor(rule, board?.edges ?? null, size).find(
    (one) =>
      one.kind === kind && (kind !== 'stale-temporary' || one.flaw.omission?.leftover(anyStep)),
  );
  if (!mistake) throw new InputError(`${kind} ${requirementOf(kind, world)}`);
  return { ...mistake, why: `${capitalised(mistake.description)}, so ${entry.effect}.` };
}

/** Says what a world lacks, given that the checker has no mistake of this kind for it. */
function requirementOf(kind: MistakeKind, { rule, board }: World): string {
  if (kind.startsWith('farmer')) return 'needs a rule in which cells move, such as Livestock';
  if (kind === 'birth-order') return 'needs a rule with several kinds of birth, such as Livestock';
  if (kind === 'wrong-rule') return `has no variant of ${ruleTitle(rule)} to show`;
  if (!board) return 'needs a bounded board, and this is the infinite plane';
  if (kind === 'transposed') return 'needs a square board';
  return `needs edges that are joined, and these are ${edgesName(board)}`;
}

/** Lists the cells that a program with the mistake gets wrong, starting from the present cells. */
export function wrongCells(world: Universe, { kind, flaw }: Mistake): Point[] {
  // A History rule also marks where cells have been. These two leave out the marks.
  const universe = world.live ?? world;
  const rule = liveRule(world.world.rule);
  if (kind === 'skips-steps' && usesChance(rule, universe.counts()))
    throw new InputError(`one step cannot show ${kind} here: chance decides the step between`);
  const area = areaToSimulate(universe);
  if (!area) return [];
  const size = { width: Number(area.width), height: Number(area.height) };
  const before = { ...size, states: sampleStates(universe, { ...area, ...size, scale: 0 }) };
  const moving = correctProgram(rule, world.world.board?.edges ?? null, 'standard');
  // Wanderers go where chance takes them, so the programs are compared before the moves.
  const still: Program = { ...moving, moveFault: 'still' };
  const isAboutMoves = hasWanderers(rule) && !!flaw.moveFault;
  const faulty = isAboutMoves ? still : { ...still, ...flaw };

  // Each program's random choices follow the other's, so that bad luck is not marked as a mistake.
  const found = nearestOutcome(faulty, firstStep(before, nearestOutcome(still, firstStep(before))));
  const correct = nearestOutcome(isAboutMoves ? moving : still, firstStep(before, found));
  return differences(found, correct)
    .filter((cell) => !isAboutMoves || rule.states[found.states[cell]].wanders)
    .map((cell) => ({
      x: area.x + BigInt(cell % size.width),
      y: area.y + BigInt(Math.floor(cell / size.width)),
    }));
}

/** Returns the whole board or, on the plane, the pattern with a margin. An empty plane has none. */
function areaToSimulate(universe: Universe): Rect | null {
  const { board } = universe.world;
  const bounds = board ? rectOf(board) : universe.bounds();
  if (!bounds) return null;
  if (bounds.width * bounds.height > MAX_CELLS)
    throw new LimitError(`mistakes are shown on at most ${formatThousands(MAX_CELLS)} cells`);
  const margin = board ? 0n : PLANE_MARGIN;
  const [width, height] = [bounds.width + 2n * margin, bounds.height + 2n * margin];
  return { x: bounds.x - margin, y: bounds.y - margin, width, height };
}
