// Finds the period and the displacement with which a world's cells come back to an earlier shape.
import { createHash } from 'node:crypto';
import type { Board } from '../../core/board';
import type { Cells } from '../../core/cells/cells';
import { modulo } from '../../core/numbers';
import type { Motion } from '../objects/orbit';

export const NO_MOTION: Motion = { period: 0, dx: 0, dy: 0 };

/**
 * Returns the coordinate at which a shape starts along one axis. `side` is the length of that axis
 * on a torus, and Infinity elsewhere. A shape may lie across the edge of a torus, so its smallest
 * coordinate will not do: it is taken to start after the widest gap between its cells.
 */
function startOf(coordinates: readonly number[], side: number): number {
  const sorted = [...new Set(coordinates)].sort((a, b) => a - b);
  const gaps = sorted.map((at, n) => at - (sorted[n - 1] ?? sorted[sorted.length - 1] - side));
  return sorted[gaps.reduce((widest, gap, n) => (gap > gaps[widest] ? n : widest), 0)];
}

const offsetFrom = (start: number, at: number, side: number): number =>
  at < start ? at - start + side : at - start;

const shortestMove = (move: number, side: number): number =>
  side === Infinity ? move : modulo(move + (side >> 1), side) - (side >> 1);

export class RecurrenceWatcher {
  /** When and where each shape was last seen, by its hash. */
  private readonly sightings = new Map<string, { generation: number; x: number; y: number }>();
  private readonly width: number;
  private readonly height: number;

  constructor(board: Board | null) {
    const torus = board?.edges.kind === 'wrap' ? board : undefined;
    this.width = torus?.width ?? Infinity;
    this.height = torus?.height ?? Infinity;
  }

  /**
   * Records a generation's cells, and must be called for every generation in turn. Returns how they
   * have moved since they last had this shape, or `NO_MOTION` if the shape is new.
   */
  observe(cells: Cells, generation: number): Motion {
    const { width, height } = this;
    const { bounds } = cells;
    if (!bounds) return NO_MOTION;
    const list = [...cells.runs()].flatMap(({ x, y, length, state }) =>
      Array.from({ length }, (_, n) => [Number(bounds.x) + x + n, Number(bounds.y) + y, state]),
    );
    const [x, y] = [width, height].map((side, axis) =>
      startOf(
        list.map((cell) => cell[axis]),
        side,
      ),
    );
    const shape = list.map(([column, row, state]) =>
      [offsetFrom(x, column, width), offsetFrom(y, row, height), state].join(),
    );
    const hash = createHash('sha1').update(shape.sort().join(' ')).digest('base64');
    const earlier = this.sightings.get(hash);
    this.sightings.set(hash, { generation, x, y });
    if (!earlier) return NO_MOTION;
    return {
      period: generation - earlier.generation,
      dx: shortestMove(x - earlier.x, width),
      dy: shortestMove(y - earlier.y, height),
    };
  }
}
