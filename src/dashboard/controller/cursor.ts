import type { Board } from '../../core/board';
import {
  centreOf,
  containsPoint,
  difference,
  lastCell,
  ORIGIN,
  type Point,
  type Rect,
  rectOf,
  shifted,
} from '../../core/geometry';
import { clamp } from '../../core/numbers';
import { checkOnBoard, isCircular, wrapPoint } from '../world/editing/areas';
import { Selection } from './selection';
import type { Viewport } from './viewport';

/** The cell that edits act on. It pulls the view, and the selection's free corner, along. */
export class Cursor {
  at: Point = ORIGIN;
  selection: Selection | null = null;

  constructor(
    private readonly viewport: Viewport,
    private readonly board: () => Board | null,
  ) {}

  /** Goes to where it starts in a new world. */
  home(): void {
    const board = this.board();
    this.at = board ? centreOf(rectOf(board)) : ORIGIN;
    this.selection = null;
  }

  checkOnBoard(place: Point): Point {
    return checkOnBoard(place, this.board());
  }

  /** Starts a selection here. */
  select(): void {
    this.selection = new Selection(this.at);
  }

  /** Goes to its last corner, and leaves the view where it is. */
  selectArea(area: Rect): void {
    const [board, corner] = [this.board(), lastCell(area)];
    this.selection = new Selection({ x: area.x, y: area.y }, corner);
    this.at = isCircular(board) ? wrapPoint(corner, board) : this.nearestOnBoard(corner);
  }

  dropSelection(): void {
    this.selection = null;
  }

  /** Goes to a place, and puts it in the middle of the view. */
  visit(place: Point): void {
    this.dropSelection();
    this.moveTo(place);
    this.viewport.centre = place;
  }

  moveBy(step: Point): void {
    const board = this.board();
    const wanted = shifted(this.at, step);
    if (!isCircular(board)) return this.moveTo(this.nearestOnBoard(wanted));
    this.selection?.extend(step, board);
    this.settle(wrapPoint(wanted, board));
  }

  moveTo(place: Point): void {
    this.checkOnBoard(place);
    this.selection?.extend(difference(place, this.at), this.board());
    this.settle(place);
  }

  nearestOnBoard({ x, y }: Point): Point {
    const board = this.board();
    if (!board) return { x, y };
    const [first, last] = [rectOf(board), lastCell(rectOf(board))];
    return { x: clamp(x, first.x, last.x), y: clamp(y, first.y, last.y) };
  }

  /** After the view has moved by itself. A selection being made is left as it is. */
  comeIntoView(): void {
    const { area } = this.viewport;
    if (!this.selection && !containsPoint(area, this.at))
      this.at = this.nearestOnBoard(centreOf(area));
  }

  private settle(place: Point): void {
    this.at = place;
    if (!this.viewport.shows(place)) this.viewport.follows = false;
    this.viewport.reveal(place);
  }
}
