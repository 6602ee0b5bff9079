import { type Box, covers } from '../../../core/box';
import { clamp, formatThousands } from '../../../core/numbers';
import { colourOf } from '../../../render/state-colours';
import {
  drawFootnote,
  drawFrame,
  drawHeading,
  type Hint,
  hintSpans,
  selectedRowStyle,
} from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { padToWidth, widthOf } from '../../../render/text/glyphs';
import { centreBox, layoutOf, scrollToShow } from '../../../render/text/layout';
import {
  BOLD,
  INVERSE,
  PLAIN,
  style,
  type Surface,
  truncate,
  wrapText,
} from '../../../render/text/surface';
import type { Choice, Listing } from '../../commands/shell';
import type { PatternSource } from '../../world/sources';
import type { MouseEvent } from '../terminal/input';
import { LIST_STEPS } from '../widgets/menu';
import { LineEditor } from './line-editor';
import type { PatternPreview } from './pattern-preview';
import type { Popup } from './stack';

const STEPS: Readonly<Record<string, number>> = { ...LIST_STEPS, 'ctrl-p': -1, 'ctrl-n': 1 };
/** In a list with headings, these keys move from group to group. */
const GROUP_STEPS: Readonly<Record<string, number>> = { left: -1, right: 1 };
/** The rows of the search field and the line under it. */
const HEADER_ROWS = 2;
/** A picker repeats the selected row's detail in a footer, where there is more room for it. */
const FOOTER_ROWS = 2;
/** A panel is too narrow for details in its rows, so it shows them only in the footer. */
const PANEL_FOOTER_ROWS = 4;

/**
 * A list that is filtered as the user types. It serves the pickers, the census, the gallery and
 * the files of a folder.
 */
export class ListPopup implements Popup {
  private readonly query = new LineEditor();
  private readonly total: number;
  private choices: readonly Choice[];
  private index = 0;
  private scrollTop = 0;
  /** Asks the next draw to scroll the selected choice's heading to the top. */
  private showsHeadingFirst = true;
  private preview?: PatternPreview;
  /** Where the rows were last drawn on the screen, for handling clicks. */
  private rows: Box = { left: 0, top: 0, width: 0, height: 0 };

  constructor(
    private readonly listing: Listing,
    private readonly startPreview: (source: PatternSource) => PatternPreview,
    private readonly attempt: (action: () => void | Promise<void>) => void,
  ) {
    this.choices = listing.choices('');
    this.total = this.choices.length;
    this.moveTo(listing.startsOn ? this.choices.findIndex(listing.startsOn) : 0);
  }

  private get heading(): string | undefined {
    return this.choices[this.index]?.heading;
  }

  press(key: string, close: () => void): void {
    const chosen: Choice | undefined = this.choices[this.index];
    if (key in STEPS) this.moveTo(this.index + STEPS[key]);
    else if (key in GROUP_STEPS && this.heading) this.moveToGroup(GROUP_STEPS[key]);
    else if (key === 'enter') this.attempt(() => chosen?.choose(close));
    else if (key === 'tab') this.attempt(() => chosen?.chooseAlternative?.(close));
    else this.search(() => this.query.press(key));
  }

  paste(text: string): void {
    this.search(() => this.query.insert(text.trim()));
  }

  /** A click selects a row, and a click on the selected row acts like Enter. */
  handleMouse({ action, column, row }: MouseEvent, close: () => void): void {
    const clicked = this.rowsOf(this.choices)[this.scrollTop + row - this.rows.top];
    const index = this.choices.findIndex((choice) => choice === clicked);
    if (action.startsWith('wheel')) this.moveTo(this.index + (action === 'wheel-up' ? -1 : 1));
    else if (action !== 'press' || !covers(this.rows, column, row) || index < 0) return;
    else if (index === this.index) this.press('enter', close);
    else this.moveTo(index);
  }

  dispose(): void {
    this.preview?.dispose();
  }

  draw(screen: Surface, display: DisplayStyle): void {
    const { title, hints, kind } = this.listing;
    const box = this.boxOn(screen);
    const surface = screen.part(box);
    const content = drawFrame(surface, display, title, true);
    const width =
      kind === 'browser' && content.width > 50 ? clamp(content.width >> 2, 32, 48) : content.width;
    const footerRows = this.footerRowsIn(content);
    this.rows = {
      left: box.left + 1,
      top: box.top + 1 + HEADER_ROWS,
      width,
      height: content.height - HEADER_ROWS - footerRows,
    };

    const countText = ` ${formatThousands(this.choices.length)}`;
    content.write(1, 0, ['/', style(display.theme.key) | BOLD]);
    this.query.draw(
      content.part({ left: 3, top: 0, width: width - 4 - countText.length, height: 1 }),
    );
    if (this.query.text === '' && kind === 'browser')
      content.write(5, 0, ['Type to search', style(display.theme.muted)]);
    content.write(width - 1 - countText.length, 0, [countText, style(display.theme.muted)]);
    content.write(1, 1, ['─'.repeat(Math.max(0, width - 2)), style(display.theme.border)]);
    this.drawRows(screen.part(this.rows), display);
    if (footerRows > 0) {
      const top = content.height - footerRows;
      this.drawFooter(
        content.part({ left: 1, top, width: width - 2, height: footerRows }),
        display,
      );
    }
    if (width < content.width) {
      for (let y = 0; y < content.height; y++)
        content.put(width, y, '│', style(display.theme.border));
      this.preview?.draw(
        content.part({
          left: width + 2,
          top: 0,
          width: content.width - width - 3,
          height: content.height,
        }),
        display,
      );
    }
    const ownHints = this.choices[this.index]?.hints ?? hints;
    const groupHints: Hint[] = this.heading ? [['← →', 'shelves']] : [];
    drawFootnote(surface, ...hintSpans([...groupHints, ...ownHints], display));
  }

