// Draws the board pane in pixels, for terminals that can show images. Cells look as they do in
// exported pictures, but are coloured by age and overlaid with the cursor, selection and paste
// preview.
import type { Box } from '../../core/box';
import type { SampleGrid } from '../../core/cells/cells';
import { resample } from '../../core/cells/sampling';
import { hasSpecies, type Rule } from '../../core/rule';
import { AgeTracker, JUST_DIED } from '../ages';
import { type CellLabels, resampleLabels, SIGNS } from '../cell-labels';
import { asRgb, type Colour, mixColours } from '../colour';
import { enlargeLayers } from '../pixels/discs';
import { gridLinesOf, withGridLines } from '../pixels/grid-lines';
import { forEachRow, type Pixels } from '../pixels/pixels';
import type { SampledCells } from '../pixels/sampled-cells';
import { mapThrough, StatePalette } from '../pixels/state-palette';
import { colourOfAge, showsAges } from '../state-colours';
import type { Theme } from '../themes';
import { CellLetters } from './cell-letters';
import { type LabelColours, LabelPainter } from './label-painter';

/** Everything needed to draw the board pane. All boxes are in pixels, relative to the pane. */
export interface BoardImage {
  readonly kind: 'board';
  readonly rule: Rule;
  readonly generation: bigint;
  readonly revision: number;
  /** The latest sampled cells. Their grid may lag behind the view's while the world is busy. */
  readonly sampled: SampledCells;
  readonly grid: SampleGrid;
  readonly paste: Uint8Array | null;
  /** The text to write in the sampled cells. */
  readonly labels?: CellLabels | null;
  /** The cursor's neighbours, while they are lit. */
  readonly neighbours?: readonly Box[];
  /** The area that the grid's dots fill. */
  readonly cells: Box;
  readonly hasCellBorders: boolean;
  /** The user has turned on grid lines, of which every tenth is heavier. */
  readonly showsGridLines?: boolean;
  readonly board: Box | null;
  readonly selection: readonly Box[];
  /** The cursor's cell, or null once the cursor has faded. */
  readonly cursor: Box | null;
}

/** The number of steps over which a dead cell fades away. */
const TRAIL = 5;
/** The opacity of a cell that has just died. */
export const TRAIL_STRENGTH = 0.28;
/** A cell at least this many pixels across has room for the cursor's outline inside it. */
const MIN_WIDTH_FOR_OUTLINE = 6;
/** A cell at least this many pixels across has room for a second outline around its label. */
const MIN_WIDTH_FOR_DOUBLE_OUTLINE = 32;
/** The width of the box that helps to find the cursor around a smaller cell. */
const FINDER_WIDTH = 8;

/** The palette indices for cells of each age, and for the overlays. */
class BoardPalette extends StatePalette {
  readonly byAge = new Uint8Array(256);
  readonly overlays: Record<'cursor' | 'selection' | 'paste' | 'border', number>;
  readonly labels: LabelColours & { readonly neighbour: number };
  /** Maps each palette index to that of the same colour tinted by the selection. */
  readonly selected: Uint8Array;

  constructor(rule: Rule, theme: Theme) {
    const rgb = (colour: Colour): number => asRgb(colour, theme.foreground);
    const overlays = [
      rgb(theme.cursorOnCell),
      mixColours(rgb(theme.selection), theme.foreground, 0.3),
      mixColours(rgb(theme.paste), theme.background, 0.25),
      rgb(theme.border),
    ];
    super(rule, theme, overlays);
    const { palette } = this;
    const [cursor, selection, paste, border] = overlays.map((colour) => palette.indexOf(colour));
    this.overlays = { cursor, selection, paste, border };
    this.labels = {
      text: palette.indexOf(theme.foreground),
      zero: border,
      born: palette.indexOf(rgb(theme.good)),
      wrong: palette.indexOf(rgb(theme.error)),
      neighbour: palette.indexOf(rgb(theme.key)),
    };
    // An image has a known background, so its colours need not suit any other.
    const onOwnBackground = { ...theme, suitsAnyBackground: false };
    // Ages count up from 1 for live cells, and down from JUST_DIED for fading ones (see ages.ts).
    for (let age = 1; age < 256; age++) {
      const freshness = 1 - (JUST_DIED - age) / TRAIL;
      const colour = rgb(colourOfAge(age, onOwnBackground));
      this.byAge[age] = palette.indexOf(
        freshness > 0 ? mixColours(theme.background, colour, TRAIL_STRENGTH * freshness) : colour,
      );
    }
    const tint = palette.colours[selection];
    this.selected = Uint8Array.from([...palette.colours], (colour) =>
      palette.indexOf(mixColours(colour, tint, 0.3)),
    );
  }
}

export class BoardPainter {
  private readonly ages = new AgeTracker(TRAIL);
  private readonly letters = new CellLetters();
  private readonly labels = new LabelPainter();
  private cached?: { key: string; colours: BoardPalette };

