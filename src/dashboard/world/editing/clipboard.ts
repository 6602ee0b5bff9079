import type { Cells } from '../../../core/cells/cells';
import { mapStates } from '../../../core/cells/operations';
import { InputError } from '../../../core/errors';
import { ORIGIN, type Point, type Rect, rectAt } from '../../../core/geometry';
import type { Pattern } from '../../../core/pattern';
import { hasMarks, hasTwoStates, liveRule } from '../../../core/rule';
import type { Clipping } from '../../../formats/write';
import { LIFE } from '../../../rules/registry';
import { convertCellsToRule } from '../../../rules/setup';
import type { Simulation } from '../simulation';
import { cellsWithin, folded } from './areas';
import { cornerAt, movedBy } from './moves';

const MAX_CELLS_TO_WRAP_IN_PREVIEW = 20_000;
const MAX_STEPS_OF_A_PASTE = 100;

export function clippingOf({ cells, frame, rule = LIFE }: Pattern): Clipping {
  return { cells, frame: frame ?? cells.bounds ?? rectAt(ORIGIN, 1, 1), rule };
}

/** A paste that follows the cursor until it lands. In its coordinates the cursor is (0, 0). */
export interface Carried extends Clipping {
  /** How many generations it has run since it was taken up. */
  readonly age: bigint;
}

interface PasteStep {
  readonly label: string;
  readonly paste: Carried;
}

/** Cells that are out of the world: the last copy, and a paste on its way. */
export class Clipboard {
  copied: Clipping | null = null;
  /** Goes up whenever the paste changes. */
  revision = 0;
  private paste: Carried | null = null;
  private steps = { undo: [] as PasteStep[], redo: [] as PasteStep[] };

  constructor(private readonly simulation: Simulation) {}

  get carried(): Carried | null {
    return this.paste;
  }

  clip(frame: Rect): Clipping {
    const { cells, world } = this.simulation.scene();
    return { cells: cellsWithin(cells, frame, world.board), frame, rule: world.rule };
  }

  /** In a game with species, a two-state pattern is a stencil for the brush. */
  adapted<Kind extends Clipping>(clipping: Kind, brush: number): Kind {
    const { rule } = this.simulation.world;
    const cells = convertCellsToRule(rule, clipping);
    if (cells !== clipping.cells && !hasMarks(clipping.rule)) return { ...clipping, cells, rule };
    if (cells !== clipping.cells)
      return this.adapted({ ...clipping, cells, rule: liveRule(clipping.rule) }, brush);
    if (brush === 1 || !hasTwoStates(clipping.rule)) return clipping;
    return { ...clipping, rule, cells: mapStates(clipping.cells, () => brush) };
  }

  /** Carries it by its top-left corner, or with null carries nothing. */
  takeUp(clipping: Clipping | null): void {
    this.hold(clipping && { ...cornerAt(clipping, ORIGIN), age: 0n });
    this.forgetSteps();
  }

  /** Changes the paste in a way that undo can take back. */
  alter(label: string, paste: Carried): void {
    if (!this.paste) return;
    const undo = [...this.steps.undo, { label, paste: this.paste }];
    this.steps = { undo: undo.slice(-MAX_STEPS_OF_A_PASTE), redo: [] };
    this.hold(paste);
  }

  canRetrace(direction: 'undo' | 'redo'): boolean {
    return this.steps[direction].length > 0;
  }

  /** Gives the label of the step, if there was one. */
  retrace(direction: 'undo' | 'redo'): string | null {
    const step = this.steps[direction].pop();
    if (!step || !this.paste) return null;
    this.steps[direction === 'undo' ? 'redo' : 'undo'].push({ ...step, paste: this.paste });
    this.hold(step.paste);
    return step.label;
  }

  /** Once the world has changed, that is what undo takes back. */
  forgetSteps(): void {
    this.steps = { undo: [], redo: [] };
  }

  /** Where the carried cells would land. */
  preview(at: Point): Cells | null {
    if (!this.paste) return null;
    const { board } = this.simulation.world;
    const { cells } = movedBy(this.paste, at, board);
    if (cells.population > MAX_CELLS_TO_WRAP_IN_PREVIEW) return cells;
    try {
      return folded(cells, board);
    } catch (error) {
      // It will not fit, and landing it says why.
      if (error instanceof InputError) return cells;
      throw error;
    }
  }

  private hold(paste: Carried | null): void {
    this.paste = paste;
    this.revision++;
  }
}
