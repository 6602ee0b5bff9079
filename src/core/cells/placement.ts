// The parts of a model's random start that go beyond a share for each state: `count`, `of`, `at`
// and the ground. docs/creatures.md defines them.
import { InputError } from '../errors';
import { formatSize, type Rect, type Size } from '../geometry';
import { formatThousands } from '../numbers';
import type { Random } from '../random';
import { bareGround, type CellState, EMPTY, type Rule, type StartingPlace } from '../rule';
import { ABSENT, GROUND, withAttributes } from './attributes';
import type { Cells } from './cells';
import { Raster } from './raster';

/** The states of one layer in a random start, with a state for each cell in reading order. */
interface Layer extends Size {
  readonly cells: Uint8Array;
  /** The state of a cell that nothing has been put on. */
  readonly blank: number;
  readonly states: readonly (CellState & { readonly index: number })[];
}

export const needsPlacement = ({ states }: Rule): boolean =>
  states.some(({ count, of, at, isGround }) => count !== undefined || of || at || isGround);

/**
 * Makes a random start. A `density` scales the shares of the upper layer. If that layer has only
 * counts, it is filled to the density in their proportions.
 */
export function placedAtRandom(rule: Rule, area: Rect, random: Random, density?: number): Cells {
  const size = { width: Number(area.width), height: Number(area.height) };
  const states = rule.states.map((state, index) => ({ ...state, index }));
  function fill(blank: number, members: Layer['states']): Uint8Array {
    const cells = new Uint8Array(size.width * size.height).fill(blank);
    const layer = { ...size, cells, blank, states: members };
    for (const place of [placeShares, placeCounts, replaceShares, placeAtEdges])
      place(layer, random);
    return cells;
  }
  const upperStates = states.filter(({ isGround }) => !isGround);
  const upper = fill(EMPTY, density === undefined ? upperStates : scaled(upperStates, density));
  const visible = new Raster({ ...size, depth: 8, stride: size.width }, upper, area);
  const bare = bareGround(rule);
  if (bare === undefined) return visible;

  const hidden = new Int16Array(upper.length).fill(ABSENT);
  fill(bare, states.slice(bare)).forEach((ground, cell) => {
    if (ground !== bare) (upper[cell] === EMPTY ? upper : hidden)[cell] = ground;
  });
  return withAttributes(visible, { area, layers: new Map([[GROUND, hidden]]) });
}

function scaled(states: Layer['states'], density: number): Layer['states'] {
  const weighted = states.some(({ share }) => share > 0)
    ? states
    : states.map((state) => ({ ...state, share: state.count ?? 0, count: 0 }));
  const total = weighted.reduce((sum, { share }) => sum + share, 0);
  return weighted.map((state) => ({ ...state, share: total && (state.share / total) * density }));
}

function placeShares({ cells, states }: Layer, random: Random): void {
  let total = 0;
  // A cell gets the first state whose cumulative share exceeds its random draw.
  const ceilings = states.map(({ share }) => (total += share));
  if (total === 0) return;
  for (let cell = 0; cell < cells.length; cell++) {
    const draw = random();
    if (draw >= total) continue;
    let chosen = 0;
    while (draw >= ceilings[chosen]) chosen++;
    cells[cell] = states[chosen].index;
  }
}

function placeCounts(layer: Layer, random: Random): void {
  for (const { index, count, plural } of layer.states) {
    if (!count) continue;
    const room = countIn(layer.cells, layer.blank);
    if (count > room) {
      throw new InputError(
        `${plural} has a count of ${formatThousands(count)}, but the start leaves room for only ` +
          `${formatThousands(room)} on ${formatSize(layer)} cells; use a larger size or a lower count`,
      );
    }
    replaceAtRandom(layer.cells, layer.blank, index, count, random);
  }
}

function replaceShares({ cells, states }: Layer, random: Random): void {
  // The amounts are all worked out first, so that each is a share of the original cells.
  const replacements = states.flatMap(({ index, of }) =>
    of ? { from: of.state, to: index, count: Math.round(of.share * countIn(cells, of.state)) } : [],
  );
  for (const { from, to, count } of replacements) replaceAtRandom(cells, from, to, count, random);
}

function placeAtEdges({ cells, states, width, height }: Layer): void {
  const lines: Record<StartingPlace, [first: number, step: number, length: number]> = {
    centre: [(height >> 1) * width + (width >> 1), 1, 1],
    left: [0, width, height],
    right: [width - 1, width, height],
    top: [0, 1, width],
    bottom: [(height - 1) * width, 1, width],
  };
  for (const { index, at } of states) {
    const [first, step, length] = at ? lines[at] : [0, 0, 0];
    for (let n = 0; n < length; n++) cells[first + n * step] = index;
  }
}

function countIn(cells: Uint8Array, state: number): number {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === state) count++;
  return count;
}

/** Changes `count` of the cells in one state, or all if there are fewer, by selection sampling. */
function replaceAtRandom(
  cells: Uint8Array,
  from: number,
  to: number,
  count: number,
  random: Random,
): void {
  let candidates = countIn(cells, from);
  for (let cell = 0, needed = count; needed > 0 && candidates > 0; cell++) {
    if (cells[cell] !== from || random() * candidates-- >= needed) continue;
    cells[cell] = to;
    needed--;
  }
}
