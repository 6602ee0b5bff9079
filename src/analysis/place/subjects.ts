// Checks that a world and a part can be judged together, and finds out what the judge needs to know.
import type { Cells } from '../../core/cells/cells';
import { hasWalls } from '../../core/cells/marks';
import { InputError, LimitError } from '../../core/errors';
import { formatThousands } from '../../core/numbers';
import { NO_NOTES, type Scene } from '../../core/pattern';
import { hasMarks, hasTwoStates, hasWanderers, liveRule, type Rule } from '../../core/rule';
import type { Work } from '../../core/work';
import { MAX_REACH } from '../../engines/soups/reaction-engine';
import { withParity } from '../../rules/b0/parity';
import { usesChance } from '../../rules/registry';
import { identify } from '../identify';
import { cellListOf } from '../objects/cell-list';
import { recurrencePeriod } from './variants';

const MAX_CELLS = 10_000;
/** This leaves half of the engine's reach for the distance between the two. */
const MAX_SIDE = MAX_REACH / 4;

/** Says why placements cannot be judged under this rule, or returns null if they can. */
export function obstacleInRule(fullRule: Rule): string | null {
  const rule = liveRule(fullRule);
  const needs = 'placing needs a two-state rule of range 1';
  if (!hasTwoStates(rule)) return `${rule.name} has ${rule.states.length} states; ${needs}`;
  if ((rule.range ?? 1) > 1) return `${rule.name} has range ${rule.range}; ${needs}`;
  if (usesChance(rule) || hasWanderers(rule))
    return `${rule.name} leaves things to chance, so a placement has no one outcome`;
  return null;
}

/** Says why placements cannot be judged in this scene, or returns null if they can. */
export function obstacleIn({ world: { rule, board }, cells }: Scene): string | null {
  const obstacle = obstacleInRule(rule);
  if (obstacle) return obstacle;
  if (hasMarks(rule) && hasWalls(cells)) return 'placing cannot allow for walls; erase them first';
  return board && 'placing needs the infinite plane; set the edges to infinite';
}

export function isSmallEnough({
  bounds,
  population,
}: Pick<Cells, 'bounds' | 'population'>): boolean {
  return (
    !bounds || (population <= MAX_CELLS && bounds.width <= MAX_SIDE && bounds.height <= MAX_SIDE)
  );
}

export function checkSize(cells: Cells, subject: string): void {
  if (!cells.bounds) throw new InputError(`the ${subject} has no live cells`);
  if (!isSmallEnough(cells)) {
    const limit = `${formatThousands(MAX_CELLS)} live cells within ${MAX_SIDE}x${MAX_SIDE}`;
    throw new LimitError(`the ${subject} is too large for placing; the limit is ${limit}`);
  }
}

/** The scene's world, under a rule that steps a list of cells without knowing its generation. */
export const worldToJudge = ({ world, generation }: Omit<Scene, 'notes'>): Scene['world'] => ({
  ...world,
  rule: withParity(world.rule, generation),
});

/** The period that a pattern has in the end, or 1 if it has none. A puffer counts as a gun here. */
export function* periodicityOf(
  scene: Omit<Scene, 'notes'>,
): Work<{ period: number; isGun: boolean }> {
  const space = worldToJudge(scene);
  const recurrence = yield* recurrencePeriod(cellListOf(scene.cells, space), space);
  if (recurrence) return { period: recurrence, isGun: false };
  const { kind, period } = yield* identify({ ...scene, notes: NO_NOTES });
  return { period: period ?? 1, isGun: kind === 'grows' && period !== undefined };
}
