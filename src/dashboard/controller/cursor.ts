import type { Board } from '../../core/board';
import {
  centreOf,
  containsPoint,
  difference,
  lastCell,
  ORIGIN,
  type Point,
  type Rect,
  rectBetween,
  rectOf,
  shifted,
} from '../../core/geometry';
import { clamp } from '../../core/numbers';
import { checkOnBoard, isCircular, wrapPoint } from '../world/editing/areas';
import type { Viewport } from './viewport';

/**
 * A selected rectangle, between a fixed corner (the anchor) and one that moves with the cursor (the
 * head). Where the board's edges are joined, the head's coordinates continue past the edge.
 */
class Selection {
  constructor(
    private readonly anchor: Point,
    private head = anchor,
  ) {}

  get rect(): Rect {
    return rectBetween(this.anchor, this.head);
  }

  /**
   * Moves the head, and returns how far it went. It stops where the selection would become wider
   * or taller than the board.
   */
  extend(by: Point, board: Board | null): Point {
    const { anchor, head } = this;
    const { x, y } = shifted(head, by);
    const limit = (to: bigint, from: bigint, length = Infinity): bigint =>
      length < Infinity ? clamp(to, from - BigInt(length - 1), from + BigInt(length - 1)) : to;
    this.head = { x: limit(x, anchor.x, board?.width), y: limit(y, anchor.y, board?.height) };
    return difference(this.head, head);
  }
}

/** The cell that edits act on. When it moves, the view and the head of the selection follow it. */
export class Cursor {
  at: Point = ORIGIN;
  selection: Selection | null = null;

  constructor(
    private readonly viewport: Viewport,
    private readonly board: () => Board | null,
  ) {}

  /** Puts the cursor at the centre of the board, or at the origin of an unbounded world. */
  reset(): void {
    const board = this.board();
    this.at = board ? centreOf(rectOf(board)) : ORIGIN;
    this.selection = null;
  }

  checkOnBoard(place: Point): Point {
    return checkOnBoard(place, this.board());
  }

  startSelection(): void {
    this.selection = new Selection(this.at);
  }

  /** Selects an area, and puts the cursor on its bottom-right corner without scrolling the view. */
  selectArea(area: Rect): void {
    const board = this.board();
    const corner = lastCell(area);
    this.selection = new Selection({ x: area.x, y: area.y }, corner);
    this.at = isCircular(board) ? wrapPoint(corner, board) : this.nearestOnBoard(corner);
  }

  dropSelection(): void {
    this.selection = null;
  }

  /** Ends any selection, moves the cursor to a cell, and centres the view on that cell. */
  centreOn(place: Point): void {
    this.dropSelection();
    this.moveTo(place);
    this.viewport.centre = place;
  }

  moveBy(step: Point): void {
    const board = this.board();
    if (!isCircular(board)) return this.moveTo(this.nearestOnBoard(shifted(this.at, step)));
    const allowedStep = this.selection?.extend(step, board) ?? step;
    this.setPosition(wrapPoint(shifted(this.at, allowedStep), board));
  }

  moveTo(place: Point): void {
    this.checkOnBoard(place);
    this.selection?.extend(difference(place, this.at), this.board());
    this.setPosition(place);
  }

  nearestOnBoard({ x, y }: Point): Point {
    const board = this.board();
    if (!board) return { x, y };
    const area = rectOf(board);
    const last = lastCell(area);
    return { x: clamp(x, area.x, last.x), y: clamp(y, area.y, last.y) };
  }

  /**
   * Moves the cursor to the centre of the view if the view has left it behind, unless that would
   * change a selection.
   */
  comeIntoView(): void {
    const { area } = this.viewport;
    if (!this.selection && !containsPoint(area, this.at))
      this.at = this.nearestOnBoard(centreOf(area));
  }

  /**
   * The view stops following the pattern if the cursor goes out of view. Otherwise it would jump back and
   * forth between the pattern and the cursor.
   */
  private setPosition(place: Point): void {
    this.at = place;
    if (!this.viewport.shows(place)) this.viewport.isFollowing = false;
    this.viewport.reveal(place);
  }
}
