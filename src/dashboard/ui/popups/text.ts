import { InputError } from '../../../core/errors';
import { clamp } from '../../../core/numbers';
import type { Rule } from '../../../core/rule';
import { drawFootnote, drawFrame, hintSpans } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { centreBox, layoutOf } from '../../../render/text/layout';
import { rulePage } from '../../../render/text/rule-page';
import {
  BOLD,
  PLAIN,
  type Span,
  style,
  type Surface,
  wrapText,
} from '../../../render/text/surface';
import { describeRule, ruleTitle } from '../../../rules/registry';
import { type Command, keyLabel, usageOf } from '../../commands/command';
import { commandGroups } from '../../commands/table';
import type { MouseEvent } from '../terminal/input';
import { VI_LIST_STEPS } from '../widgets/menu';
import type { Popup } from './stack';

const STEPS: Readonly<Record<string, number>> = { ...VI_LIST_STEPS, space: 10 };

interface Page {
  readonly title: string;
  /** The maximum width of the page's lines. */
  readonly maxWidth: number;
  /**
   * The page describes the board, so it covers the statistics pane instead, in as many columns as
   * fit.
   */
  readonly keepsBoardVisible?: boolean;
  /** The hotkey that opens the page, which also closes it. */
  readonly key: string;
  linesFor(width: number, display: DisplayStyle): Span[][];
}

/** The total width of the border and the space on both sides. */
const MARGINS = 4;

/** A read-only page of text, which scrolls if it is long. */
class TextPopup implements Popup {
  private scrollTop = 0;

  constructor(private readonly page: Page) {}

  press(key: string, close: () => void): void {
    if (key in STEPS) this.scrollTop = clamp(this.scrollTop + STEPS[key], 0, 1e6);
    else if (['enter', 'q', this.page.key].includes(key)) close();
  }

  handleMouse({ action }: MouseEvent, close: () => void): void {
    if (action === 'press') close();
    else if (action.startsWith('wheel')) this.scrollTop += action === 'wheel-up' ? -3 : 3;
  }

  draw(screen: Surface, display: DisplayStyle): void {
    const { title, maxWidth, keepsBoardVisible } = this.page;
    const width = Math.min(maxWidth, screen.width - MARGINS);
    const lines = this.page.linesFor(width, display);
    const { stats } = layoutOf(screen);
    // A full-width page takes the full height too, because slivers of the panes would look like a
    // glitch.
    const height = width + MARGINS < screen.width ? lines.length + 2 : screen.height;
    const box =
      keepsBoardVisible && stats.height > 0
        ? stats
        : centreBox(screen, { width: width + MARGINS, height });
    const surface = screen.part(box);
    const content = drawFrame(surface, display, title, true).inset(1, 0);
    const shown = content.height * Math.max(1, Math.floor(box.width / (width + MARGINS)));
    this.scrollTop = clamp(this.scrollTop, 0, Math.max(0, lines.length - shown));
    lines
      .slice(this.scrollTop, this.scrollTop + shown)
      .forEach((spans, n) =>
        content.write(
          Math.floor(n / content.height) * (width + MARGINS),
          n % content.height,
          ...spans,
        ),
      );
    const more = lines.length > this.scrollTop + shown ? 'more' : 'scroll';
    const scrolling = lines.length > shown ? [['↑ ↓', more] as const] : [];
    drawFootnote(surface, ...hintSpans([...scrolling, ['Esc', 'close']], display));
  }
}

export function reportPopup(title: string, paragraphs: readonly string[]): Popup {
  const linesFor = (width: number): Span[][] =>
    paragraphs.flatMap((text, index) =>
      wrapText(text, width).map((line): Span[] => [[line, PLAIN | (index === 0 ? BOLD : 0)]]),
    );
  return new TextPopup({ title, maxWidth: 76, keepsBoardVisible: true, key: 'i', linesFor });
}

export function rulesPopup(rule: Rule): Popup {
  const sentences = describeRule(rule);
  return new TextPopup({
    title: `The rules of ${ruleTitle(rule)}`,
    maxWidth: 88,
    key: 'E',
    linesFor: (width, display) => rulePage(rule, sentences, width, display),
  });
}