  /** Draws into `blank`'s buffer, and returns the image with its palette. */
  paint(image: BoardImage, theme: Theme, blank: Pixels): Pixels {
    const key = JSON.stringify([image.rule.states, theme]);
    if (this.cached?.key !== key)
      this.cached = { key, colours: new BoardPalette(image.rule, theme) };
    const { colours } = this.cached;
    const pixels = { ...blank, palette: colours.palette.colours };
    const { cells, cursor, sampled, grid, hasCellBorders } = image;
    const framing = { ...cells, grid, pixelsPerDot: cells.width / grid.width, hasCellBorders };
    const ground = colours.ofGround(sampled);
    const inView = (dots: Uint8Array): Uint8Array => resample(dots, sampled.grid, grid);
    const data = enlargeLayers(
      { dots: inView(this.dots(image, colours)), ground: ground && inView(ground) },
      framing,
      colours.lineColour,
    );
    if (hasCellBorders && (hasSpecies(image.rule) || image.labels)) {
      const states = resample(sampled.states, sampled.grid, grid);
      const labels = image.labels ? resampleLabels(image.labels, sampled.grid, grid) : [];
      const unlabelled = states.map((state, dot) => (labels[dot] ? 0 : state));
      this.letters.draw(data, unlabelled, framing, image.rule);
      const isFilled = (dot: number): boolean =>
        states[dot] !== 0 && !image.rule.states[states[dot]].isGround;
      this.labels.draw(data, labels, framing, colours.labels, isFilled);
    }
    const plain = { ...pixels, width: cells.width, height: cells.height, data };
    const { data: squares } = image.showsGridLines
      ? withGridLines(plain, gridLinesOf(framing, colours, colours.overlays.border))
      : plain;
    forEachRow(pixels, cells, (row, y) => {
      const start = (y - cells.top) * cells.width;
      row.set(squares.subarray(start, start + row.length));
    });

    if (image.board) drawOutline(pixels, image.board, 1, colours.overlays.border);
    for (const box of image.selection) {
      forEachRow(pixels, box, (row) => row.set(mapThrough(row, colours.selected)));
      drawOutline(pixels, box, 1, colours.overlays.selection);
    }
    for (const box of image.neighbours ?? []) {
      // A line of background keeps the outline apart from a cell of a similar colour.
      if (box.width >= MIN_WIDTH_FOR_DOUBLE_OUTLINE) drawOutline(pixels, expandBox(box, -3), 2, 0);
      drawOutline(pixels, expandBox(box, -1), 2, colours.labels.neighbour);
    }
    if (cursor && image.labels)
      drawOutline(pixels, expandBox(cursor, -1), 3, colours.overlays.cursor);
    else if (cursor) drawCursor(pixels, cursor, colours.overlays.cursor);
    return pixels;
  }

  private dots(
    { rule, sampled, generation, revision, paste, labels }: BoardImage,
    colours: BoardPalette,
  ): Uint8Array {
    const dots =
      showsAges(rule) && !sampled.shades
        ? mapThrough(
            this.ages.update(sampled.grid, sampled.states, generation, revision),
            colours.byAge,
          )
        : colours.ofDots(sampled);
    if (!paste && !labels) return dots;
    const isWrong = (dot: number): boolean =>
      labels?.[dot]?.sign === SIGNS.wrong && sampled.states[dot] !== 0;
    return dots.map((colourIndex, dot) =>
      paste?.[dot] ? colours.overlays.paste : isWrong(dot) ? colours.labels.wrong : colourIndex,
    );
  }
}

function expandBox({ left, top, width, height }: Box, by: number): Box {
  return { left: left - by, top: top - by, width: width + 2 * by, height: height + 2 * by };
}

/** Returns the four sides of an outline just outside the box. */
function sidesAround(box: Box, thickness: number): Box[] {
  const outer = expandBox(box, thickness);
  return [
    { ...outer, height: thickness },
    { ...outer, height: thickness, top: box.top + box.height },
    { ...outer, width: thickness },
    { ...outer, width: thickness, left: box.left + box.width },
  ];
}

function drawOutline(pixels: Pixels, box: Box, thickness: number, colourIndex: number): void {
  for (const side of sidesAround(box, thickness))
    forEachRow(pixels, side, (row) => row.fill(colourIndex));
}

/**
 * Outlines the cursor's cell on the inside. A cell too small for that gets a box around it, which
 * is drawn only on the background, so that it hides no other cell.
 */
function drawCursor(pixels: Pixels, cell: Box, colourIndex: number): void {
  if (cell.width >= MIN_WIDTH_FOR_OUTLINE) {
    const thickness = cell.width >= 2 * MIN_WIDTH_FOR_OUTLINE ? 2 : 1;
    return drawOutline(pixels, expandBox(cell, -thickness), thickness, colourIndex);
  }
  for (const side of sidesAround(expandBox(cell, (FINDER_WIDTH - cell.width) >> 1), 2))
    forEachRow(pixels, side, (row) => row.set(row.map((index) => index || colourIndex)));
}