  private boxOn(screen: Surface): Box {
    const height = this.total + HEADER_ROWS + FOOTER_ROWS + 2;
    if (this.listing.kind === 'browser') return centreBox(screen, screen);
    if (this.listing.kind === 'picker') return centreBox(screen, { width: 98, height });
    return layoutOf(screen, true).menu;
  }

  private detailLines(width: number): string[] {
    return wrapText((this.choices[this.index]?.detail ?? '').replace(/ +/g, ' '), width);
  }

  /** A panel's footer grows into the rows that its list leaves empty. */
  private footerRowsIn({ width, height }: Surface): number {
    const { kind } = this.listing;
    if (kind !== 'panel') return kind === 'picker' ? FOOTER_ROWS : 0;
    const spare = height - HEADER_ROWS - this.choices.length;
    return Math.max(PANEL_FOOTER_ROWS, Math.min(1 + this.detailLines(width - 2).length, spare));
  }

  private drawFooter(surface: Surface, { theme }: DisplayStyle): void {
    const { width, height } = surface;
    const lines = this.detailLines(width);
    // An ellipsis shows that the detail is truncated, so that part of a code is not mistaken for
    // all of it.
    if (lines.length >= height) lines[height - 2] = truncate(`${lines[height - 2]}…`, width);
    surface.write(0, 0, ['─'.repeat(surface.width), style(theme.border)]);
    lines.forEach((line, y) => surface.write(0, 1 + y, [line, PLAIN]));
  }

  /** The rows to draw: every choice, with a heading above the first one of each group. */
  private rowsOf(choices: readonly Choice[]): (Choice | string)[] {
    return choices.flatMap((choice, n) =>
      choice.heading && choice.heading !== choices[n - 1]?.heading
        ? [choice.heading, choice]
        : [choice],
    );
  }

  private drawRows(surface: Surface, display: DisplayStyle): void {
    const rows = this.rowsOf(this.choices);
    const selected = rows.indexOf(this.choices[this.index]);
    const { height } = surface;
    if (this.showsHeadingFirst) this.scrollTop = rows.indexOf(this.heading ?? '');
    this.showsHeadingFirst = false;
    // Showing the row above the selected one too brings a group's heading into view.
    const above = typeof rows[selected - 1] === 'string' ? selected - 1 : selected;
    for (const row of [above, selected])
      this.scrollTop = scrollToShow(this.scrollTop, row, height, rows.length);
    const shown = rows.slice(this.scrollTop, this.scrollTop + height);
    const labels = shown.flatMap((row) => (typeof row === 'string' ? [] : row.label));
    const labelWidth = Math.max(0, ...labels.map(widthOf));
    if (shown.length === 0) surface.write(1, 0, ['Nothing matches', style(display.theme.muted)]);
    shown.forEach((row, top) => {
      const line = surface.part({ left: 0, top, width: surface.width, height: 1 });
      if (typeof row === 'string') drawHeading(line, display, row);
      else this.drawChoice(line, display, row, labelWidth);
    });
  }

  /** A picker aligns the details in a column, and the browser puts them at the right. */
  private drawChoice(
    line: Surface,
    display: DisplayStyle,
    choice: Choice,
    labelWidth: number,
  ): void {
    const { label, detail = '', swatch } = choice;
    const { kind } = this.listing;
    const isSelected = choice === this.choices[this.index];
    const indent = swatch ? '    ' : ' ';
    const name = indent + truncate(label, line.width - 1 - indent.length);
    line.write(0, 0, [
      padToWidth(name, line.width),
      isSelected ? selectedRowStyle(display) : PLAIN,
    ]);
    if (swatch) {
      const state = swatch.rule.states[swatch.state];
      const textStyle = style(colourOf(swatch.rule, state, display.theme)) | INVERSE;
      line.write(1, 0, [display.hasColour ? '  ' : state.symbol.padEnd(2), textStyle]);
    }
    const x = kind === 'picker' ? indent.length + labelWidth + 2 : line.width - 1 - widthOf(detail);
    if (x > widthOf(name) && kind !== 'panel')
      line.write(x, 0, [
        truncate(detail, line.width - x - 1),
        isSelected ? selectedRowStyle(display) : style(display.theme.muted),
      ]);
  }

  /** Moves to the first choice under the next or the previous heading, going round at the ends. */
  private moveToGroup(step: number): void {
    const headings = [...new Set(this.choices.map(({ heading }) => heading))];
    const next = headings.at((headings.indexOf(this.heading) + step) % headings.length);
    this.moveTo(this.choices.findIndex(({ heading }) => heading === next));
    this.showsHeadingFirst = true;
  }

  private search(edit: () => void): void {
    const before = this.query.text;
    edit();
    if (this.query.text === before) return;
    this.choices = this.listing.choices(this.query.text);
    this.moveTo(0);
  }

  private moveTo(index: number): void {
    this.index = clamp(index, 0, Math.max(0, this.choices.length - 1));
    this.preview?.dispose();
    const source = this.choices[this.index]?.preview;
    this.preview = source && this.startPreview(source);
  }
}
