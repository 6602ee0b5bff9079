import type { Board } from '../../core/board';
import { type Point, type Rect, rectBetween, shifted } from '../../core/geometry';
import { clamp } from '../../core/numbers';

/** A rectangle from a fixed corner to one that moves with the cursor, over an edge if it does. */
export class Selection {
  constructor(
    private readonly anchor: Point,
    private head = anchor,
  ) {}

  get rect(): Rect {
    return rectBetween(this.anchor, this.head);
  }

  extend(by: Point, board: Board | null): void {
    const { anchor } = this;
    const { x, y } = shifted(this.head, by);
    const within = (to: bigint, from: bigint, length = Infinity): bigint =>
      length < Infinity ? clamp(to, from - BigInt(length - 1), from + BigInt(length - 1)) : to;
    this.head = { x: within(x, anchor.x, board?.width), y: within(y, anchor.y, board?.height) };
  }
}
