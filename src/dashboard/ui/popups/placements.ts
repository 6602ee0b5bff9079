// The outcomes of a search of placements, listed as they come. Beside the list, a copy of the world
// plays with the part in the chosen place. The part has the paste's colour, and the cursor is shown.
import { boxOf } from '../../../analysis/objects/cell-list';
import { describeResult } from '../../../analysis/place/outcome';
import type { Outcome, Placement } from '../../../analysis/place/tally';
import { type Box, covers } from '../../../core/box';
import type { SampleGrid } from '../../../core/cells/cells';
import { boundingUnion, point, type Rect, rectAt, shifted } from '../../../core/geometry';
import { clamp, formatThousands } from '../../../core/numbers';
import { capitalised } from '../../../core/text';
import { describeExample, placedCells, placementToRle } from '../../../operations/place/report';
import {
  drawFootnote,
  drawFrame,
  type Hint,
  hintSpans,
  selectedRowStyle,
} from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { padToWidth } from '../../../render/text/glyphs';
import { centreBox } from '../../../render/text/layout';
import { CURSOR, PASTED, setOverlay } from '../../../render/text/overlays';
import { PLAIN, style, type Surface, wrapText } from '../../../render/text/surface';
import type { Controller } from '../../controller/controller';
import type { PlacementSearch } from '../../controller/placement-search';
import type { MouseEvent } from '../terminal/input';
import { SIDEWAYS_STEPS, VI_LIST_STEPS } from '../widgets/menu';
import { PatternPreview } from './pattern-preview';
import type { Popup } from './stack';

const HINTS: readonly Hint[] = [
  ['↑↓', 'outcome'],
  ['←→', 'placement'],
  ['Enter', 'land it'],
  ['Esc', 'stop'],
];
/** The rows of the counts and the line under them. */
const HEADER_ROWS = 2;
const COUNT_WIDTH = 5;
const MAX_LIST_WIDTH = 72;
/** The preview leaves this many cells round the part, to show which way ships leave. */
const MARGIN = 8;
/** The preview plays fast, because a glider may take a hundred generations to arrive. */
const STEP_MS = 30;

export class PlacementsPopup implements Popup {
  /** The index of the first outcome on show. */
  private scrollTop = 0;
  private preview?: { placement: Placement; picture: PatternPreview };
  /** Where the list was last drawn, and the outcome on each of its rows, for handling clicks. */
  private readonly outcomesByRow = new Map<number, Outcome>();
  private list: Box = { left: 0, top: 0, width: 0, height: 0 };

  constructor(
    private readonly search: PlacementSearch,
    private readonly controller: Controller,
  ) {}

  press(key: string, close: () => void): void {
    const { search, controller } = this;
    // The placement on screen is the one to land, even if a better one has just been found.
    const placement = this.preview?.placement;
    if (key in VI_LIST_STEPS) search.moveBy(VI_LIST_STEPS[key]);
    else if (key in SIDEWAYS_STEPS) search.stepPlacement(SIDEWAYS_STEPS[key]);
    else if (key === 'enter' && placement) {
      close();
      return controller.attempt(() => search.land(placement));
    }
    this.updatePreview();
  }

  handleMouse({ action, column, row }: MouseEvent, close: () => void): void {
    const { outcomes, outcome } = this.search;
    const clicked =
      action === 'press' &&
      covers(this.list, column, row) &&
      this.outcomesByRow.get(row - this.list.top);
    if (action.startsWith('wheel')) this.press(action === 'wheel-up' ? 'up' : 'down', close);
    else if (clicked && outcome)
      this.search.moveBy(outcomes.indexOf(clicked) - outcomes.indexOf(outcome));
  }

  dispose(): void {
    this.search.stop();
    this.preview?.picture.dispose();
  }

  draw(screen: Surface, display: DisplayStyle): void {
    const { theme } = display;
    const box = centreBox(screen, { width: 200, height: 60 });
    const surface = screen.part(box);
    const content = drawFrame(surface, display, 'If it lands near here, the paste…', true);
    const { height } = content;
    const width = clamp(Math.round(content.width / 2), 1, MAX_LIST_WIDTH);
    this.list = {
      left: box.left + 1,
      top: box.top + 1 + HEADER_ROWS,
      width,
      height: height - HEADER_ROWS,
    };
    content.write(1, 0, [this.status, style(theme.muted)]);
    content.write(1, 1, ['─'.repeat(Math.max(0, width - 2)), style(theme.border)]);
    this.drawList(screen.part(this.list), display);
    for (let y = 0; y < height; y++) content.put(width, y, '│', style(theme.border));
    this.drawPreview(
      content.part({ left: width + 2, top: 0, width: content.width - width - 3, height }),
      display,
    );
    drawFootnote(surface, ...hintSpans(HINTS, display));
  }

