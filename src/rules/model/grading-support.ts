// What grading needs from a model: the wrong rules that a student is likely to implement, and
// whether its output can be graded at all. See model.ts for models and wanderers.
import { EMPTY, sameStates } from '../../core/rule';
import { formatList } from '../../core/text';
import type { GradingSupport, MistakenRule, Outcomes } from '../family';
import { hasTurns, onlyCounts } from './features';
import type { Comparison, Condition, Model, Transition } from './model';
import { conditionsText, effectPhrase, withArticle } from './phrases';
import { SHIPPED_NAMES, shippedModel } from './shipped';
import { holds } from './step';

/** Every order of the births is tried, and more births than this would have too many orders. */
const MAX_BIRTHS_REORDERED = 4;
const POSSIBLE_COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const isBirth = ({ from }: Transition): boolean => from === EMPTY;

/** A transition in words, such as `a wolf with at least 1 farmer next to it dies`. */
function sentence(model: Model, transition: Transition): string {
  const subject = isBirth(transition) ? 'an empty cell' : withArticle(model, transition.from);
  const around = conditionsText(model, transition);
  return `${subject} ${around && `with ${around} next to it `}${effectPhrase(model, transition)}`;
}

/**
 * The conditions that result from an off-by-one count or a wrong comparison. Conditions that mean
 * the same as the original, or as each other, are left out.
 */
function similarConditions(condition: Condition): Condition[] {
  const meaning = (test: Condition): string => POSSIBLE_COUNTS.map((n) => holds(test, n)).join();
  const { count } = condition;
  const others = (['=', '>=', '<=', '>', '<'] as Comparison[]).flatMap((comparison) =>
    [count, count + 1, count - 1].map((near) => ({ ...condition, comparison, count: near })),
  );
  const distinct = new Map(others.toReversed().map((other) => [meaning(other), other]));
  distinct.delete(meaning(condition));
  return [...distinct.values()].reverse().filter((other) => other.count >= 0);
}

function permutations<T>(items: readonly T[]): T[][] {
  if (items.length < 2) return [[...items]];
  return items.flatMap((first, at) =>
    permutations(items.toSpliced(at, 1)).map((rest) => [first, ...rest]),
  );
}

/**
 * Variants that reorder the births, omit a transition or get a condition slightly wrong, and the
 * other built-in models with the same states.
 */
function likelyMistakes(model: Model): MistakenRule[] {
  const all = model.transitions;
  const wrongRule = (transitions: Transition[], how: string): MistakenRule => ({
    kind: 'wrong-rule',
    rule: { ...model, transitions } as Model,
    description: `a different rule, in which ${how}`,
    affectsWanderers: all.some(
      (original) =>
        (model.states[original.from].wanders || model.states[original.to].wanders) &&
        !transitions.includes(original),
    ),
  });
  const omissions = all.map((transition, at) =>
    wrongRule(all.toSpliced(at, 1), `it never happens that ${sentence(model, transition)}`),
  );
  const thresholds = all.flatMap((transition, at) =>
    transition.conditions.flatMap((condition, place) =>
      similarConditions(condition).map((other) => {
        const changed = { ...transition, conditions: transition.conditions.with(place, other) };
        return wrongRule(all.with(at, changed), sentence(model, changed));
      }),
    ),
  );

  const births = all.filter(isBirth);
  const others = all.filter((transition) => !isBirth(transition));
  const [birthCondition] = births.length > 1 ? births[0].conditions : [];
  const everyBirth = (birthCondition ? similarConditions(birthCondition) : []).map(
    ({ comparison, count }) => {
      const changed = births.map((birth) => ({
        ...birth,
        conditions: birth.conditions.map(({ state }) => ({ state, comparison, count })),
      }));
      return wrongRule(
        [...others, ...changed],
        `${sentence(model, changed[0])}, and so for all births`,
      );
    },
  );
  const reordered = permutations(births.length > MAX_BIRTHS_REORDERED ? [] : births)
    .slice(1)
    .map((order): MistakenRule => {
      const names = order.map(({ to }) => model.states[to].plural);
      return {
        kind: 'birth-order',
        rule: { ...model, transitions: [...others, ...order] } as Model,
        description: `trying births in another order, ${formatList(names, 'and then')}`,
      };
    });
  const similarModels = SHIPPED_NAMES.map(shippedModel)
    .filter((other) => other.name !== model.name && sameStates(other, model))
    .map((rule): MistakenRule => ({
      kind: 'wrong-rule',
      rule,
      description: `a different rule, ${rule.name}`,
    }));
  return [...reordered, ...similarModels, ...omissions, ...thresholds, ...everyBirth];
}

function outcomesFromCounts(
  model: Model,
  state: number,
  counts: readonly number[],
): Outcomes | null {
  if (!model.transitions.every((transition) => onlyCounts(model, transition))) return null;
  const randomOutcomes: number[] = [];
  for (const { from, to, chance, conditions } of model.transitions) {
    if (from !== state || !conditions.every((test) => holds(test, counts[test.state]))) continue;
    if (chance === 1) return [to, ...randomOutcomes];
    if (chance > 0) randomOutcomes.push(to);
  }
  return [state, ...randomOutcomes];
}

/**
 * Grading infers moves by comparing grids: a wanderer that vanished must have moved, and a new one
 * must have arrived or been born. That fails if such births or deaths are random.
 */
function ungradableReason(model: Model): string | undefined {
  const { states, transitions, hasAttributes } = model;
  if (hasTurns(model))
    return 'its creatures take turns in a random order, so the grids do not show which of them went where';
  if (hasAttributes) return "the grids do not show its cells' ages, numbers or ground";
  const uncertain = transitions.filter(({ chance }) => chance > 0 && chance < 1);
  for (const { from, to } of transitions) {
    const mover = states[from].wanders ? from : from === EMPTY && states[to].wanders ? to : null;
    if (mover !== null && uncertain.some((other) => other.from === from))
      return `${states[mover].plural} move, and are also born or changed by chance, so the grids do not show which of them went where`;
  }
}

export const grading: GradingSupport<Model> = {
  ungradableReason,
  likelyMistakes,
  outcomesFromCounts,
};
