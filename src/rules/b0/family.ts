// Life-like and MAP rules with birth on no neighbours. See background.ts for how they are shown.
import { InputError } from '../../core/errors';
import { aliveBits, type Neighbourhood } from '../../core/neighbourhood';
import { hasTwoStates } from '../../core/rule';
import type { Family } from '../family';
import { lifeLike } from '../life-like/family';
import type { LifeLikeRule } from '../life-like/rule';
import { mapRules } from '../map/family';
import { quoteRule } from '../syntax-error';
import {
  B0_NEEDS_TWO_STATES,
  type Background,
  backgroundOf,
  backgroundText,
  inversionText,
  isFullAt,
} from './background';

/** The tables of a B0 rule work on the cells as displayed, which may be inverted. */
interface B0Rule extends LifeLikeRule {
  readonly background: Background;
  /** The rule as the user wrote it, which works on the cells' true states. */
  readonly written: LifeLikeRule;
}

const ALL_ALIVE = 511;

const familyOf = (written: LifeLikeRule): Family<LifeLikeRule> =>
  written.family === 'map' ? mapRules : lifeLike;

function parse(text: string): B0Rule | null {
  const written = /0|^map/i.test(text) ? (mapRules.parse(text) ?? lifeLike.parse(text)) : null;
  if (!written?.table[0]) return null;
  if (!hasTwoStates(written))
    throw new InputError(`rule ${quoteRule(text)} ${B0_NEEDS_TWO_STATES}`);
  const background = backgroundOf(true, written.table[ALL_ALIVE] === 1);
  // Invert the input if this generation is shown inverted, and the output if the next one is.
  const [table, oddTable] = [0n, 1n].map((generation) => {
    const [now, next] = [isFullAt(background, generation), isFullAt(background, generation + 1n)];
    return written.table.map((_, shown) => written.table[now ? ALL_ALIVE - shown : shown] ^ +next);
  });
  const rule: B0Rule = { ...written, family: 'b0', table, background, written };
  return background === 'strobing' ? { ...rule, alternates: true, oddTable } : rule;
}

function outcomes(rule: B0Rule, cells: Neighbourhood, generation = 0n): number[] {
  const table = (generation % 2n === 1n && rule.oddTable) || rule.table;
  return [table[aliveBits(cells)]];
}

function explain({ background, written }: B0Rule, cells: Neighbourhood, generation = 0n): string {
  const trueCells = isFullAt(background, generation) ? cells.map((state) => 1 - state) : cells;
  return inversionText(background, generation) + familyOf(written).explain(written, trueCells);
}

export const b0Rules: Family<B0Rule> = {
  id: 'b0',
  named: () => [],
  parse,
  describe: ({ background, written }) => [
    ...familyOf(written).describe(written),
    { text: backgroundText(background) },
  ],
  outcomes,
  explain,
  usesChance: () => false,
  bitStepper: (rule) => (_, bits) => rule.table[bits],
};
