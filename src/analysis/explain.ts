import { type Point, point } from '../core/geometry';
import { countBits, counted } from '../core/numbers';
import { CENTRE, letterOf, MOORE, VON_NEUMANN } from '../core/rules/neighbourhood';
import type { Rule, SpeciesRule, TableRule } from '../core/rules/rule';
import { EMPTY, FARMER, PASTURE, SHEEP, WOLF } from '../core/rules/species';
import { listed } from '../core/text';
import { stateAt, type Universe } from '../core/universe';
import { aliveBits, fateOf, MIDDLE, neighboursIn, type Outcomes, placesAround } from './fate';

export interface Explanation {
  /** Nine states in reading order, with the cell itself in the middle. */
  readonly neighbourhood: number[];
  readonly text: string;
  readonly outcomes: Outcomes;
}

/** Says what becomes of a cell in the next generation, and why. */
export function explain(universe: Universe, at: Point): Explanation {
  return explainNeighbourhood(universe.world.rule, neighbourhoodAt(universe, at));
}

export function explainNeighbourhood(rule: Rule, neighbourhood: number[]): Explanation {
  const outcomes = fateOf(rule, neighbourhood);
  if (rule.family === 'table') {
    return { neighbourhood, outcomes, text: tableSentence(rule, neighbourhood, outcomes[0]) };
  }
  const has = (state: number): boolean => neighboursIn(neighbourhood, state) > 0;
  const state = neighbourhood[MIDDLE];
  const mayLeave = state === FARMER && has(EMPTY);
  const mayBeEntered = state === EMPTY && outcomes[0] === EMPTY && has(FARMER);
  return {
    neighbourhood,
    outcomes: mayLeave || mayBeEntered ? [EMPTY, FARMER] : outcomes,
    text: speciesSentence(rule, neighbourhood, outcomes[0]),
  };
}

function neighbourhoodAt(universe: Universe, { x, y }: Point): number[] {
  const { board } = universe.world;
  if (board) {
    const places = placesAround(board, Number(x), Number(y));
    return places.map((place) => (place ? stateAt(universe, point(...place)) : EMPTY));
  }
  const dots = new Uint8Array(9);
  universe.paint({ x: x - 1n, y: y - 1n, scale: 0, width: 3, height: 3 }, dots);
  return [...dots];
}

function tableSentence(rule: TableRule, neighbourhood: number[], next: number): string {
  const state = neighbourhood[MIDDLE];
  const stages = rule.states.length - 2;
  if (state > 1) {
    const fate = next ? `goes on to stage ${state}` : 'is dead next';
    return `Dying, stage ${state - 1} of ${stages}: ${fate}, whatever its neighbours`;
  }
  const bits = aliveBits(neighbourhood);
  const count = countBits(bits & rule.neighbours);
  const { always, sometimes } = countsThatGiveLife(rule, bits & CENTRE);
  const arranged = sometimes.includes(count) ? `${count}${letterOf(bits)}` : '';
  const subject = `${state ? 'Alive' : 'Dead'}, ${counted(count, 'live neighbour')}`;
  const among = rule.neighbours === MOORE ? '' : ` of ${neighboursText(rule)}`;
  const seen = `${subject}${among}${arranged && ` arranged as ${arranged}`}`;
  if (next === 1) return `${seen}: ${state ? 'survives' : 'is born'}`;

  const enough = [...always, ...sometimes].sort();
  const [fate, event] = state
    ? [stages ? 'starts dying' : 'dies', 'survival']
    : ['stays dead', 'birth'];
  if (enough.length === 0) return `${seen}: ${fate}, as this rule has no ${event}`;
  if (arranged) return `${seen}: ${fate}, as the rule leaves ${arranged} out of ${event}`;
  const tooFew = count < enough[0] ? ' of underpopulation' : '';
  const tooMany = count > enough[enough.length - 1] ? ' of overpopulation' : '';
  const needs = enough.map((n) => (always.includes(n) ? `${n}` : `certain arrangements of ${n}`));
  return `${seen}: ${fate}${state ? tooFew + tooMany : ''} (${event} needs ${listed(needs, 'or')})`;
}

function neighboursText(rule: TableRule): string {
  return rule.neighbours === VON_NEUMANN ? '4 (no corners)' : '6 (not NE or SW)';
}

/** The neighbour counts that leave a cell alive in every arrangement, and in only some. */
function countsThatGiveLife(
  rule: TableRule,
  centre: number,
): { always: number[]; sometimes: number[] } {
  const [dies, lives] = [new Set<number>(), new Set<number>()];
  rule.table.forEach((alive, bits) => {
    if ((bits & CENTRE) === centre) (alive ? lives : dies).add(countBits(bits & rule.neighbours));
  });
  return {
    always: [...lives].filter((count) => !dies.has(count)),
    sometimes: [...lives].filter((count) => dies.has(count)),
  };
}

function speciesSentence(rule: SpeciesRule, neighbourhood: number[], next: number): string {
  const count = (state: number): number => neighboursIn(neighbourhood, state);
  const some = (state: number): string => {
    const { name, plural } = rule.states[state];
    return count(state) ? counted(count(state), name, plural) : `no ${name}`;
  };
  const beside = (...states: number[]): string => `${listed(states.map(some), 'and')} next to it`;
  const pasture = rule.name === PASTURE.name;

  switch (neighbourhood[MIDDLE]) {
    case SHEEP: {
      const heir = pasture ? ', and on an even chance a wolf takes its cell' : '';
      if (count(WOLF)) return `Sheep, ${beside(WOLF)}: dies by predation${heir}`;
      if (next) return `Sheep, ${beside(SHEEP, WOLF)}: lives on`;
      return `Sheep, ${beside(SHEEP)}: dies of overpopulation (more than 3)`;
    }
    case WOLF:
      if (count(FARMER)) return `Wolf, ${beside(FARMER)}: is killed`;
      if (!next) return `Wolf, ${beside(SHEEP)}: starves`;
      return `Wolf, ${pasture ? beside(SHEEP, FARMER) : beside(FARMER)}: lives on`;
    case FARMER:
      if (!count(EMPTY)) return 'Farmer, no empty cell next to it: stays';
      return 'Farmer: moves at random to an empty cell next to it, if births and earlier farmers leave one free';
    default: {
      if (next) return `Empty, exactly ${beside(next)}: a ${rule.states[next].name} is born`;
      const present = [SHEEP, WOLF, FARMER].filter(count);
      if (present.length === 0) return 'Empty, nothing next to it: stays empty';
      const fate = count(FARMER) ? 'stays empty unless a farmer moves in' : 'stays empty';
      const needs = pasture ? 'sheep' : 'of a kind';
      return `Empty, ${beside(...present)}: ${fate} (birth needs exactly 2 ${needs})`;
    }
  }
}
