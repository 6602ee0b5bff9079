// Compiles a model to the records that the kernel interprets. layout.ts describes them.
// The terms of a model, such as guard and turn, are defined in rules/model/model.ts.
import { MAX_VALUE } from '../../core/cells/attributes';
import { NEIGHBOUR_OFFSETS } from '../../core/neighbourhood';
import { countBits } from '../../core/numbers';
import { thresholdFor } from '../../core/random';
import { bareGround } from '../../core/rule';
import { keepsAgeOf } from '../../rules/model/features';
import type * as Source from '../../rules/model/model';
import { compare, randomDrawIndex } from '../../rules/model/step';
import {
  Breed,
  Change,
  Header,
  Line,
  NONE,
  Offset,
  Order,
  Range,
  State,
  Test,
  TestKind,
} from './layout';

/** A record's words by their indexes. Those that are left out are 0. */
type Words = Record<number, number>;

const ALL_STATES = -1;
const MAX_NEIGHBOURS = 8;

const bitmaskOf = (states: readonly number[] = []): number =>
  states.reduce((set, state) => set | (1 << state), 0);

/** The states that some creature moves onto with `anywhere`. */
export const destinationsOf = ({ traits }: Source.Model): number[] => [
  ...new Set(
    traits.flatMap(({ turn }) => turn.flatMap(({ move }) => (move?.anywhere ? move.onto : []))),
  ),
];

class Program {
  readonly words = new Array<number>(Header.Size).fill(0);

  constructor(private readonly base: number) {}

  /** Appends words, and returns their address. */
  add(words: readonly number[]): number {
    const address = this.base + 4 * this.words.length;
    this.words.push(...words);
    return address;
  }

  /** Appends records, and returns their start and end addresses, keyed by `field` and `field + 1`. */
  list(field: number, size: number, records: readonly Words[]): Words {
    const start = this.add([]);
    for (const record of records) this.add(Array.from({ length: size }, (_, n) => record[n] ?? 0));
    return { [field]: start, [field + 1]: this.add([]) };
  }
}

/** Returns the words to store at the address `base`. */
export function compileCreatures(model: Source.Model, base: number): number[] {
  const program = new Program(base);
  const { states, traits } = model;
  const statesWhere = (isMember: (state: number) => unknown): number =>
    bitmaskOf([...states.keys()].filter(isMember));
  const canFire = ({ chance }: Source.Guard): boolean => chance > 0;

  const rules = model.transitions.filter(canFire).map((rule) => compileRule(model, rule, program));
  const stateRecords = traits.map(({ turn, numbers }) => {
    const lines = turn.filter(canFire).map((line) => compileLine(line, program));
    const ranges = numbers.map(({ start: [least, most] }) => ({
      [Range.Least]: least,
      [Range.Count]: most - least + 1,
    }));
    return {
      ...program.list(State.Turn, Line.Size, lines),
      ...program.list(State.Numbers, Range.Size, ranges),
    };
  });
  const header: Words = {
    ...program.list(Header.Rules, Line.Size, rules),
    [Header.States]: program.list(0, State.Size, stateRecords)[0],
    [Header.Offsets]: program.list(0, Offset.Size, offsetsInSight(model))[0],
    [Header.NeighbourCount]: countBits(model.neighbours),
    [Header.Bare]: bareGround(model) ?? NONE,
    [Header.Creatures]: statesWhere((state) => traits[state].turn.length),
    [Header.Wanderers]: statesWhere((state) => states[state].wanders),
    [Header.Destinations]: bitmaskOf(destinationsOf(model)),
    [Header.Ageless]: statesWhere((state) => !keepsAgeOf(model, state)),
    [Header.HasNumbers]: Number(traits.some(({ numbers }) => numbers.length > 0)),
  };
  // This fills in the words that were reserved for the header, at the start of the program.
  return Object.assign(program.words, header);
}

/** The offsets of a breadth-first search, with one ring beyond the longest sight as a sentinel. */
function offsetsInSight({ traits, neighbours }: Source.Model): Words[] {
  const sights = traits.flatMap(({ turn }) => turn.map(({ move }) => move?.sight ?? 1));
  const steps = NEIGHBOUR_OFFSETS.filter(({ bit }) => bit & neighbours);
  const reach = Math.max(1, ...sights) + 1;
  const found = new Map([['0,0', { x: 0, y: 0, distance: 0 }]]);
  for (const { x, y, distance } of found.values()) {
    for (const { dx, dy } of distance < reach ? steps : []) {
      const next = { x: x + dx, y: y + dy, distance: distance + 1 };
      if (!found.has(`${next.x},${next.y}`)) found.set(`${next.x},${next.y}`, next);
    }
  }
  return [...found.values()]
    .slice(1)
    .map(({ x, y, distance }) => ({ [Offset.X]: x, [Offset.Y]: y, [Offset.Distance]: distance }));
}

