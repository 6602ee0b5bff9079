// The dock holds the panels that are read together with the board, such as the phase plot. It lies
// beside the board, which shrinks to make room, so that no panel hides a cell.
import { type Hint, hintSpans } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import type { DockNeeds } from '../../../render/text/layout';
import { type Surface, widthOfSpans } from '../../../render/text/surface';

export interface DockedPanel extends DockNeeds {
  isOpen(): boolean;
  /** Draws the panel with its border. */
  draw(surface: Surface, display: DisplayStyle): void;
}

export class Dock {
  constructor(private readonly panels: readonly DockedPanel[]) {}

  /** What the open panels need together, or undefined if none is open. */
  get needs(): DockNeeds | undefined {
    const { open } = this;
    if (open.length === 0) return undefined;
    return {
      minWidth: Math.max(...open.map(({ minWidth }) => minWidth)),
      keepsMenu: open.every(({ keepsMenu }) => keepsMenu),
    };
  }

  /** Draws the open panels one above another, with equal heights. */
  draw(surface: Surface, display: DisplayStyle): void {
    const { open } = this;
    const topOf = (index: number): number => Math.round((index * surface.height) / open.length);
    open.forEach((panel, index) => {
      const top = topOf(index);
      const box = { left: 0, top, width: surface.width, height: topOf(index + 1) - top };
      panel.draw(surface.part(box), display);
    });
  }

  private get open(): DockedPanel[] {
    return this.panels.filter((panel) => panel.isOpen());
  }
}

/**
 * Writes key hints at the bottom of a panel, on as many rows as they need. They are left out if
 * they would cover any of its first `usedRows` rows.
 */
export function drawHintRows(
  content: Surface,
  hints: readonly Hint[],
  usedRows: number,
  display: DisplayStyle,
): void {
  const rows: Hint[][] = [];
  for (const hint of hints) {
    const last = rows.at(-1);
    if (last && widthOfSpans(hintSpans([...last, hint], display)) <= content.width) last.push(hint);
    else rows.push([hint]);
  }
  const top = content.height - rows.length;
  if (top >= usedRows)
    rows.forEach((row, y) => content.write(0, top + y, ...hintSpans(row, display)));
}
