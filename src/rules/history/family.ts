// A History rule, such as LifeHistory, is a two-state rule whose cells also carry marks: extra
// states that record where the pattern has been, or that the user paints (see states.ts).
import { WALL } from '../../core/cells/marks';
import { InputError } from '../../core/errors';
import type { Neighbourhood } from '../../core/neighbourhood';
import { hasSpecies, hasTwoStates, type Rule } from '../../core/rule';
import type { Family } from '../family';
import { quoteRule } from '../syntax-error';
import { EXTRA_STATES, nextState, SUPER_STATES } from './states';

export interface HistoryRule extends Rule {
  readonly family: 'history';
  /** The underlying two-state rule. */
  readonly live: Rule;
}

/** The registry's functions are passed in, because importing them would be circular. */
interface Registry {
  /** Returns null for an unknown name. */
  find(text: string): Rule | null;
  familyOf(rule: Rule): Family;
}

const SENTENCES = [
  'Cells also carry marks, which do not count in the population. A cell that dies joins the envelope, which shows where the pattern has been.',
  'A marked cell stays marked, alive or dead. A start cell is alive, and is an ordinary marked cell once it has died.',
  'A wall never changes, and a live cell next to it dies.',
];

/** `cells` may be a square larger than 3x3, but only a wall in its central 3x3 counts. */
const isBesideWall = ({ neighbours }: Rule, cells: Neighbourhood): boolean => {
  const side = Math.sqrt(cells.length);
  const middle = cells.length >> 1;
  const at = (place: number): number =>
    middle + (Math.floor(place / 3) - 1) * side + (place % 3) - 1;
  return [0, 1, 2, 3, 5, 6, 7, 8].some(
    (place) => (neighbours >> place) & 1 && cells[at(place)] === WALL,
  );
};

/** Removes the marks. The odd states are alive, and the even ones are dead. */
const liveStates = (cells: Neighbourhood): Neighbourhood => cells.map((state) => state % 2);

export function historyFamily({ find, familyOf }: Registry): Family<HistoryRule> {
  function parse(text: string): HistoryRule | null {
    const [, base, kind] = /^(.+?)[ _-]?(history|super)$/i.exec(text) ?? [];
    const live = base ? find(base) : null;
    if (!live) return null;
    if (!hasTwoStates(live) || hasSpecies(live) || live.text !== undefined) {
      // A plain name may still belong to a rule file. A slash or a comma shows that it is notation.
      if (!/[/,]/.test(base)) return null;
      throw new InputError(
        `rule ${quoteRule(text)} adds ${kind} to a rule with more than two states`,
      );
    }
    const { neighbours, range, alternates, isDirected } = live;
    const name = `${live.name === 'B3/S23' ? 'Life' : live.name}History`;
    const states = [...live.states, ...EXTRA_STATES];
    const rule = { name, states, neighbours, range, alternates, isDirected, live };
    if (kind.toLowerCase() === 'history') return { family: 'history', ...rule };
    const warnings = [
      `opened ${quoteRule(text)} as ${name}, with its further colours as plain marks`,
    ];
    return { family: 'history', ...rule, warnings, statesInFiles: SUPER_STATES };
  }

  function outcomes(rule: HistoryRule, cells: Neighbourhood, generation?: bigint): number[] {
    const [lives] = familyOf(rule.live).outcomes(rule.live, liveStates(cells), generation);
    return [nextState(cells[cells.length >> 1], lives === 1, isBesideWall(rule, cells))];
  }

  function explain(rule: HistoryRule, cells: Neighbourhood, generation?: bigint): string {
    const state = cells[cells.length >> 1];
    const [next] = outcomes(rule, cells, generation);
    if (state === WALL) return 'A wall: it never changes';
    const why =
      state % 2 && isBesideWall(rule, cells)
        ? 'Alive, next to a wall: dies, whatever its neighbours'
        : familyOf(rule.live).explain(rule.live, liveStates(cells), generation);
    if (next < 2) return why;
    return `${why}. Its state ${next === state ? 'stays' : 'becomes'} "${rule.states[next].name}"`;
  }

  return {
    id: 'history',
    named: () => [
      {
        name: 'LifeHistory',
        notation: 'LifeHistory',
        description: 'Life that shows where it has been, with marks to paint',
      },
    ],
    parse,
    describe: ({ live }) => [
      ...familyOf(live).describe(live),
      ...SENTENCES.map((text) => ({ text })),
    ],
    outcomes,
    explain,
    usesChance: () => false,
  };
}
