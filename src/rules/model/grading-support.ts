import { EMPTY, sameStates } from '../../core/rule';
import { formatList } from '../../core/text';
import type { Outcomes } from '../family';
import type { GradingSupport, MistakenRule } from '../grading-support';
import type { Comparison, Condition, Model, Transition } from './model';
import { conditionsText, effect, one } from './phrases';
import { SHIPPED_NAMES, shippedModel } from './shipped';
import { holds } from './step';

const MAX_BIRTHS_REORDERED = 4;
const POSSIBLE_COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const isBirth = ({ from }: Transition): boolean => from === EMPTY;

/** Such as `a wolf with at least 1 farmer next to it dies`. */
function sentence(model: Model, transition: Transition): string {
  const subject = isBirth(transition) ? 'an empty cell' : one(model, transition.from);
  const around = conditionsText(model, transition);
  return `${subject} ${around && `with ${around} next to it `}${effect(model, transition)}`;
}

/** The conditions that differ by one in the number, or by the sign. */
function nearby(condition: Condition): Condition[] {
  const meaning = (one: Condition): string => POSSIBLE_COUNTS.map((n) => holds(one, n)).join();
  const { count } = condition;
  const others = (['=', '>=', '<=', '>', '<'] as Comparison[]).flatMap((comparison) =>
    [count, count + 1, count - 1].map((near) => ({ ...condition, comparison, count: near })),
  );
  const distinct = new Map(others.toReversed().map((other) => [meaning(other), other]));
  distinct.delete(meaning(condition));
  return [...distinct.values()].reverse().filter((other) => other.count >= 0);
}

function ordersOf<T>(items: readonly T[]): T[][] {
  if (items.length < 2) return [[...items]];
  return items.flatMap((first, at) =>
    ordersOf(items.toSpliced(at, 1)).map((rest) => [first, ...rest]),
  );
}

function misreadings(model: Model): MistakenRule[] {
  const all = model.transitions;
  const wrongRule = (transitions: Transition[], how: string): MistakenRule => ({
    kind: 'wrong-rule',
    rule: { ...model, transitions } as Model,
    description: `a different rule, in which ${how}`,
    isOfWanderers: all.some(
      (one) =>
        (model.states[one.from].wanders || model.states[one.to].wanders) &&
        !transitions.includes(one),
    ),
  });
  const omissions = all.map((transition, at) => ({
    ...wrongRule(all.toSpliced(at, 1), `it never happens that ${sentence(model, transition)}`),
    omits: `"${sentence(model, transition)}"`,
  }));
  const thresholds = all.flatMap((transition, at) =>
    transition.conditions.flatMap((condition, place) =>
      nearby(condition).map((other) => {
        const changed = { ...transition, conditions: transition.conditions.with(place, other) };
        return wrongRule(all.with(at, changed), sentence(model, changed));
      }),
    ),
  );

  const [births, others] = [all.filter(isBirth), all.filter((one) => !isBirth(one))];
  const [usual] = births.length > 1 ? births[0].conditions : [];
  const everyBirth = (usual ? nearby(usual) : []).map(({ comparison, count }) => {
    const changed = births.map((birth) => ({
      ...birth,
      conditions: birth.conditions.map(({ state }) => ({ state, comparison, count })),
    }));
    return wrongRule(
      [...others, ...changed],
      `${sentence(model, changed[0])}, and so for all births`,
    );
  });
  const reordered = ordersOf(births.length > MAX_BIRTHS_REORDERED ? [] : births)
    .slice(1)
    .map((order): MistakenRule => {
      const names = order.map(({ to }) => model.states[to].plural);
      return {
        kind: 'birth-order',
        rule: { ...model, transitions: [...others, ...order] } as Model,
        description: `trying births in another order, ${formatList(names, 'and then')}`,
      };
    });
  const kindred = SHIPPED_NAMES.map(shippedModel)
    .filter((other) => other.name !== model.name && sameStates(other, model))
    .map((rule): MistakenRule => ({
      kind: 'wrong-rule',
      rule,
      description: `a different rule, ${rule.name}`,
    }));
  return [...reordered, ...kindred, ...omissions, ...thresholds, ...everyBirth];
}

function byCounts(model: Model, state: number, counts: readonly number[]): Outcomes {
  const lucky: number[] = [];
  for (const { from, to, chance, conditions } of model.transitions) {
    if (from !== state || !conditions.every((one) => holds(one, counts[one.state]))) continue;
    if (chance === 1) return [to, ...lucky];
    if (chance > 0) lucky.push(to);
  }
  return [state, ...lucky];
}

/** A wanderer that has gone must have moved, and one that is new must have come or been due. */
function obstacle({ states, transitions }: Model): string | undefined {
  const uncertain = transitions.filter(({ chance }) => chance > 0 && chance < 1);
  for (const { from, to } of transitions) {
    const mover = states[from].wanders ? from : from === EMPTY && states[to].wanders ? to : null;
    if (mover !== null && uncertain.some((other) => other.from === from))
      return `${states[mover].plural} move, and are also born or changed by chance, so the grids do not show which of them went where`;
  }
}

export const grading: GradingSupport<Model> = { obstacle, misreadings, byCounts };
