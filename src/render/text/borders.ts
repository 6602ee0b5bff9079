import type { DisplayStyle } from './display-style';
import {
  BOLD,
  INVERSE,
  PLAIN,
  truncate,
  type Span,
  style,
  type Surface,
  type TextStyle,
  widthOfSpans,
} from './surface';

/** Clears a pane and draws its border. */
export function drawBorder(surface: Surface, display: DisplayStyle, hasFocus: boolean): void {
  surface.clear();
  const { width, height } = surface;
  surface.outline(
    { left: 0, top: 0, width, height },
    '╭╮╰╯─│',
    style(hasFocus ? display.theme.accent : display.theme.border),
  );
}

export function drawTitle(
  surface: Surface,
  display: DisplayStyle,
  title: string,
  hasFocus: boolean,
): void {
  const text = ` ${truncate(title, surface.width - 6)} `;
  if (surface.width > 7)
    surface.write(2, 0, [text, hasFocus ? style(display.theme.accent) | BOLD : PLAIN]);
}

/** Writes a note at the right of the bottom border, if it fits. */
export function drawFootnote(surface: Surface, ...spans: Span[]): void {
  const length = widthOfSpans(spans) + 2;
  if (length + 4 > surface.width) return;
  surface.write(surface.width - 2 - length, surface.height - 1, [' ', PLAIN], ...spans, [
    ' ',
    PLAIN,
  ]);
}

/** Draws a bordered pane with a title, and returns the surface inside the border. */
export function drawFrame(
  surface: Surface,
  display: DisplayStyle,
  title: string,
  hasFocus: boolean,
): Surface {
  drawBorder(surface, display, hasFocus);
  drawTitle(surface, display, title, hasFocus);
  return surface.inset(1, 1);
}

/** Draws the heading of a group of rows in a list, followed by a line to the right margin. */
export function drawHeading(line: Surface, { theme }: DisplayStyle, heading: string): void {
  const end = line.write(1, 0, [`${heading} `, style(theme.accent) | BOLD]);
  line.write(end, 0, ['─'.repeat(Math.max(0, line.width - end - 1)), style(theme.border)]);
}

export type Hint = readonly [key: string, action: string];

/** Formats key hints such as `g go  s step`, with the keys highlighted. */
export function hintSpans(hints: readonly Hint[], { theme }: DisplayStyle): Span[] {
  return hints.flatMap(([key, action], index): Span[] => [
    [`${index > 0 ? '  ' : ''}${key}`, style(theme.key) | BOLD],
    [` ${action}`, style(theme.muted)],
  ]);
}

/** The style of the selected row of a list. */
export const selectedRowStyle = ({ theme }: DisplayStyle): TextStyle =>
  style(theme.accent) | INVERSE | BOLD;
