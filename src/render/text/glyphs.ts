// Measures text as a terminal lays it out. A glyph is a character with its combining marks (a
// grapheme cluster), and is one or two columns wide.
import type StringWidth from 'string-width';
import { sanitiseText } from '../../core/text';

interface Glyph {
  readonly text: string;
  readonly width: number;
}

/** Matches text made of ASCII and the dashboard's own symbols, which are all one column wide. */
const SIMPLE = /^[ -~·–…←-↓─-▟■▴▸]*$/;
/**
 * This is long enough for any emoji. A longer cluster is a stack of accents that would spill over
 * other rows, so it is split up.
 */
const MAX_CLUSTER_LENGTH = 16;

let tools: { segmenter: Intl.Segmenter; stringWidth: typeof StringWidth } | undefined;

export const isSimple = (text: string): boolean => SIMPLE.test(text);

/** Splits text into glyphs, leaving out control characters and anything of zero width. */
export function glyphsOf(text: string): Glyph[] {
  if (isSimple(text)) return [...text].map((character) => ({ text: character, width: 1 }));
  // The segmenter and string-width are slow to load and rarely needed, so they load on first use.
  const { segmenter, stringWidth } = (tools ??= {
    segmenter: new Intl.Segmenter(),
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    stringWidth: require('string-width').default,
  });
  const measure = (cluster: string): Glyph => ({ text: cluster, width: stringWidth(cluster) });
  return [...segmenter.segment(sanitiseText(text).normalize())]
    .map(({ segment }) => measure(segment))
    .flatMap((glyph) =>
      glyph.width > 2 || glyph.text.length > MAX_CLUSTER_LENGTH
        ? [...glyph.text].map(measure)
        : glyph,
    )
    .filter(({ width }) => width > 0);
}

export const textOf = (glyphs: readonly Glyph[]): string => glyphs.map(({ text }) => text).join('');

/** Returns the width of text in terminal columns. */
export function widthOf(text: string): number {
  return isSimple(text) ? text.length : glyphsOf(text).reduce((sum, { width }) => sum + width, 0);
}

/** Returns as many glyphs from the start as fit in `columns`. */
export function takeColumns(glyphs: readonly Glyph[], columns: number): Glyph[] {
  let used = 0;
  return glyphs.filter(({ width }) => (used += width) <= columns);
}

export const padToWidth = (text: string, width: number): string =>
  text + ' '.repeat(Math.max(0, width - widthOf(text)));