const FIRST_STEPS = [
  ['T', 'Take a two-minute tour'],
  ['/', 'Open a pattern, a rule or an ecosystem from the gallery'],
  ['E', 'See the rules'],
  ['Z', 'Go from Life to the Game of Livestock, or back'],
  ['Arrows hjkl', 'Move the cursor; with Shift, ten cells'],
  ['Space', 'Pause a run, or else switch the cell on or off'],
  ['Enter', 'Go or Pause'],
  ['Tab', 'Go to the menu, and back'],
  ['u', 'Undo anything'],
  [':', 'Find any command by a word, or type it'],
  ['q', 'Quit'],
];
const MOUSE_HELP = [
  ['Drag', 'Draw, or erase if you start on a cell'],
  ['Right-drag', 'Pan'],
  ['Wheel', 'Zoom at the pointer'],
];

/** Finds the commands that mention the topic in their group, name or help. */
function groupsAbout(topic: string): [string, Command[]][] {
  const mentions = (command: Command): boolean =>
    `${command.group} ${usageOf(command)} ${command.help}`
      .toLowerCase()
      .includes(topic.toLowerCase());
  const groups = commandGroups()
    .map(([group, commands]): [string, Command[]] => [group, commands.filter(mentions)])
    .filter(([, commands]) => commands.length > 0);
  if (groups.length === 0) throw new InputError(`no command mentions "${topic}"; ? lists them all`);
  return groups;
}

export function helpPopup(topic = ''): Popup {
  const groups = groupsAbout(topic);
  function linesFor(width: number, { theme }: DisplayStyle): Span[][] {
    const usageWidth = width > 85 ? 31 : 24;
    const heading = (text: string): Span[] => [[text, style(theme.accent) | BOLD]];
    const row = (keys: string, usage: string, help: string): Span[] => [
      [` ${keys}`.padEnd(13), style(theme.key) | BOLD],
      [usage && `${usage} `.padEnd(usageWidth), style(theme.muted)],
      [help, PLAIN],
    ];
    const plain = (title: string, rows: string[][]): Span[][] => [
      heading(title),
      ...rows.map(([keys, help]) => row(keys, '', help)),
    ];
    const commandLines = groups.flatMap(([group, commands]) => [
      heading(group),
      ...commands.map((command) =>
        row(command.keys.map(keyLabel).join(' '), usageOf(command), command.help),
      ),
      [],
    ]);
    if (topic) return commandLines.slice(0, -1);
    return [
      ...plain('First steps', FIRST_STEPS),
      [],
      ...commandLines,
      ...plain('Mouse', MOUSE_HELP),
    ];
  }
  return new TextPopup({
    title: topic ? `Help on ${topic}` : 'Help',
    maxWidth: 88,
    key: '?',
    linesFor,
  });
}

const ADVICE = "Sent to the terminal's clipboard. If that is empty, Shift-drag over the text.";

/**
 * Shows copied text without a border, so that it can be selected with the mouse in terminals that
 * ignore clipboard requests.
 */
export class CopyPopup implements Popup {
  private readonly lines: string[];
  private scrollTop = 0;

  constructor(text: string) {
    this.lines = text.trimEnd().split('\n');
  }

  press(key: string, close: () => void): void {
    if (key in VI_LIST_STEPS) this.scrollTop += VI_LIST_STEPS[key];
    else if (['enter', 'q', 'Y'].includes(key)) close();
  }

  draw(screen: Surface, display: DisplayStyle): void {
    const { width, height } = screen;
    screen.clear();
    screen.write(0, 0, [ADVICE, style(display.theme.muted)]);
    const content = screen.part({ left: 0, top: 2, width, height: height - 4 });
    const row = new RegExp(`.{1,${Math.max(1, width)}}`, 'gu');
    const rows = this.lines.flatMap((line) =>
      line.length > width ? (line.match(row) ?? []) : line,
    );
    this.scrollTop = clamp(this.scrollTop, 0, Math.max(0, rows.length - content.height));
    rows
      .slice(this.scrollTop, this.scrollTop + content.height)
      .forEach((line, y) => content.write(0, y, [line, PLAIN]));
    if (rows.length > content.height)
      screen.write(1, height - 2, ...hintSpans([['↑ ↓', 'scroll']], display));
  }
}
