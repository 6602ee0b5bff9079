// Writes each species' letter in its cells, when the board is drawn in pixels and a cell has room.
import type { Rule } from '../../core/rule';
import { Coverage } from '../charts/coverage';
import { outlinesOf } from '../charts/font';
import { BLACK } from '../colour';
import type { Framing } from '../pixels/enlarge';

/** A smaller cell has no room for a legible letter. */
const MIN_CELL_SIZE = 12;
/** The font's size, as a fraction of a cell's side. */
const FONT_SIZE = 0.72;
/** The height of a capital letter, as a fraction of the font's size. */
const CAPITAL_HEIGHT = 0.72;
/** Letters are not anti-aliased, so a pixel is painted if the letter covers this much of it. */
const MIN_COVERAGE = 0.4;

/** Returns the pixels of a short text in the middle of a square, each as `y * side + x`. */
export function pixelsOfText(text: string, side: number, fontSize = FONT_SIZE): number[] {
  // The cell's last row and column are its border.
  const inside = side - 1;
  const size = fontSize * inside;
  const at = [inside / 2, Math.round((inside + CAPITAL_HEIGHT * size) / 2)] as const;
  const outlines = outlinesOf({ kind: 'label', text, at, size, colour: BLACK, anchor: 'middle' });
  const pixels: number[] = [];
  new Coverage(side, side).fill(outlines, (pixel, share) => {
    if (share >= MIN_COVERAGE) pixels.push(pixel);
  });
  return pixels;
}

export class CellLetters {
  private cached?: { readonly key: string; readonly byState: number[][] };

  /**
   * Cuts the letters out of the cells, so that the background shows through. `data` has a palette
   * index for each pixel (see ../pixels/enlarge.ts), and `states` has the state of each cell.
   */
  draw(data: Uint8Array, states: Uint8Array, framing: Framing, rule: Rule): void {
    const { grid, width, pixelsPerDot: side } = framing;
    if (side < MIN_CELL_SIZE) return;
    const letters = rule.states.map(({ role, symbol }) => (role === 'species' ? symbol : ''));
    const key = JSON.stringify([letters, side, width]);
    if (this.cached?.key !== key) {
      const offsetOf = (pixel: number): number => Math.floor(pixel / side) * width + (pixel % side);
      const byState = letters.map((letter) => pixelsOfText(letter, side).map(offsetOf));
      this.cached = { key, byState };
    }
    const { byState } = this.cached;
    states.forEach((state, dot) => {
      const corner = (Math.floor(dot / grid.width) * width + (dot % grid.width)) * side;
      for (const offset of byState[state] ?? []) data[corner + offset] = 0;
    });
  }
}
