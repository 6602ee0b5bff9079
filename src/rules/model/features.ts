// Tells which parts of the format a model uses. That decides which engine runs it, where it can
// run, and what has to be kept for each cell. model.ts defines the terms.
import { bareGround, EMPTY, type Rule } from '../../core/rule';
import { type Guard, isModel, type Model, type Range } from './model';

/** The rules and the lines of all turns. */
export const guardsOf = ({ transitions, traits }: Model): Guard[] => [
  ...transitions,
  ...traits.flatMap(({ turn }) => turn),
];

export const hasTurns = ({ traits }: Model): boolean => traits.some(({ turn }) => turn.length > 0);

const testsAge = ({ tests }: Guard): boolean => tests.some(({ kind }) => kind === 'age');

/** Whether a guard depends on nothing but the numbers of neighbours in states of the upper layer. */
export const onlyCounts = ({ states }: Model, { conditions, tests, per }: Guard): boolean =>
  tests.length === 0 &&
  per === undefined &&
  !conditions.some(({ state }) => states[state].isGround);

/** The age of an empty cell, or of bare ground, is kept only if a rule asks for it. */
export const keepsAgeOf = (model: Model, state: number): boolean =>
  (state !== EMPTY && state !== bareGround(model)) ||
  model.transitions.some((transition) => transition.from === state && testsAge(transition));

/** What the model has that only a bounded board can hold, such as `turns` and `ground`. */
export function boundedFeatures(model: Model): string[] {
  const features = {
    turns: hasTurns(model),
    numbers: model.traits.some(({ numbers }) => numbers.length > 0),
    ground: bareGround(model) !== undefined,
    'empty cells that age': keepsAgeOf(model, EMPTY),
  };
  return Object.entries(features).flatMap(([name, isUsed]) => (isUsed ? name : []));
}

/** Whether the model's cells have attributes (see core/cells/attributes.ts). */
export const needsAttributes = (model: Model): boolean =>
  boundedFeatures(model).length > 0 ||
  model.transitions.some(testsAge) ||
  model.traits.some(({ age }) => age) ||
  model.experiment.measures.some(({ kind, of }) => kind === 'average' && of === 'age');

/** Whether the rule is a model that needs more than counts of neighbours, and so engines/creatures. */
export const needsCreatureEngine = (rule: Rule): rule is Model =>
  isModel(rule) &&
  (!!rule.hasAttributes || rule.transitions.some((transition) => !onlyCounts(rule, transition)));

/** Whether any age or number starts at a value that is drawn at random. */
export function drawsStartingValues({ traits }: Model): boolean {
  const isDrawn = ([least, most]: Range = [0, 0]): boolean => least < most;
  return traits.some(
    ({ age, numbers }) => isDrawn(age) || numbers.some(({ start }) => isDrawn(start)),
  );
}
