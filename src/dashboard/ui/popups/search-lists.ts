// The second page of the soup search's pop-up, which lists the soups that take longest to settle or
// to vanish, and those that grow steadily (see analysis/search/lists.ts).
import type { Lifespan, SoupLists } from '../../../analysis/search/lists';
import { clamp, formatThousands } from '../../../core/numbers';
import { selectedRowStyle } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { padToWidth } from '../../../render/text/glyphs';
import { scrollToShow } from '../../../render/text/layout';
import { PLAIN, style, type Surface, truncate } from '../../../render/text/surface';

/** The width of the column that names each list. */
const TITLE_WIDTH = 9;

interface Entry {
  readonly title: string;
  readonly text: string;
  readonly index: number;
  /** The generation at which the soup settles, unless it grows. */
  readonly generation?: number;
}

export class SearchLists {
  private selected = 0;
  private scrollTop = 0;

  constructor(private readonly lists: SoupLists) {}

  private get entries(): Entry[] {
    const { longest, diehards, growing } = this.lists;
    const describe = (title: string, verb: string, lifespan: Lifespan): Entry => {
      const text = `${verb} at generation ${formatThousands(lifespan.generation)}`;
      return { ...lifespan, title, text };
    };
    return [
      ...longest.map((lifespan) => describe('Longest', 'settles', lifespan)),
      ...diehards.map((lifespan) => describe('Diehards', 'vanishes', lifespan)),
      ...growing.map(({ index, name, period }) => {
        return { index, title: 'Growing', text: `${name ?? 'grows steadily'}, p${period}` };
      }),
    ];
  }

  get chosen(): Entry | undefined {
    return this.entries[this.selected];
  }

  move(rows: number): void {
    this.selected = clamp(this.selected + rows, 0, Math.max(0, this.entries.length - 1));
  }

  /** Selects the entry on this line of the page. Returns true if it was selected already. */
  click(line: number): boolean {
    const rows = this.scrollTop + line - this.selected;
    this.move(rows);
    return rows === 0;
  }

  draw(surface: Surface, display: DisplayStyle): void {
    const { entries, selected } = this;
    const muted = style(display.theme.muted);
    const width = Math.max(0, surface.width - TITLE_WIDTH - 2);
    this.scrollTop = scrollToShow(this.scrollTop, selected, surface.height, entries.length);
    if (entries.length === 0) surface.write(1, 0, ['Nothing yet', muted]);
    const shown = entries.slice(this.scrollTop, this.scrollTop + surface.height);
    shown.forEach(({ title, text }, y) => {
      if (title !== shown[y - 1]?.title) surface.write(1, y, [title, muted]);
      const textStyle = this.scrollTop + y === selected ? selectedRowStyle(display) : PLAIN;
      surface.write(1 + TITLE_WIDTH, y, [
        padToWidth(truncate(` ${text}`, width), width),
        textStyle,
      ]);
    });
  }
}
