import { type Board, cellOnBoard } from '../board';
import { boundingUnion, lastCell, ORIGIN, point, type Rect, rectBetween } from '../geometry';
import { modulo } from '../numbers';
import { hasMarks } from '../rule';
import type { Edit, World } from '../universe';
import {
  ABSENT,
  type Attributes,
  attributesOf,
  emptyLayer,
  layerWithin,
  withAttributes,
} from './attributes';
import type { Cells } from './cells';
import { liveCells } from './marks';
import { cropped, highestState, wrapOntoBoard } from './operations';
import { NO_CELLS, RunListBuilder } from './run-list';
import { sampleStates } from './sampling';

export const PASTE_MODES = ['or', 'xor', 'copy', 'and'] as const;
export type PasteMode = (typeof PASTE_MODES)[number];

/** Cells at the position where they will be pasted. `frame` encloses them, perhaps with a margin. */
export interface Paste {
  readonly cells: Cells;
  readonly frame: Rect;
}

/** Computes a cell's new state from its old one and the state that is pasted over it. */
type Blend = (old: number, pasted: number) => number;

const BLENDS: Record<'xor' | 'and', Blend> = {
  xor: (old, pasted) => (old && pasted ? 0 : old || pasted),
  and: (old, pasted) => (pasted ? old : 0),
};

/** Under a History rule the odd states are alive. A pasted mark never replaces a live cell. */
const isAlive = (state: number): boolean => state % 2 === 1;
const overlaid: Blend = (old, pasted) => (isAlive(old) && !isAlive(pasted) ? old : pasted || old);
const BLENDS_WITH_MARKS: Record<'or' | 'xor' | 'and', Blend> = {
  or: overlaid,
  xor: (old, pasted) => (isAlive(old) && isAlive(pasted) ? 0 : overlaid(old, pasted)),
  and: (old, pasted) => (isAlive(old) && !isAlive(pasted) ? 0 : old),
};

/**
 * Builds the edit that applies a paste. Within its frame, `or` adds its cells, `copy` replaces all
 * that was there, `xor` empties the positions that both fill, and `and` keeps only the cells that it
 * covers. `worldCells` can be slow, so it is called only for `xor`, `and` and a paste with marks.
 */
export function pasteEdit(
  { cells, frame }: Paste,
  mode: PasteMode,
  { board, rule }: Pick<World, 'board' | 'rule'>,
  worldCells: () => Cells,
): Edit {
  const add = board ? wrapOntoBoard(board, cells) : cells;
  if (mode === 'or' && !(hasMarks(rule) && highestState(add) > 1)) return { add };
  const erase = board ? areasOnBoard(frame, board) : [frame];
  if (mode === 'copy' || erase.length === 0) return { erase, add };
  const under = cropped(worldCells(), erase.reduce(boundingUnion));
  if (mode === 'or' && !liveCells(under).bounds) return { add };
  const blend = hasMarks(rule) || mode === 'or' ? BLENDS_WITH_MARKS[mode] : BLENDS[mode];
  const result = blended(under, add, blend);
  return { erase, add: withAttributes(result, attributesOfBlend(result, under, add)) };
}

/** Each cell of a blend keeps the attributes of the old cell there or, with none, of the pasted one. */
function attributesOfBlend(result: Cells, old: Cells, pasted: Cells): Attributes | undefined {
  const sources = [old, pasted].map(attributesOf);
  const names = new Set(sources.flatMap((source) => [...(source?.layers.keys() ?? [])]));
  const area = result.bounds;
  if (!area || names.size === 0) return undefined;
  const grid = { ...area, width: Number(area.width), height: Number(area.height), scale: 0 };
  const [kept, before] = [result, old].map((cells) => sampleStates(cells, grid));
  const merge = (name: string): Int16Array => {
    const [oldValues, newValues] = sources.map((source) => layerWithin(source, name, area));
    return emptyLayer(area).map((_, cell) =>
      kept[cell] ? ((before[cell] ? oldValues : newValues)?.[cell] ?? ABSENT) : ABSENT,
    );
  };
  return { area, layers: new Map([...names].map((name) => [name, merge(name)])) };
}

/** The parts of the board that a rectangle covers, if it is followed across joined edges. */
function areasOnBoard(rect: Rect, board: Board): Rect[] {
  const last = lastCell(rect);
  const shift = board.edges.shift ?? 0;
  return splitAtEdges(rect.y, last.y, board.height, shift).flatMap(([top, bottom]) =>
    splitAtEdges(rect.x, last.x, board.width, shift).flatMap(([left, right]) => {
      const [a, b] = [cellOnBoard(board, left, top), cellOnBoard(board, right, bottom)];
      return a && b ? [rectBetween(point(...a), point(...b))] : [];
    }),
  );
}

/**
 * Splits a range of coordinates into parts that each stay in one piece when wrapped onto the board.
 * The cuts are at the edges and, for shifted edges, at the shift's distance on either side of them.
 */
function splitAtEdges(
  first: bigint,
  last: bigint,
  side: number,
  shift: number,
): [number, number][] {
  if (side === Infinity) return [[Number(first), Number(last)]];
  const offsets = new Set([0, modulo(shift, side), modulo(-shift, side)].sort((a, b) => a - b));
  const cuts = [-side, 0, side].flatMap((edge) => [...offsets].map((offset) => edge + offset));
  return cuts.flatMap((cut, i): [number, number][] => {
    const from = Math.max(cut, Number(first));
    const to = Math.min((cuts[i + 1] ?? 2 * side) - 1, Number(last));
    return from <= to ? [[from, to]] : [];
  });
}

/** The position in a row at which a run of this state begins. State 0 marks the end of a run. */
type Change = readonly [y: number, x: number, state: number];
const NO_MORE_CHANGES: Change = [Infinity, Infinity, 0];

function* changesIn(cells: Cells, origin: Rect): Generator<Change, Change> {
  const { x: left, y: top } = cells.bounds ?? ORIGIN;
  const [dx, dy] = [Number(left - origin.x), Number(top - origin.y)];
  for (const { x, y, length, state } of cells.runs()) {
    yield [dy + y, dx + x, state];
    yield [dy + y, dx + x + length, 0];
  }
  return NO_MORE_CHANGES;
}

/** Combines two sets by sweeping both in reading order, so the cost follows their runs, not area. */
export function blended(old: Cells, pasted: Cells, blend: Blend): Cells {
  const origin = pasted.bounds ?? old.bounds;
  if (!origin) return NO_CELLS;
  const sources = [changesIn(old, origin), changesIn(pasted, origin)];
  const coming = sources.map((source) => source.next().value);
  const states = [0, 0];
  const builder = new RunListBuilder();
  for (let from = 0; coming.some((change) => change !== NO_MORE_CHANGES);) {
    const [a, b] = coming;
    const side = (a[0] - b[0] || a[1] - b[1]) <= 0 ? 0 : 1;
    const [y, x, state] = coming[side];
    const result = blend(states[0], states[1]);
    if (result && x > from) builder.add(from, y, x - from, result);
    [from, states[side], coming[side]] = [x, state, sources[side].next().value];
  }
  return builder.build(origin);
}
