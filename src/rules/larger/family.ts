// Larger than Life: rules in which a cell counts the live cells within a range of itself. The
// rule's fields are described in rule.ts. Where empty space would come alive, the cells are shown
// inverted (see ../b0/background.ts).
import type { Neighbourhood } from '../../core/neighbourhood';
import { formatCount, formatThousands } from '../../core/numbers';
import { formatList } from '../../core/text';
import { backgroundText, inversionText, isFullAt } from '../b0/background';
import type { Family, RuleSentence } from '../family';
import { dyingSentence, explainDying } from '../life-like/describe';
import { parseLarger } from './notation';
import { type Counts, includes, type LargerRule, shownConditions } from './rule';
import { cellCountInSquare, describeShape, WEIGHTED, weightsOf } from './shapes';

const countsText = (counts: Counts): string =>
  formatList(
    counts.map((span) => [...new Set(span)].map((count) => formatThousands(count)).join(' to ')),
    'or',
  );

const dies = ({ states }: LargerRule): string => (states.length > 2 ? 'starts dying' : 'dies');

/**
 * Sums the weights of the live cells, excluding the centre. `cells` is a square of any odd side,
 * and cells beyond it count as dead.
 */
function weightedCount({ shape, range }: LargerRule, cells: Neighbourhood): number {
  const weights = weightsOf(shape, range);
  const side = Math.sqrt(cells.length);
  const reach = side >> 1;
  return cells.reduce((count, state, place) => {
    if (state !== 1 || place === cells.length >> 1) return count;
    return count + weights((place % side) - reach, Math.floor(place / side) - reach);
  }, 0);
}

function outcomes(rule: LargerRule, cells: Neighbourhood, generation = 0n): number[] {
  const state = cells[cells.length >> 1];
  const { births, survivals } = shownConditions(rule, generation);
  if (state <= 1 && includes(state ? survivals : births, weightedCount(rule, cells))) return [1];
  return [state && (state + 1) % rule.states.length];
}

function explain(rule: LargerRule, cells: Neighbourhood, generation = 0n): string {
  const { background, span, range, middle } = rule;
  const shown = cells[cells.length >> 1];
  if (shown > 1) return explainDying(rule, shown);
  const isInverted = isFullAt(background, generation);
  const isAlive = (shown === 1) !== isInverted;
  const around = isInverted
    ? span[0] + span[1] - weightedCount(rule, cells)
    : weightedCount(rule, cells);
  const count = around + (isAlive ? middle : 0);
  const found = rule.shape.startsWith(WEIGHTED)
    ? `weights that add up to ${count}`
    : `${formatCount(count, 'live cell')} within range ${range}${isAlive && middle ? ', itself included' : ''}`;
  const [needed, event, lives, doesNot] = isAlive
    ? [rule.survivals, 'survival', 'survives', dies(rule)]
    : [rule.births, 'birth', 'is born', 'stays dead'];
  const cause = needed.length ? `${event} needs ${countsText(needed)}` : `there is no ${event}`;
  const outcome = `${includes(needed, count) ? lives : doesNot} (${cause})`;
  return `${inversionText(background, generation)}${isAlive ? 'Alive' : 'Dead'}, ${found}: ${outcome}`;
}

function describe(rule: LargerRule): RuleSentence[] {
  const { range, shape, middle, span, births, survivals, background } = rule;
  const reach = `${describeShape(shape)}, up to ${formatCount(range, 'cell')} away`;
  const counting = shape.startsWith(WEIGHTED)
    ? `Each cell adds up the weights of the live cells in ${reach}.`
    : `Each cell counts the live ones among ${formatThousands(span[1])} neighbours, in ${reach}. It ${middle ? 'counts itself too' : 'does not count itself'}.`;
  const birth = births.length
    ? `A dead cell with a count of ${countsText(births)} is born. Any other stays dead.`
    : 'A dead cell stays dead: nothing is ever born.';
  const survival = survivals.length
    ? `A live cell with a count of ${countsText(survivals)} survives. Any other ${dies(rule)}.`
    : `A live cell always ${dies(rule)}.`;
  return [
    { text: `All cells change at once. ${counting}` },
    { text: birth, example: livingExample(rule, 0) },
    { text: survival, example: livingExample(rule, 1) },
    ...(background === 'empty' ? [] : [{ text: backgroundText(background) }]),
    ...dyingSentence(rule),
  ];
}

export const largerRules: Family<LargerRule> = {
  id: 'larger',
  named: () => [
    {
      name: "Bosco's Rule",
      notation: 'R5,C0,M1,S34..58,B34..45,NM',
      description: 'Larger than Life: ring-shaped bugs that crawl about',
    },
    {
      name: 'Waffle',
      notation: 'R7,C0,M1,S100..200,B75..170,NM',
      description: 'Larger than Life: a dense blob grows a lattice',
    },
  ],
  parse: parseLarger,
  describe,
  outcomes,
  explain,
  usesChance: () => false,
};

/** A wider picture would not fit beside its sentence in 80 columns. */
const LARGEST_RANGE_DRAWN = 7;

/**
 * An example for the rule's description: a cell in `state` with the fewest live neighbours that
 * make it alive, placed as near to it as possible. Undefined if it cannot be drawn simply.
 */
export function livingExample(rule: LargerRule, state: 0 | 1): RuleSentence['example'] {
  const { range, shape, background } = rule;
  if (range > LARGEST_RANGE_DRAWN || shape.startsWith(WEIGHTED) || background !== 'empty')
    return undefined;
  const { births, survivals } = shownConditions(rule, 0n);
  const [fewest] = state ? survivals : births;
  if (!fewest) return undefined;
  const side = 2 * range + 1;
  const weights = weightsOf(shape, range);
  const before = new Array<number>(cellCountInSquare(range)).fill(0);
  const neighbours = before
    .map((_, place) => ({
      place,
      dx: (place % side) - range,
      dy: Math.floor(place / side) - range,
    }))
    .filter(({ dx, dy }) => (dx || dy) && weights(dx, dy))
    .sort((a, b) => Math.hypot(a.dx, a.dy) - Math.hypot(b.dx, b.dy));
  for (const { place } of neighbours.slice(0, fewest[0])) before[place] = 1;
  before[before.length >> 1] = state;
  return { before, after: 1 };
}
