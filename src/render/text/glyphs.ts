// Text as a terminal lays it out: characters with their accents, each one or two columns wide.
import type StringWidth from 'string-width';
import { sanitiseText } from '../../core/text';

export interface Glyph {
  readonly text: string;
  readonly width: number;
}

/** ASCII and the dashboard's own signs, which need no measuring. */
const SIMPLE = /^[ -~·–…←-↓─-▟■▴▸]*$/;
/** The longest emoji fits. A longer cluster is a heap of accents that would spill over other rows. */
const LONGEST_CLUSTER = 16;

let tools: { segmenter: Intl.Segmenter; stringWidth: typeof StringWidth } | undefined;

export const isSimple = (text: string): boolean => SIMPLE.test(text);

/** Controls and whatever has no width are left out. */
export function glyphsOf(text: string): Glyph[] {
  if (isSimple(text)) return [...text].map((character) => ({ text: character, width: 1 }));
  // Both are slow to set up, and most runs never need them.
  const { segmenter, stringWidth } = (tools ??= {
    segmenter: new Intl.Segmenter(),
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    stringWidth: require('string-width').default,
  });
  const measured = (cluster: string): Glyph => ({ text: cluster, width: stringWidth(cluster) });
  return [...segmenter.segment(sanitiseText(text).normalize())]
    .map(({ segment }) => measured(segment))
    .flatMap((glyph) =>
      glyph.width > 2 || glyph.text.length > LONGEST_CLUSTER
        ? [...glyph.text].map(measured)
        : glyph,
    )
    .filter(({ width }) => width > 0);
}

export const textOf = (glyphs: readonly Glyph[]): string => glyphs.map(({ text }) => text).join('');

/** In columns. */
export function widthOf(text: string): number {
  return isSimple(text) ? text.length : glyphsOf(text).reduce((sum, { width }) => sum + width, 0);
}

/** As many of the first glyphs as fit. */
export function leading(glyphs: readonly Glyph[], columns: number): Glyph[] {
  let used = 0;
  return glyphs.filter(({ width }) => (used += width) <= columns);
}

export const padded = (text: string, width: number): string =>
  text + ' '.repeat(Math.max(0, width - widthOf(text)));
