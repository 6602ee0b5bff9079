// Explains one cell of a model with ages, numbers, ground or turns: what the cell has, what the rules
// will do to it and to its ground, and what its turn may do. describe.ts explains simpler models.
import { MAX_VALUE } from '../../core/cells/attributes';
import type { CellDetails } from '../../core/cells/cell-details';
import {
  CENTRE_INDEX,
  countNeighbours,
  NEIGHBOUR_OFFSETS,
  type Neighbourhood,
} from '../../core/neighbourhood';
import { bareGround, EMPTY } from '../../core/rule';
import { capitalised } from '../../core/text';
import { drawsPhrase, ifPhrase, percentText, turnSentences } from './describe-turns';
import { guardsOf } from './features';
import type { Model, Test, Transition } from './model';
import { effectPhrase, reasonPhrase, stayPhrase } from './phrases';
import { alikeShare, compare, holds } from './step';

/** A cell and the eight around it, in reading order. A place beyond a dead edge is null. */
export type Surroundings = readonly (CellDetails | null)[];

/** Returns several paragraphs, each on a line of its own. */
export function explainCreature(model: Model, around: Surroundings): string {
  const cell = around[CENTRE_INDEX] as CellDetails;
  const { state, ground } = cell;
  const turn = turnSentences(model, state);
  const fate = fatePhrase(model, around, state);
  const groundFate = ground !== undefined && fatePhrase(model, around, ground);
  return [
    `${factsText(model, around)}.`,
    fate && `It ${fate}.`,
    ...(turn.length > 0
      ? ['In its turn:', ...turn.map((sentence, n) => `${n + 1}. ${sentence}`)]
      : []),
    groundFate && `The ground ${groundFate}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** The states of the layer that `state` belongs to. Beyond a dead edge, cells are empty and bare. */
function layerOf(model: Model, around: Surroundings, state: number): Neighbourhood {
  if (!model.states[state].isGround) return around.map((cell) => cell?.state ?? EMPTY);
  return around.map((cell) => cell?.ground ?? bareGround(model) ?? EMPTY);
}

/** For example `Wolf, age 5, energy 12, on grass`. */
function factsText(model: Model, around: Surroundings): string {
  const { state, age, ground, groundAge, number } = around[CENTRE_INDEX] as CellDetails;
  const usesAlike = guardsOf(model).some(({ tests }) => tests.some(({ kind }) => kind === 'alike'));
  const alike = usesAlike && state !== EMPTY && alikeShare(model, layerOf(model, around, state));
  return [
    capitalised(model.states[state].name),
    age !== undefined && `age ${age}`,
    ...model.traits[state].numbers.map(({ name }) => `${name} ${number(name)}`),
    alike !== false && `${percentText(alike)} alike`,
    ground !== undefined &&
      `on ${model.states[ground].plural}${groundAge === undefined ? '' : ` of age ${groundAge}`}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** What the rules do to one of the cell's layers, or an empty string if that state has no rules. */
function fatePhrase(model: Model, around: Surroundings, state: number): string {
  const own = model.transitions.filter(({ from, chance }) => from === state && chance > 0);
  if (own.length === 0) return '';
  const effect = (rule: Transition): string =>
    effectPhrase(model, { ...rule, chance: 1 }) + reasonPhrase(rule);
  const applying = own.filter((rule) => applies(model, around, rule));
  if (applying.length === 0) {
    const waiting = own.map(
      (rule) => effect(rule) + ifPhrase(model, state, rule) + drawsPhrase(model, rule),
    );
    return `${stayPhrase(model, state)} for now; it ${waiting.join('; it ')}`;
  }
  const certain = applying.findIndex(({ chance }) => chance === 1);
  const tried = certain < 0 ? applying : applying.slice(0, certain + 1);
  const outcomes = tried.map((rule) => effect(rule) + drawsPhrase(model, rule));
  return [...outcomes, ...(certain < 0 ? [stayPhrase(model, state)] : [])].join('; otherwise it ');
}

function applies(model: Model, around: Surroundings, rule: Transition): boolean {
  const cell = around[CENTRE_INDEX] as CellDetails;
  const count = (state: number, neighbours = model.neighbours): number =>
    countNeighbours(layerOf(model, around, state), state, neighbours);

  function passes(test: Test): boolean {
    switch (test.kind) {
      case 'age': {
        // Ages go up before the rules fire.
        const age = (model.states[rule.from].isGround ? cell.groundAge : cell.age) ?? 0;
        return compare(Math.min(age + 1, MAX_VALUE), test.comparison, test.value);
      }
      case 'number': {
        const { name } = model.traits[rule.from].numbers[test.number];
        return compare(cell.number(name) ?? 0, test.comparison, test.value);
      }
      case 'alike':
        return compare(
          alikeShare(model, layerOf(model, around, rule.from)),
          test.comparison,
          test.value,
        );
      case 'neighbour':
        return count(test.state, NEIGHBOUR_OFFSETS[test.direction].bit) === 1;
      default:
        // Of the remaining tests, a rule can have only `on`.
        return test.kind === 'on' && cell.ground === test.state;
    }
  }
  return (
    rule.conditions.every((condition) => holds(condition, count(condition.state))) &&
    rule.tests.every(passes) &&
    (rule.per === undefined || count(rule.per) > 0)
  );
}
