// Follows the world alone, or a part alone, generation by generation. Each shape is stepped only
// once, so a still life, an oscillator or a spaceship costs nothing after its first period.
import { LimitError } from '../../core/errors';
import { CENTRE_BIT, CENTRE_INDEX } from '../../core/neighbourhood';
import { formatThousands } from '../../core/numbers';
import type { Work } from '../../core/work';
import { boxOf, type Cell, cellAt, type CellList, moved, shapeKey } from '../objects/cell-list';
import { WorkBudget } from '../work-budget';

/** The shapes of one search hold at most this many cells, which is about 150 MB on each thread. */
const MAX_STORED_CELLS = 2_500_000;

/** A pattern without its position. */
export interface Shape {
  readonly id: number;
  readonly width: number;
  readonly height: number;
  /** The state of its live cells. It is 1, except in every other generation of a parity rule. */
  readonly state: number;
  /**
   * A site is a live cell or a neighbour of one. Each takes three numbers here: its x and y from the
   * top-left of the shape's box, and its neighbourhood as nine bits. They are in reading order.
   */
  readonly sites: Int32Array;
  /** The next generation, positioned relative to this one, once it is known. */
  next?: Frame;
}

/** A shape with the top-left of its box at (x, y). */
export interface Frame {
  readonly shape: Shape;
  readonly x: number;
  readonly y: number;
}

const EMPTY: Frame = {
  shape: { id: 0, width: 0, height: 0, state: 1, sites: new Int32Array() },
  x: 0,
  y: 0,
};

/** Lists the sites whose neighbourhood passes a test, as cells. */
function cellsWhere(
  { shape: { sites }, x, y }: Frame,
  test: (bits: number) => unknown,
  state = 1,
): CellList {
  const cells: Cell[] = [];
  for (let at = 0; at < sites.length; at += 3)
    if (test(sites[at + 2])) cells.push(cellAt(x + sites[at], y + sites[at + 1], state));
  return cells;
}

export const cellsInFrame = (frame: Frame): CellList =>
  cellsWhere(frame, (bits) => bits & CENTRE_BIT);

/** Holds one copy of each shape that a search meets, so that equal shapes have equal ids. */
export class ShapeStore {
  private readonly shapes = new Map<string, Shape>();
  private storedCells = 0;

  /**
   * A table gives the next state for each of the 512 neighbourhoods. There is one table, or two that
   * take turns under a parity rule (see rules/b0/parity.ts).
   */
  constructor(private readonly tables: readonly Uint8Array[]) {}

  get isFull(): boolean {
    return this.storedCells > MAX_STORED_CELLS;
  }

  /** The search for late contacts stops at this point, to leave room for the runs themselves. */
  get isHalfFull(): boolean {
    return this.storedCells > MAX_STORED_CELLS / 2;
  }

  frameOf(cells: CellList): Frame {
    if (cells.length === 0) return EMPTY;
    const { left, top, width, height } = boxOf(cells);
    const key = shapeKey(cells);
    let shape = this.shapes.get(key);
    if (!shape) {
      const sites = sitesOf(moved(cells, -left, -top), width);
      shape = { id: this.shapes.size + 1, width, height, state: cells[0].state, sites };
      this.shapes.set(key, shape);
      this.storedCells += cells.length;
    }
    return { shape, x: left, y: top };
  }

  step({ shape, x, y }: Frame): Frame {
    if (!shape.next) {
      const table = this.tables[shape.state - 1];
      const nextState = (shape.state % this.tables.length) + 1;
      shape.next = this.frameOf(
        cellsWhere({ shape, x: 0, y: 0 }, (bits) => table[bits], nextState),
      );
    }
    return { shape: shape.next.shape, x: x + shape.next.x, y: y + shape.next.y };
  }
}

function sitesOf(cells: CellList, width: number): Int32Array {
  // A site is numbered in reading order within the box, with a margin of one cell.
  const stride = width + 2;
  const neighbourhoods = new Map<number, number>();
  for (const { x, y } of cells) {
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        const site = (y + dy + 1) * stride + x + dx + 1;
        neighbourhoods.set(
          site,
          (neighbourhoods.get(site) ?? 0) | (1 << (CENTRE_INDEX - 3 * dy - dx)),
        );
      }
    }
  }
  const sites = new Int32Array(3 * neighbourhoods.size);
  Float64Array.from(neighbourhoods.keys())
    .sort()
    .forEach((site, index) => {
      sites[3 * index] = (site % stride) - 1;
      sites[3 * index + 1] = Math.floor(site / stride) - 1;
      sites[3 * index + 2] = neighbourhoods.get(site) as number;
    });
  return sites;
}

/** The generations of one pattern, which are computed as they are asked for. */
export class Evolution {
  private readonly frames: Frame[];

  constructor(
    private readonly store: ShapeStore,
    cells: CellList,
  ) {
    this.frames = [store.frameOf(cells)];
  }

  at(time: number): Frame {
    const { frames, store } = this;
    while (frames.length <= time) {
      const last = frames[frames.length - 1];
      if (store.isFull && !last.shape.next) {
        const reached = formatThousands(frames.length);
        throw new LimitError(
          `the pattern is too large to follow as far as generation ${reached}; ask for fewer generations`,
        );
      }
      frames.push(store.step(last));
    }
    return frames[time];
  }

  /** Like `at`, for a caller that must stay responsive. */
  *cellsAt(time: number): Work<CellList> {
    const budget = new WorkBudget();
    while (this.frames.length <= time)
      if (budget.spend(this.at(this.frames.length).shape.sites.length)) yield;
    return cellsInFrame(this.frames[time]);
  }
}
