// The catalogue of mistakes that beginners make. Each is a change to the settings of a correct
// simulated Program (see program.ts). Wanderers are states that move, such as Livestock's farmers.
import type { Edges } from '../../core/board';
import type { Size } from '../../core/geometry';
import { CENTRE_BIT, NEIGHBOUR_OFFSETS } from '../../core/neighbourhood';
import { EMPTY, hasSpecies, type Rule } from '../../core/rule';
import { formatList } from '../../core/text';
import type { MistakenRule } from '../../rules/family';
import { familyOf } from '../../rules/registry';
import { type StateGrid, transposed } from '../grid';
import { edgeMistakes } from './edge-mistakes';
import type { MistakeKind } from './hints';
import type { Leftover, Omission, Program } from './program';

export interface Mistake {
  readonly kind: MistakeKind;
  readonly description: string;
  /** The settings that differ from those of a correct program. */
  readonly flaw: Partial<Program>;
  /** True if the mistake changes a condition under which wanderers are born or die. */
  readonly affectsWanderers?: boolean;
  readonly needsSquare?: boolean;
}

const mistake = (kind: MistakeKind, description: string, flaw: Partial<Program>): Mistake => ({
  kind,
  description,
  flaw,
});

const mistakeCache = new WeakMap<Rule, Map<Edges | null, Mistake[]>>();

/**
 * Lists the mistakes that are possible with this rule, edges and size, with the commonest first.
 */
export function mistakesFor(rule: Rule, edges: Edges | null, { width, height }: Size): Mistake[] {
  const byEdges = mistakeCache.get(rule) ?? new Map<Edges | null, Mistake[]>();
  const mistakes = byEdges.get(edges) ?? listMistakes(rule, edges);
  mistakeCache.set(rule, byEdges.set(edges, mistakes));
  return width === height ? mistakes : mistakes.filter(({ needsSquare }) => !needsSquare);
}

/**
 * On the plane a printed grid has no fixed position, so mistakes that depend on one are left out.
 */
function listMistakes(rule: Rule, edges: Edges | null): Mistake[] {
  const isJoined = !!edges && edges.kind !== 'dead';
  const atEdges = edges ? edgeMistakes(edges) : [];
  const alternative = hasSpecies(rule) ? ', or a limit on its own kind that is one too low' : '';
  return [
    mistake('never-updates', 'the grid never changes', { generations: () => 0 }),
    ...atEdges.filter(({ kind }) => kind === 'no-wrap'),
    ...inPlaceMistakes(isJoined),
    mistake('counts-self', `counting a cell as its own neighbour${alternative}`, {
      weights: weightsOf(rule.neighbours + CENTRE_BIT),
    }),
    ...(edges ? skippedBorders() : []),
    ...(isJoined ? staleBorders() : []),
    ...atEdges.filter(({ kind }) => kind !== 'no-wrap'),
    ...countingMistakes(rule),
    ...(edges ? arrayMistakes() : []),
    mistake('skips-steps', 'printing only every second generation', { generations: () => 2 }),
    mistake('skips-steps', 'printing only every third generation', { generations: () => 3 }),
    mistake('skips-steps', 'leaving out generation 1', {
      generations: ({ number }) => (number === 1 ? 2 : 1),
    }),
    ...(familyOf(rule).grading?.likelyMistakes?.(rule) ?? []).map(mistakeOf),
    ...wanderingMistakes(rule),
  ];
}

export const mistakeOf = ({ rule, ...rest }: MistakenRule): Mistake => ({
  ...rest,
  flaw: { rule },
});

function inPlaceMistakes(isJoined: boolean): Mistake[] {
  const always = 'updating in place: new states are written into the grid that is being read';
  const later = 'updating in place from step 2 on, when the two grids have become one';
  const borders: (Leftover | null)[] = isJoined
    ? [null, ({ before }): StateGrid => before]
    : [null];
  return borders.flatMap((border) =>
    [false, true].flatMap((isByColumns) => [
      mistake('in-place', always, { inPlace: { from: 1, isByColumns }, ...(border && { border }) }),
      mistake('in-place', later, { inPlace: { from: 2, isByColumns }, ...(border && { border }) }),
    ]),
  );
}