  private get status(): string {
    const { tally, fraction } = this.search;
    const tried = `${formatThousands(tally.tried)} tried, ${formatThousands(tally.missed)} miss`;
    return fraction < 1 ? `${tried}; ${Math.floor(100 * fraction)}%` : tried;
  }

  private drawList(surface: Surface, display: DisplayStyle): void {
    const { outcomes, outcome: chosen, fraction, problem } = this.search;
    if (problem || !chosen) {
      const nothing =
        fraction < 1
          ? 'Searching…'
          : 'Nothing reacts with it near here. Press Esc, and move the cursor to where something passes.';
      const lines = wrapText(problem ? capitalised(problem) : nothing, surface.width - 2);
      return lines.forEach((line, y) =>
        surface.write(1, y, [line, problem ? style(display.theme.error) : PLAIN]),
      );
    }
    const linesOf = (outcome: Outcome): string[] =>
      wrapText(describeResult(outcome), Math.max(1, surface.width - COUNT_WIDTH - 3));
    const index = outcomes.indexOf(chosen);
    this.scrollTop = clamp(this.scrollTop, index - surface.height, index);
    while (
      this.scrollTop < index &&
      outcomes.slice(this.scrollTop, index + 1).flatMap(linesOf).length > surface.height
    )
      this.scrollTop++;
    this.outcomesByRow.clear();
    let y = 0;
    for (const outcome of outcomes.slice(this.scrollTop, this.scrollTop + surface.height)) {
      const plain = outcome.survives ? PLAIN : style(display.theme.muted);
      linesOf(outcome).forEach((line, n) => {
        const count = n === 0 ? `${formatThousands(outcome.count)}×` : '';
        const text = padToWidth(`${count.padStart(COUNT_WIDTH + 1)} ${line}`, surface.width);
        this.outcomesByRow.set(y, outcome);
        surface.write(0, y++, [text, outcome === chosen ? selectedRowStyle(display) : plain]);
      });
    }
  }

  private drawPreview(surface: Surface, display: DisplayStyle): void {
    const { plan, outcome, placement } = this.search;
    this.updatePreview();
    if (!outcome || !placement) return;
    const { examples, count } = outcome;
    // A placement that was chosen early may since have been pushed out of the examples by nearer ones.
    const number = examples.indexOf(placement) + 1;
    const total = `${count > examples.length ? 'the nearest ' : ''}${examples.length}`;
    const caption = `${number > 0 ? `${number} of ${total}: ` : ''}${describeExample(plan, placement)}`;
    const lines = wrapText(caption, Math.max(1, surface.width));
    lines.forEach((line, y) => surface.write(0, y, [line, style(display.theme.muted)]));
    const box = {
      left: 0,
      top: lines.length,
      width: surface.width,
      height: surface.height - lines.length,
    };
    this.preview?.picture.drawPicture(surface.part(box), display);
  }

  private updatePreview(): void {
    const { plan, placement } = this.search;
    if (!placement || placement === this.preview?.placement) return;
    this.preview?.picture.dispose();
    const { left, top, width, height } = boxOf(placedCells(plan, placement));
    const partWithMargin = (margin: number): Rect =>
      rectAt(
        shifted(point(left - margin, top - margin), plan.origin),
        width + 2 * margin,
        height + 2 * margin,
      );
    const cursor = rectAt(this.controller.cursor.at, 1, 1);
    const fixedArea = (bounds: Rect): Rect =>
      [partWithMargin(MARGIN), cursor].reduce(boundingUnion, bounds);
    const overlaysFor = (grid: SampleGrid, states: Uint8Array): Uint8Array => {
      const inPart = new Uint8Array(states.length);
      setOverlay(inPart, grid, partWithMargin(0), PASTED);
      const overlays = inPart.map((flag, dot) => (states[dot] ? flag : 0));
      setOverlay(overlays, grid, cursor, CURSOR);
      return overlays;
    };
    const source = { pasted: placementToRle(plan, placement) };
    this.preview = {
      placement,
      picture: new PatternPreview(source, this.controller, fixedArea, {
        overlaysFor,
        stepMs: STEP_MS,
      }),
    };
  }
}
