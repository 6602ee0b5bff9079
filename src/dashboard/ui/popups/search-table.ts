// Draws a row of the soup search's table: a picture of an object, its name, and how common it is.
// A soup is a random starting pattern, and an apgcode identifies an object (see formats/apgcode.ts).
import { objectNameIn } from '../../../analysis/search/haul';
import { formatThousands } from '../../../core/numbers';
import { apgcodeCells } from '../../../formats/apgcode';
import { selectedRowStyle } from '../../../render/text/borders';
import { drawCells } from '../../../render/text/cell-picture';
import type { DisplayStyle } from '../../../render/text/display-style';
import { padToWidth } from '../../../render/text/glyphs';
import { BOLD, PLAIN, style, type Surface, truncate } from '../../../render/text/surface';
import { thumbnail } from '../../../render/text/thumbnail';
import { type LiveSearch, type SearchRow, UNSETTLED } from '../../controller/live-search';

export const ROW_HEIGHT = 3;
const PICTURE = { left: 1, top: 0, width: 10, height: ROW_HEIGHT };
const TEXT_LEFT = PICTURE.left + PICTURE.width + 1;

/** Only apgcodes that start with `x` encode cells. That of an oversized object does not. */
export const hasCells = (apgcode: string): boolean => apgcode.startsWith('x');

/** Describes an apgcode's prefix: `xs4_33` gives `still life, 4 cells`. */
function classText(apgcode: string): string {
  const [, kind, number] = /([spq])(\d+)/.exec(apgcode) ?? [];
  if (kind === 's') return `still life, ${number} ${number === '1' ? 'cell' : 'cells'}`;
  return `${kind === 'p' ? 'oscillator' : 'spaceship'}, period ${number}`;
}

/** Formats a frequency as `6.8 a soup` or `1 in 310`. */
function frequencyText(count: number, soups: number): string {
  if (2 * count > soups) return `${(count / soups).toFixed(1)} a soup`;
  return `1 in ${formatThousands(Math.round(soups / count))}`;
}

export function drawSearchRow(
  surface: Surface,
  [apgcode, { count }]: SearchRow,
  { search, finds, soupsInRows }: LiveSearch,
  isSelected: boolean,
  display: DisplayStyle,
): void {
  const { theme } = display;
  const picture =
    hasCells(apgcode) && thumbnail(apgcodeCells(apgcode), search.settings.rule, PICTURE);
  if (picture) drawCells(surface.part(PICTURE), picture, display);
  else surface.write(PICTURE.width >> 1, 1, ['?', style(theme.muted)]);

  const width = surface.width - TEXT_LEFT - 1;
  const line = (y: number, left: string, right: string, textStyle: number): void => {
    const leftWidth = Math.max(0, width - right.length - 3);
    surface.write(TEXT_LEFT, y, [
      ` ${padToWidth(truncate(left, leftWidth), leftWidth)} ${right} `,
      textStyle,
    ]);
  };
  const [name, description] =
    apgcode === UNSETTLED
      ? ['did not settle', 'soups left uncounted']
      : [objectNameIn(search.identity, apgcode) ?? apgcode, classText(apgcode)];
  const plain = finds.has(apgcode) ? style(theme.key) | BOLD : PLAIN;
  line(0, name, formatThousands(count), isSelected ? selectedRowStyle(display) : plain);
  line(1, description, frequencyText(count, soupsInRows), style(theme.muted));
}