const PLACES = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const PLACE_NAMES = 'upper left,upper,upper right,left,,right,lower left,lower,lower right'.split(
  ',',
);

/** Selects the neighbours that a faulty pair of loops visits, such as loops that end too soon. */
type NeighbourFilter = (dx: number, dy: number) => boolean;
const NEIGHBOUR_FILTERS: readonly NeighbourFilter[] = [
  (): boolean => true,
  (dx, dy): boolean => dx !== 0 && dy !== 0,
  (dx, dy): boolean => dx === 0 || dy === 0,
  (dx, dy): boolean => dx < 1 && dy < 1,
  (dx, dy): boolean => dx > -1 && dy > -1,
  (dx, dy): boolean => dx !== dy,
  (dx, dy): boolean => dx + dy !== 0,
  ...[-1, 0, 1].flatMap((skipped): NeighbourFilter[] => [
    (dx): boolean => dx !== skipped,
    (_, dy): boolean => dy !== skipped,
  ]),
  (dx): boolean => dx < 0,
  (_, dy): boolean => dy < 0,
];

const weightsOf = (bits: number): number[] => PLACES.map((place) => (bits >> place) & 1);

/**
 * Lists mistakes that leave out neighbours, count one twice, or count cells that are not
 * neighbours.
 */
function countingMistakes({ neighbours }: Rule): Mistake[] {
  const bitsOf = (part: NeighbourFilter): number =>
    NEIGHBOUR_OFFSETS.reduce((bits, { dx, dy, bit }) => bits + (part(dx, dy) ? bit : 0), 0);
  const correct = weightsOf(neighbours);
  const around = PLACES.filter((place) => correct[place]);
  function miscounting(weights: number[]): Mistake {
    const clause = (verb: string, applies: (place: number) => boolean): string[] => {
      const names = PLACES.filter(applies).map((place) => PLACE_NAMES[place]);
      const noun = names.length > 1 ? 'neighbours' : 'neighbour';
      return names.length > 0 ? [`${verb} the ${formatList(names, 'and')} ${noun}`] : [];
    };
    const clauses = [
      ...clause('leaving out', (place) => weights[place] < correct[place]),
      ...clause('counting twice', (place) => weights[place] > 1),
      ...clause('also counting', (place) => weights[place] > 0 && !correct[place]),
    ];
    return mistake('wrong-neighbours', clauses.join(', and '), { weights });
  }
  return [
    ...NEIGHBOUR_FILTERS.map(bitsOf)
      .filter((bits) => bits !== neighbours)
      .map(weightsOf),
    ...around.flatMap((place) => [correct.with(place, 0), correct.with(place, 2)]),
    ...around.flatMap((missed) =>
      around.flatMap((twice) => (twice === missed ? [] : [correct.with(missed, 0).with(twice, 2)])),
    ),
  ].map(miscounting);
}

/**
 * Lists mistakes of programs that wrap by copying the opposite edges into a border of ghost cells.
 */
function staleBorders(): Mistake[] {
  const once = 'filling the border from the far edges only once';
  return [
    mistake('stale-border', once, { border: ({ first }) => first }),
    mistake('stale-border', `${once}, and in only one of the two arrays`, {
      border: ({ first, number }) => (number % 2 ? first : undefined),
    }),
    mistake('stale-border', `${once}, and losing it after the first step`, {
      border: ({ first, number }) => (number === 1 ? first : undefined),
    }),
  ];
}

// An unwritten cell keeps what its array held. The array may be newly cleared, a copy of the
// current grid, or (when two arrays are swapped) the grid from the step before.
const CLEARED: Leftover = () => undefined;
const COPIED: Leftover = ({ before }) => before;
const SWAPPED: Leftover = ({ earlier }) => earlier;

