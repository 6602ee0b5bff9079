import type { DisplayStyle } from './display-style';
import {
  BOLD,
  INVERSE,
  PLAIN,
  shortened,
  type Span,
  style,
  type Surface,
  type TextStyle,
  widthOfSpans,
} from './surface';

/** Empties a pane and draws its border. */
export function drawBorder(surface: Surface, look: DisplayStyle, hasFocus: boolean): void {
  surface.clear();
  const { width, height } = surface;
  surface.outline(
    { left: 0, top: 0, width, height },
    '╭╮╰╯─│',
    style(hasFocus ? look.theme.accent : look.theme.border),
  );
}

export function drawTitle(
  surface: Surface,
  look: DisplayStyle,
  title: string,
  hasFocus: boolean,
): void {
  const text = ` ${shortened(title, surface.width - 6)} `;
  if (surface.width > 7)
    surface.write(2, 0, [text, hasFocus ? style(look.theme.accent) | BOLD : PLAIN]);
}

/** Small print at the right of the bottom border, if there is room. */
export function drawFootnote(surface: Surface, ...spans: Span[]): void {
  const length = widthOfSpans(spans) + 2;
  if (length + 4 > surface.width) return;
  surface.write(surface.width - 2 - length, surface.height - 1, [' ', PLAIN], ...spans, [
    ' ',
    PLAIN,
  ]);
}

/** A bordered pane with a title. Gives the room inside it. */
export function drawFrame(
  surface: Surface,
  look: DisplayStyle,
  title: string,
  hasFocus: boolean,
): Surface {
  drawBorder(surface, look, hasFocus);
  drawTitle(surface, look, title, hasFocus);
  return surface.inset(1, 1);
}

export type Hint = readonly [key: string, does: string];

/** `g go  s step`, with the keys picked out. */
export function hintSpans(hints: readonly Hint[], { theme }: DisplayStyle): Span[] {
  return hints.flatMap(([key, does], index): Span[] => [
    [`${index > 0 ? '  ' : ''}${key}`, style(theme.key) | BOLD],
    [` ${does}`, style(theme.muted)],
  ]);
}

/** For the chosen row of a list. */
export const highlight = ({ theme }: DisplayStyle): TextStyle =>
  style(theme.accent) | INVERSE | BOLD;
