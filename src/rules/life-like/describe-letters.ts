// Describes the part of a rule that depends on how a cell's neighbours are arranged, by the letters
// of letters.ts. Here `centre` is CENTRE_BIT for a live cell, and 0 for a dead one.
import { countBits, formatCount } from '../../core/numbers';
import type { RuleSentence } from '../family';
import { letterOf, lettersFor } from './letters';
import type { LifeLikeRule } from './rule';

interface Arrangement {
  readonly letter: string;
  /** One neighbourhood that has this letter, with a bit for each live cell. */
  readonly example: number;
  /** Whether the centre cell is alive in the next generation. */
  readonly lives: boolean;
}

/** Every neighbourhood with this centre and this many live neighbours. */
function neighbourhoods(
  { table, neighbours }: LifeLikeRule,
  centre: number,
  count: number,
): number[] {
  return [...table.keys()].filter(
    (bits) => (bits & ~neighbours) === centre && countBits(bits & neighbours) === count,
  );
}

/**
 * Lists the arrangements of `count` neighbours. The list is empty if letters cannot describe them,
 * as under a MAP rule that treats an arrangement differently when it is turned.
 */
function arrangementsOf(rule: LifeLikeRule, centre: number, count: number): Arrangement[] {
  const all = neighbourhoods(rule, centre, count);
  const arrangements: Arrangement[] = [];
  for (const letter of lettersFor(count, rule.neighbours)) {
    const [example, ...others] = all.filter((bits) => letterOf(bits, rule.neighbours) === letter);
    if (others.some((bits) => rule.table[bits] !== rule.table[example])) return [];
    arrangements.push({ letter, example, lives: rule.table[example] > 0 });
  }
  return arrangements;
}

/** A count that leads to life, with its letters if only some arrangements do: `3` or `2ce`. */
export function conditionText(rule: LifeLikeRule, centre: number, count: number): string {
  if (neighbourhoods(rule, centre, count).every((bits) => rule.table[bits])) return `${count}`;
  const living = arrangementsOf(rule, centre, count).filter(({ lives }) => lives);
  const letters = living.map(({ letter }) => letter).join('');
  return letters ? `${count}${letters}` : `some arrangements of ${count}`;
}

/** Draws each letter of these counts: first those that lead to life, and then the others. */
export function letterSentences(
  rule: LifeLikeRule,
  centre: number,
  counts: readonly number[],
): RuleSentence[] {
  return counts.toSorted().flatMap((count) => {
    const arrangements = arrangementsOf(rule, centre, count);
    if (arrangements.length === 0) return [];
    const drawings = (wanted: boolean): RuleSentence['drawings'] =>
      arrangements
        .filter(({ lives }) => lives === wanted)
        .map(({ letter, example }) => ({
          label: `${count}${letter}`,
          cells: Array.from({ length: 9 }, (_, place) => (example >> place) & 1),
        }));
    const outcome = centre ? 'A live cell survives' : 'A dead cell is born';
    const text = `${outcome} with ${formatCount(count, 'neighbour')} arranged like this, turned or flipped:`;
    return [
      { text, drawings: drawings(true) },
      { text: 'But not like this:', drawings: drawings(false) },
    ];
  });
}
