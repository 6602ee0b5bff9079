// A soup search runs random patterns (soups) and counts the objects that they leave; see
// analysis/search/haul.ts. Each row here is one kind of object, identified by its apgcode (its
// code in the Catagolue database), with some sample soups that left it.
import { objectNameIn, soupCode } from '../../../analysis/search/haul';
import { type Box, covers } from '../../../core/box';
import { clamp, formatCount, formatThousands, modulo } from '../../../core/numbers';
import { capitalised } from '../../../core/text';
import { drawFootnote, drawFrame, type Hint, hintSpans } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { centreBox, scrollToShow } from '../../../render/text/layout';
import {
  BOLD,
  PLAIN,
  type Span,
  style,
  type Surface,
  truncate,
  truncateMiddle,
} from '../../../render/text/surface';
import {
  type LiveSearch,
  type SearchActions,
  type SearchRow,
  type SoupMoment,
  UNSETTLED,
} from '../../controller/live-search';
import type { PatternSource } from '../../world/sources';
import type { MouseEvent } from '../terminal/input';
import { SIDEWAYS_STEPS, VI_LIST_STEPS } from '../widgets/menu';
import type { PatternPreview } from './pattern-preview';
import { SearchLists } from './search-lists';
import { drawSearchRow, hasCells, ROW_HEIGHT } from './search-table';
import type { Popup } from './stack';

/** The rows of the summary and the line under it. */
const HEADER_ROWS = 2;
/** The rows under the preview, which name the selected sample soup. */
const SOUP_ROWS = 3;
/** A narrower pop-up shows only the table, with no preview. */
const WIDTH_FOR_PREVIEW = 70;
const WIDTH_FOR_MOST_HINTS = 62;
const WIDTH_FOR_ALL_HINTS = 78;

/**
 * The live table of a soup search, with a preview of the selected object. Closing it pauses the
 * search.
 */
export class SearchPopup implements Popup {
  private scrollTop = 0;
  /** The index of the selected object's sample soup that Enter opens. */
  private sample = 0;
  /** The page of notable soups, while it is shown in place of the objects. */
  private lists?: SearchLists;
  private previewed?: string;
  private preview?: PatternPreview;
  /** Where the table was last drawn on the screen, for handling clicks. */
  private table: Box = { left: 0, top: 0, width: 0, height: 0 };

  constructor(
    private readonly live: LiveSearch,
    private readonly actions: SearchActions,
    private readonly startPreview: (source: PatternSource) => PatternPreview,
  ) {
    if (!live.problem) live.go();
  }

  private get index(): number {
    const { rows, chosen } = this.live;
    return Math.max(
      0,
      rows.findIndex(([apgcode]) => apgcode === chosen),
    );
  }

  private get row(): SearchRow | undefined {
    return this.live.rows[this.index];
  }

  press(key: string, close: () => void): void {
    const { live, actions } = this;
    const samples = this.row?.[1].samples ?? [];
    if (key in VI_LIST_STEPS) this.move(VI_LIST_STEPS[key]);
    else if (key === 'tab')
      this.lists = this.lists ? undefined : new SearchLists(live.search.tally.lists);
    else if (key in SIDEWAYS_STEPS && !this.lists)
      this.choose(this.row?.[0], modulo(this.sample + SIDEWAYS_STEPS[key], samples.length || 1));
    else if (key === 'enter' || key === 'o') this.open(key === 'o', close);
    else if (key === 'p' || (key === 'space' && live.isRunning)) live.pause();
    else if (key === 'g' || key === 'space') live.go();
    else if (key === 'f') this.choose([...live.finds].at(-1) ?? live.chosen);
    else if (key === 'w') actions.save();
    else if (key === 'q') close();
  }

  /** A click selects a row, and a click on the selected row opens its soup. */
  handleMouse({ action, column, row }: MouseEvent, close: () => void): void {
    const index = this.scrollTop + Math.floor((row - this.table.top) / ROW_HEIGHT);
    if (action.startsWith('wheel')) this.move(action === 'wheel-up' ? -1 : 1);
    else if (action !== 'press' || !covers(this.table, column, row)) return;
    else if (this.lists ? this.lists.click(row - this.table.top) : index === this.index)
      this.open(false, close);
    else if (!this.lists) this.move(index - this.index);
  }

  dispose(): void {
    this.live.pause();
    this.preview?.dispose();
  }

