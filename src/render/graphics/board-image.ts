// The board pane in pixels: the cells as a file has them, with ages, and with marks laid over them.
import type { Box } from '../../core/box';
import type { SampleGrid } from '../../core/cells/cells';
import { resample } from '../../core/cells/sampling';
import type { Rule } from '../../core/rule';
import { AgeTracker, JUST_DIED } from '../ages';
import { asRgb, type Colour, mixed } from '../colour';
import { enlarged } from '../pixels/enlarge';
import { gridLinesOf, withGridLines } from '../pixels/grid-lines';
import { forEachRow, type Pixels } from '../pixels/pixels';
import type { SampledCells } from '../pixels/sampled-cells';
import { lookedUp, StatePalette } from '../pixels/state-palette';
import { colourOfAge, showsAges } from '../state-colours';
import type { Theme } from '../themes';

/** Every box is in pixels of the pane. */
export interface BoardImage {
  readonly kind: 'board';
  readonly rule: Rule;
  readonly generation: bigint;
  readonly revision: number;
  /** Its lens may lag behind the view's, while the world is busy. */
  readonly sight: SampledCells;
  readonly lens: SampleGrid;
  readonly paste: Uint8Array | null;
  /** Where the lens's dots go. */
  readonly cells: Box;
  readonly hasGrid: boolean;
  /** The user has asked for grid lines, with a heavier tenth. */
  readonly isRuled?: boolean;
  readonly board: Box | null;
  readonly selection: readonly Box[];
  readonly cursor: Box;
}

const TRAIL = 5;
/** How far from the background towards the oldest cells' colour a trail starts. */
const TRAIL_STRENGTH = 0.28;
/** Around a small cell, the cursor stands off to be at least this wide. */
const SMALLEST_CURSOR = 12;

/** The inks of cells, and of all that is laid over them. */
class ScreenInks extends StatePalette {
  readonly byAge = new Uint8Array(256);
  readonly marks: Record<'cursor' | 'selection' | 'paste' | 'border', number>;
  /** For each ink, the same under the selection. */
  readonly selected: Uint8Array;

  constructor(rule: Rule, theme: Theme) {
    const rgb = (colour: Colour): number => asRgb(colour, theme.foreground);
    const marks = [
      rgb(theme.cursor),
      mixed(rgb(theme.selection), theme.foreground, 0.3),
      mixed(rgb(theme.paste), theme.background, 0.25),
      rgb(theme.border),
    ];
    super(rule, theme, marks);
    const { palette } = this;
    const [cursor, selection, paste, border] = marks.map((colour) => palette.placeOf(colour));
    this.marks = { cursor, selection, paste, border };
    for (let age = 1; age < 256; age++) {
      const fresh = 1 - (JUST_DIED - age) / TRAIL;
      const colour = rgb(colourOfAge(age, theme));
      this.byAge[age] = palette.placeOf(
        fresh > 0 ? mixed(theme.background, colour, TRAIL_STRENGTH * fresh) : colour,
      );
    }
    const tint = palette.colours[selection];
    this.selected = Uint8Array.from([...palette.colours], (colour) =>
      palette.placeOf(mixed(colour, tint, 0.3)),
    );
  }
}

export class BoardPainter {
  private readonly ages = new AgeTracker(TRAIL);
  private known?: { key: string; inks: ScreenInks };

  /** Draws on `blank`, and gives it back with its palette. */
  paint(image: BoardImage, theme: Theme, blank: Pixels): Pixels {
    const key = JSON.stringify([image.rule.states, theme]);
    if (this.known?.key !== key) this.known = { key, inks: new ScreenInks(image.rule, theme) };
    const { inks } = this.known;
    const pixels = { ...blank, palette: inks.palette.colours };
    const { cells, cursor, sight, lens, hasGrid } = image;
    const framing = { ...cells, lens, pixelsPerDot: cells.width / lens.width, hasGrid };
    const data = enlarged(resample(this.dots(image, inks), sight.lens, lens), framing, inks.grid);
    const plain = { ...pixels, width: cells.width, height: cells.height, data };
    const { data: squares } = image.isRuled
      ? withGridLines(plain, gridLinesOf(framing, inks, inks.marks.border))
      : plain;
    forEachRow(pixels, cells, (row, y) => {
      const start = (y - cells.top) * cells.width;
      row.set(squares.subarray(start, start + row.length));
    });

    if (image.board) ring(pixels, image.board, 1, inks.marks.border);
    for (const box of image.selection) {
      forEachRow(pixels, box, (row) => row.set(lookedUp(row, inks.selected)));
      ring(pixels, box, 1, inks.marks.selection);
    }
    const around = grown(cursor, Math.max(0, SMALLEST_CURSOR - 4 - cursor.width) >> 1);
    ring(pixels, grown(around, 2), 1, 0);
    ring(pixels, around, 2, inks.marks.cursor);
    return pixels;
  }

  private dots(
    { rule, sight, generation, revision, paste }: BoardImage,
    inks: ScreenInks,
  ): Uint8Array {
    const dots =
      showsAges(rule) && !sight.shades
        ? lookedUp(this.ages.update(sight.lens, sight.states, generation, revision), inks.byAge)
        : inks.ofDots(sight);
    return paste ? dots.map((ink, dot) => (paste[dot] ? inks.marks.paste : ink)) : dots;
  }
}

function grown({ left, top, width, height }: Box, by: number): Box {
  return { left: left - by, top: top - by, width: width + 2 * by, height: height + 2 * by };
}

/** Just outside the box. */
function ring(pixels: Pixels, box: Box, thickness: number, ink: number): void {
  const outer = grown(box, thickness);
  const sides = [
    { ...outer, height: thickness },
    { ...outer, height: thickness, top: box.top + box.height },
    { ...outer, width: thickness },
    { ...outer, width: thickness, left: box.left + box.width },
  ];
  for (const side of sides) forEachRow(pixels, side, (row) => row.fill(ink));
}
