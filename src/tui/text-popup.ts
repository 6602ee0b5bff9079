import { keyLabel, usageOf } from '../commands/command';
import { commandGroups } from '../commands/table';
import { clamp } from '../core/numbers';
import { drawFootnote, drawFrame, hintSpans } from '../render/frame';
import { centred } from '../render/layout';
import type { Look } from '../render/look';
import { BOLD, PLAIN, type Span, style, type Surface, wrapped } from '../render/surface';
import type { MouseEvent } from './input';
import { LIST_STEPS } from './menu-widget';
import type { Popup } from './popups';

const STEPS: Readonly<Record<string, number>> = { ...LIST_STEPS, k: -1, j: 1, space: 10 };

/** Something to read, which scrolls if it is long. */
class TextPopup implements Popup {
  private first = 0;

  constructor(
    private readonly title: string,
    private readonly widest: number,
    private readonly linesFor: (width: number, look: Look) => Span[][],
  ) {}

  press(key: string, close: () => void): void {
    if (key in STEPS) this.first = clamp(this.first + STEPS[key], 0, 1e6);
    else if (['enter', 'q', '?', 'i'].includes(key)) close();
  }

  point({ action }: MouseEvent, close: () => void): void {
    if (action === 'press') close();
    else if (action.startsWith('wheel')) this.first += action === 'wheel-up' ? -3 : 3;
  }

  draw(screen: Surface, look: Look): void {
    const width = Math.min(this.widest, screen.width);
    const lines = this.linesFor(width - 4, look);
    const surface = screen.part(centred(screen, { width, height: lines.length + 2 }));
    const room = drawFrame(surface, look, this.title, true).inset(1, 0);
    this.first = clamp(this.first, 0, Math.max(0, lines.length - room.height));
    lines.slice(this.first).forEach((spans, y) => room.write(0, y, ...spans));
    const scrolling = lines.length > room.height ? [['↑ ↓', 'scroll'] as const] : [];
    drawFootnote(surface, ...hintSpans([...scrolling, ['Esc', 'close']], look));
  }
}

export function reportPopup(title: string, paragraphs: readonly string[]): Popup {
  return new TextPopup(title, 60, (width) =>
    paragraphs.flatMap((text, index) =>
      wrapped(text, width).map((line): Span[] => [[line, PLAIN | (index === 0 ? BOLD : 0)]]),
    ),
  );
}

const FIRST_STEPS = [
  ['Arrows hjkl', 'Move the cursor; with Shift, ten cells'],
  ['Space', 'Switch the cell on or off'],
  ['Enter', 'Go or Pause'],
  ['Tab', 'Go to the menu, and back'],
  ['u', 'Undo anything'],
  ['q', 'Quit'],
];
const MOUSE_HELP = [
  ['Drag', 'Draw, or erase if you start on a cell'],
  ['Right-drag', 'Pan'],
  ['Wheel', 'Zoom at the pointer'],
];

export function helpPopup(): Popup {
  return new TextPopup('Help', 92, (width, { theme }) => {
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
    const commandLines = commandGroups().flatMap(([group, commands]) => [
      heading(group),
      ...commands.map((command) =>
        row(command.keys.map(keyLabel).join(' '), usageOf(command), command.help),
      ),
      [],
    ]);
    return [
      ...plain('First steps', FIRST_STEPS),
      [],
      ...commandLines,
      ...plain('Mouse', MOUSE_HELP),
    ];
  });
}