function skippedBorders(): Mistake[] {
  const parts: Record<string, Omission['skips']> = {
    'the outer rows and columns': (x, y, { width, height }) =>
      x === 0 || y === 0 || x === width - 1 || y === height - 1,
    'the last row and column': (x, y, { width, height }) => x === width - 1 || y === height - 1,
    'the last row': (_, y, { height }) => y === height - 1,
    'the last column': (x, _, { width }) => x === width - 1,
    'the first row and column': (x, y) => x === 0 || y === 0,
    'the first row': (_, y) => y === 0,
    'the first column': (x) => x === 0,
  };
  return Object.entries(parts).flatMap(([part, skips]) =>
    [CLEARED, COPIED, SWAPPED].map((leftover) =>
      mistake('skips-border', `never computing ${part}`, { omission: { skips, leftover } }),
    ),
  );
}

/**
 * Models a grid whose rows are all the same array. `stateIn` gives the state left in each column.
 */
function withSharedRows(
  stateIn: (grid: StateGrid, x: number) => number,
): (grid: StateGrid) => StateGrid {
  return (grid) => {
    const row = Array.from({ length: grid.width }, (_, x) => stateIn(grid, x));
    return { ...grid, states: grid.states.map((_, cell) => row[cell % grid.width]) };
  };
}

function lastLiveIn({ width, states }: StateGrid, x: number): number {
  for (let cell = states.length - width + x; cell >= 0; cell -= width)
    if (states[cell]) return states[cell];
  return EMPTY;
}

/** Lists mistakes in managing the arrays that hold the grids. */
function arrayMistakes(): Mistake[] {
  const unwritten: Record<string, Omission['skips']> = {
    'only live cells are written': (_x, _y, _grid, _was, next) => next === EMPTY,
    'a cell that stays empty is not written': (_x, _y, _grid, was, next) => !was && !next,
    'a cell that lives on is not written': (_x, _y, _grid, was, next) => !!was && was === next,
    'only changes are written': (_x, _y, _grid, was, next) => was === next,
  };
  // The temporary array holds an earlier grid, and starts empty or as a copy of the first grid. In
  // the last case it starts empty and is copied back after each step, so it holds the current grid.
  const leftovers: Leftover[] = [
    SWAPPED,
    ({ earlier, first }): StateGrid => earlier ?? first,
    ({ earlier, before }): StateGrid | undefined => earlier && before,
  ];
  const [shared, swapping] = ['all rows being one list', 'swapping rows and columns'];
  return [
    ...Object.entries(unwritten).flatMap(([how, skips]) =>
      leftovers.map((leftover) =>
        mistake('stale-temporary', `old states staying in the temporary array, as ${how}`, {
          omission: { skips, leftover },
        }),
      ),
    ),
    mistake('never-updates', 'computing every step from the first grid', {
      input: ({ first }) => first,
    }),
    mistake('shared-rows', shared, {
      output: withSharedRows(({ width, states }, x) => states[states.length - width + x]),
    }),
    mistake('shared-rows', shared, { output: withSharedRows(lastLiveIn) }),
    ...[
      mistake('transposed', `${swapping} in the new grid`, { output: transposed }),
      mistake('transposed', `${swapping} in counting neighbours`, { swaps: 'neighbours' }),
      mistake('transposed', `${swapping} in reading the cell itself`, { swaps: 'cell' }),
    ].map((one) => ({ ...one, needsSquare: true })),
  ];
}

function wanderingMistakes({ states }: Rule): Mistake[] {
  const movers = states.filter(({ wanders }) => wanders).map(({ plural }) => plural);
  const who = formatList(movers, 'and');
  if (!who) return [];
  return [
    mistake('farmer-still', `${who} never move`, { moveFault: 'still' }),
    mistake('farmer-copied', `too many ${who} after they have moved`, { moveFault: 'copied' }),
    mistake('farmer-lost', `too few ${who} after they have moved`, { moveFault: 'lost' }),
    mistake(
      'in-place',
      `updating in place: one pass over one grid, in which ${who} can move again`,
      {
        inPlace: { from: 1, isByColumns: false },
        movesInPass: true,
      },
    ),
  ];
}