function compileGuard({ conditions, tests, chance, per }: Source.Guard, program: Program): Words {
  const records = [
    ...tests.map((test) => compileTest(test, program)),
    ...conditions.map(({ state, comparison, count }) => ({
      [Test.Kind]: TestKind.Count,
      [Test.Subject]: state,
      ...compileComparison(comparison, Math.min(count, MAX_NEIGHBOURS + 1)),
    })),
  ];
  // With `per`, the chance is tried once for each such neighbour, so there is a threshold for each count.
  const thresholds = Array.from({ length: MAX_NEIGHBOURS }, (_, extraTries) =>
    thresholdFor(extraTries === 0 ? chance : 1 - (1 - chance) ** (1 + extraTries)),
  );
  return {
    ...program.list(Line.Tests, Test.Size, records),
    [Line.Per]: per ?? NONE,
    [Line.Thresholds]: program.add(thresholds),
  };
}

function compileComparison(comparison: Source.Comparison, value: number): Words {
  const orders = [Order.Less, Order.Equal, Order.Greater];
  // Comparing 0, 1 and 2 with 1 shows which of less, equal and greater the comparison accepts.
  const accepted = orders.filter((_, found) => compare(found, comparison, 1));
  return { [Test.Value]: value, [Test.Accepts]: accepted.reduce((all, one) => all | one, 0) };
}

function compileTest(test: Source.Test, program: Program): Words {
  switch (test.kind) {
    case 'age':
      return { [Test.Kind]: TestKind.Age, ...compileComparison(test.comparison, test.value) };
    case 'number':
      return {
        [Test.Kind]: TestKind.Number,
        [Test.Subject]: test.number,
        ...compileComparison(test.comparison, test.value),
      };
    case 'alike': {
      const counts = [...Array(MAX_NEIGHBOURS + 1).keys()];
      const passing = (occupied: number): number[] =>
        counts.filter((alike) =>
          compare(occupied ? alike / occupied : 1, test.comparison, test.value),
        );
      return {
        [Test.Kind]: TestKind.Alike,
        [Test.Value]: program.add(counts.map(passing).map(bitmaskOf)),
      };
    }
    case 'neighbour':
      return {
        [Test.Kind]: TestKind.Neighbour,
        [Test.Subject]: Math.log2(NEIGHBOUR_OFFSETS[test.direction].bit),
        [Test.Value]: bitmaskOf([test.state]),
      };
    case 'on':
      return { [Test.Kind]: TestKind.On, [Test.Value]: bitmaskOf([test.state]) };
    case 'ate':
      return { [Test.Kind]: TestKind.Ate, [Test.Value]: bitmaskOf([test.state]) };
    case 'moved':
      return { [Test.Kind]: TestKind.Ate, [Test.Value]: ALL_STATES };
  }
}

function compileRule(model: Source.Model, rule: Source.Transition, program: Program): Words {
  // The kernel checks these bounds on sixteen cells at once, before it runs any test.
  const ageTests = rule.tests.filter((test) => test.kind === 'age');
  const bounds = (comparisons: Source.Comparison[]): number[] =>
    ageTests.flatMap(({ comparison, value }) => (comparisons.includes(comparison) ? value : []));
  return {
    ...compileGuard(rule, program),
    [Line.From]: rule.from,
    [Line.To]: rule.to,
    [Line.Draw]: randomDrawIndex(model, rule),
    [Line.LeastAge]: Math.max(0, ...bounds(['=', '>', '>='])),
    [Line.MostAge]: Math.min(MAX_VALUE, ...bounds(['=', '<', '<='])),
  };
}

function compileLine(line: Source.TurnLine, program: Program): Words {
  const { move, breed } = line;
  const changes = line.changes.map(({ action, number, amount }) => ({
    [Change.Number]: number,
    [Change.Factor]: action === 'set' ? 0 : 1,
    [Change.Amount]: action === 'take' ? -amount : amount,
  }));
  return {
    ...compileGuard(line, program),
    ...program.list(Line.Changes, Change.Size, changes),
    [Line.Onto]: bitmaskOf(move?.onto),
    [Line.Toward]: bitmaskOf(move?.toward),
    [Line.Away]: bitmaskOf(move?.away),
    [Line.Sight]: move?.sight ?? 0,
    [Line.Anywhere]: Number(!!move?.anywhere),
    [Line.Ground]: line.ground ?? NONE,
    [Line.Breed]: breed ? { nearby: Breed.Nearby, behind: Breed.Behind }[breed] : Breed.Never,
    [Line.Split]: line.split ?? NONE,
    [Line.To]: line.to ?? NONE,
  };
}
