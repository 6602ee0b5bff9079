// Makes the part of a frame that the Counts and Mistake commands show: a label for each cell in view
// (see render/cell-labels.ts), and a report on the mistake (see grading/mistakes/preview.ts). A
// frame is what the world's thread sends to be drawn (see frame.ts).
import { countNeighboursIn, uncountableReason } from '../../analysis/neighbour-counts';
import type { SampleGrid } from '../../core/cells/cells';
import { sameSampleGrid } from '../../core/cells/sampling';
import { InputError } from '../../core/errors';
import type { Point } from '../../core/geometry';
import type { Universe } from '../../core/universe';
import type { MistakeKind } from '../../grading/mistakes/hints';
import { mistakeToShow, wrongCells } from '../../grading/mistakes/preview';
import { type CellLabels, SIGNS } from '../../render/cell-labels';
import type { Frame, MistakeReport, ViewRequest } from './frame';

export class LabelMaker {
  /** The cells that a program with the mistake would get wrong in the next step. */
  private wrong: Point[] = [];

  /**
   * `dots` has the state of each cell in view. `cached` is the last frame, if no cell has changed.
   */
  make(
    universe: Universe,
    view: ViewRequest,
    dots: Uint8Array,
    cached: Frame | null,
  ): Pick<Frame, 'labels' | 'mistake'> {
    const { grid, counted, mistake: kind } = view;
    const isSameMistake = cached && cached.view.mistake === kind;
    const mistake = isSameMistake ? cached.mistake : this.simulate(universe, kind);
    if (isSameMistake && cached.view.counted === counted && sameSampleGrid(cached.view.grid, grid))
      return { labels: cached.labels, mistake };
    const hasLabels = grid.scale === 0 && (counted !== undefined || this.wrong.length > 0);
    return { labels: hasLabels ? this.labels(universe, grid, dots, counted) : null, mistake };
  }

  private simulate(universe: Universe, kind: MistakeKind | undefined): MistakeReport | null {
    this.wrong = [];
    if (!kind) return null;
    try {
      const mistake = mistakeToShow(kind, universe.world);
      this.wrong = wrongCells(universe, mistake);
      return { kind, text: mistake.why, wrongCount: this.wrong.length };
    } catch (error) {
      // The rule or the board may have changed since the mistake was chosen.
      if (error instanceof InputError) return { kind, text: error.message, wrongCount: null };
      throw error;
    }
  }

  private labels(
    universe: Universe,
    grid: SampleGrid,
    dots: Uint8Array,
    counted: number | undefined,
  ): CellLabels {
    const { states } = universe.world.rule;
    const letterOf = (state: number): string =>
      states[state].role === 'species' && !states[state].isGround ? states[state].symbol : '';
    const labels =
      counted === undefined || uncountableReason(universe.world.rule)
        ? Array.from(dots, () => null)
        : countNeighboursIn(universe, grid, counted).map(
            (cell, dot) =>
              cell && {
                letter:
                  cell.fate === 'born' ? letterOf(cell.next).toLowerCase() : letterOf(dots[dot]),
                count: `${cell.count}`,
                sign: SIGNS[cell.fate] as string,
              },
          );
    for (const cell of this.wrong) {
      const [x, y] = [Number(cell.x - grid.x), Number(cell.y - grid.y)];
      if (x < 0 || y < 0 || x >= grid.width || y >= grid.height) continue;
      const dot = y * grid.width + x;
      const count = labels[dot]?.count ?? '';
      labels[dot] = { letter: letterOf(dots[dot]), count, sign: SIGNS.wrong };
    }
    return labels;
  }
}
