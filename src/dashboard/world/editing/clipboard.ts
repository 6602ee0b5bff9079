import type { Cells } from '../../../core/cells/cells';
import { mapStates } from '../../../core/cells/operations';
import { InputError } from '../../../core/errors';
import {
  centreOf,
  difference,
  ORIGIN,
  type Point,
  type Rect,
  rectAt,
} from '../../../core/geometry';
import type { Pattern } from '../../../core/pattern';
import { hasMarks, hasTwoStates, liveRule } from '../../../core/rule';
import type { Clipping } from '../../../formats/write';
import { LIFE } from '../../../rules/registry';
import { convertCellsToRule } from '../../../rules/setup';
import type { Simulation } from '../simulation';
import { cellsWithin, wrapCells } from './areas';
import { moveCornerTo, movePieceBy } from './moves';

/** A preview is wrapped round the board's edges on every redraw, which is too slow for a larger paste. */
const MAX_CELLS_TO_WRAP_IN_PREVIEW = 20_000;
const MAX_PASTE_UNDO_STEPS = 100;

export function clippingOf({ cells, frame, rule = LIFE }: Pattern): Clipping {
  return { cells, frame: frame ?? cells.bounds ?? rectAt(ORIGIN, 1, 1), rule };
}

/** A paste that follows the cursor until it is placed. Its coordinates are relative to the cursor. */
export interface CarriedPaste extends Clipping {
  /** How many generations the paste has been advanced. */
  readonly age: bigint;
  /** True if the cursor holds the paste by its middle, and not by its top-left corner. */
  readonly isCentred: boolean;
}

/** Moves a paste so that the point by which it is held lies at the cursor. */
export function atCursor(paste: CarriedPaste): CarriedPaste {
  const { frame, isCentred } = paste;
  return moveCornerTo(paste, isCentred ? difference(frame, centreOf(frame)) : ORIGIN);
}

interface PasteStep {
  readonly label: string;
  readonly paste: CarriedPaste;
}

/** Holds the cells that were last copied, and the carried paste with its own undo steps. */
export class Clipboard {
  copied: Clipping | null = null;
  /** Goes up whenever the paste changes. */
  revision = 0;
  private paste: CarriedPaste | null = null;
  private steps = { undo: [] as PasteStep[], redo: [] as PasteStep[] };

  constructor(private readonly simulation: Simulation) {}

  get carried(): CarriedPaste | null {
    return this.paste;
  }

  clip(frame: Rect): Clipping {
    const { cells, world } = this.simulation.scene();
    return { cells: cellsWithin(cells, frame, world.board), frame, rule: world.rule };
  }

  /**
   * Converts a clipping to the world's rule. A two-state pattern takes the state `brush`, which is
   * the one that the user is drawing with. A clipping whose cells need no change keeps its rule.
   */
  convertToWorld<Kind extends Clipping>(clipping: Kind, brush: number): Kind {
    const { rule } = this.simulation.world;
    const cells = convertCellsToRule(rule, clipping);
    const wasConverted = cells !== clipping.cells;
    if (wasConverted && !hasMarks(clipping.rule)) return { ...clipping, cells, rule };
    // Dropping a History rule's marks leaves a two-state pattern, which may still need the brush.
    if (wasConverted)
      return this.convertToWorld({ ...clipping, cells, rule: liveRule(clipping.rule) }, brush);
    if (brush === 1 || !hasTwoStates(clipping.rule)) return clipping;
    return { ...clipping, rule, cells: mapStates(clipping.cells, () => brush) };
  }

  /** Starts carrying a clipping. Null drops the current paste. */
  carry(clipping: Clipping | null, isCentred = false): void {
    this.setPaste(clipping && atCursor({ ...clipping, age: 0n, isCentred }));
    this.forgetSteps();
  }

  /** Replaces the paste, and records an undo step. */
  changePaste(label: string, paste: CarriedPaste): void {
    if (!this.paste) return;
    const undo = [...this.steps.undo, { label, paste: this.paste }];
    this.steps = { undo: undo.slice(-MAX_PASTE_UNDO_STEPS), redo: [] };
    this.setPaste(paste);
  }

  hasStep(direction: 'undo' | 'redo'): boolean {
    return this.steps[direction].length > 0;
  }

  /** Undoes or redoes a change of the paste. Returns the step's label, or null if there was none. */
  undoOrRedo(direction: 'undo' | 'redo'): string | null {
    const step = this.steps[direction].pop();
    if (!step || !this.paste) return null;
    this.steps[direction === 'undo' ? 'redo' : 'undo'].push({ ...step, paste: this.paste });
    this.setPaste(step.paste);
    return step.label;
  }

  /** Call when the world changes, so that the next undo applies to the world and not the paste. */
  forgetSteps(): void {
    this.steps = { undo: [], redo: [] };
  }

  /** The paste's cells as they would lie in the world with the cursor at `at`. */
  preview(at: Point): Cells | null {
    if (!this.paste) return null;
    const { board } = this.simulation.world;
    const { cells } = movePieceBy(this.paste, at, board);
    if (cells.population > MAX_CELLS_TO_WRAP_IN_PREVIEW) return cells;
    try {
      return wrapCells(cells, board);
    } catch (error) {
      // The paste does not fit the board. The user is told so on trying to place it.
      if (error instanceof InputError) return cells;
      throw error;
    }
  }

  private setPaste(paste: CarriedPaste | null): void {
    this.paste = paste;
    this.revision++;
  }
}