  draw(screen: Surface, display: DisplayStyle): void {
    const { root, rule, symmetry } = this.live.search.identity;
    const box = centreBox(screen, screen);
    const surface = screen.part(box);
    const content = drawFrame(surface, display, `Search: ${rule}, ${symmetry}, ${root}`, true);
    const border = style(display.theme.border);
    content.write(1, 0, ...this.headline(content.width - 2, display));
    content.write(1, 1, ['─'.repeat(Math.max(0, content.width - 2)), border]);

    const height = content.height - HEADER_ROWS;
    const width =
      content.width < WIDTH_FOR_PREVIEW ? content.width : clamp(content.width >> 1, 48, 60);
    this.table = { left: box.left + 1, top: box.top + 1 + HEADER_ROWS, width, height };
    if (this.lists) this.lists.draw(screen.part(this.table), display);
    else this.drawTable(screen.part(this.table), display);
    if (width < content.width) {
      for (let y = 0; y < height; y++) content.put(width, HEADER_ROWS + y, '│', border);
      const side = { left: width + 2, top: HEADER_ROWS, width: content.width - width - 3, height };
      this.drawChosen(content.part(side), display);
    }
    drawFootnote(surface, ...hintSpans(this.hints(content.width), display));
  }

  /** The index of the soup that Enter opens, and the object or generation that it is chosen for. */
  private get chosenSoup(): ({ index: number } & SoupMoment) | undefined {
    if (this.lists) return this.lists.chosen;
    if (!this.row) return undefined;
    const [apgcode, { samples }] = this.row;
    return { index: samples[this.sample], apgcode: apgcode === UNSETTLED ? undefined : apgcode };
  }

  private open(jumps: boolean, close: () => void): void {
    const soup = this.chosenSoup;
    if (soup) this.actions.openSoup(soup.index, close, jumps ? soup : undefined);
  }

  private headline(width: number, { theme }: DisplayStyle): Span[] {
    const { search, isRunning, problem, finds, soupsInRows } = this.live;
    if (problem) return [[truncate(capitalised(problem), width), style(theme.error)]];
    const { kinds } = search.tally;
    const speed = isRunning ? `${formatThousands(Math.round(search.soupsPerSecond))}/s` : 'paused';
    const summary = `${formatCount(soupsInRows, 'soup')}  ${speed}  ${formatCount(kinds.size, 'kind')}`;
    const find = [...finds].at(-1);
    const findText = find ? `  rare find: ${objectNameIn(search.identity, find) ?? find}` : '';
    return [
      [summary, PLAIN | BOLD],
      [truncate(findText, width - summary.length), style(theme.key)],
    ];
  }

  private hints(width: number): Hint[] {
    const most: Hint[] = [
      ['o', this.lists ? 'at end' : 'at birth'],
      ['Tab', this.lists ? 'objects' : 'longest'],
    ];
    const more: Hint[] = [
      ['f', 'find'],
      ['w', 'save'],
    ];
    return [
      ['Enter', 'open'],
      ...(width < WIDTH_FOR_MOST_HINTS ? [] : most),
      ['Space', this.live.isRunning ? 'pause' : 'go on'],
      ...(width < WIDTH_FOR_ALL_HINTS ? [] : more),
      ['Esc', 'close'],
    ];
  }

  private drawTable(surface: Surface, display: DisplayStyle): void {
    const { live, index } = this;
    const visibleCount = Math.max(1, Math.floor(surface.height / ROW_HEIGHT));
    this.scrollTop = scrollToShow(this.scrollTop, index, visibleCount, live.rows.length);
    if (live.rows.length === 0) surface.write(1, 0, ['Nothing yet', style(display.theme.muted)]);
    live.rows.slice(this.scrollTop, this.scrollTop + visibleCount).forEach((row, n) => {
      const place = { left: 0, top: n * ROW_HEIGHT, width: surface.width, height: ROW_HEIGHT };
      drawSearchRow(surface.part(place), row, live, this.scrollTop + n === index, display);
    });
  }

  private drawChosen(surface: Surface, display: DisplayStyle): void {
    const { row, sample, chosenSoup } = this;
    if (!chosenSoup) return;
    const { index, apgcode } = chosenSoup;
    const { identity, settings } = this.live.search;
    const soup = soupCode(identity, index);
    const code = apgcode && hasCells(apgcode) ? apgcode : soup;
    if (code !== this.previewed) {
      this.preview?.dispose();
      this.previewed = code;
      this.preview = this.startPreview({ code, rule: settings.rule });
    }
    const { width } = surface;
    const height = surface.height - SOUP_ROWS;
    this.preview?.draw(surface.part({ left: 0, top: 0, width, height }), display);
    if (row && !this.lists) {
      const place = `soup ${sample + 1} of ${formatThousands(row[1].samples.length)}`;
      surface.write(0, height + 1, ...hintSpans([['←→', place]], display));
    }
    surface.write(0, height + 2, [truncateMiddle(soup, width), PLAIN]);
  }

  private move(steps: number): void {
    const { rows } = this.live;
    if (this.lists) this.lists.move(steps);
    else this.choose(rows[clamp(this.index + steps, 0, rows.length - 1)]?.[0]);
  }

  private choose(apgcode: string | undefined, sample = 0): void {
    this.lists = undefined;
    this.live.chosen = apgcode;
    this.sample = sample;
  }
}
