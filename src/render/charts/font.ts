// Measures text and turns it into polygons for PNG charts, using the outlines of the Inter font.
// The outlines and their licence are in font.json.
import font from './font.json';
import type { Label, Vertex } from './drawing';

/**
 * Each entry is a glyph's advance width, followed by its outline as an SVG path of M, L and Q
 * commands.
 */
const GLYPHS: Readonly<Record<string, string>> = font.glyphs;
/**
 * Each quadratic Bézier curve is approximated by straight segments that end at these values of t.
 */
const STEPS_PER_CURVE = [0.25, 0.5, 0.75, 1];

function glyphsOf(text: string): string[] {
  const withoutAccent = (character: string): string => character.normalize('NFD')[0];
  return [...text.normalize()].map(
    (one) => GLYPHS[one] ?? GLYPHS[withoutAccent(one)] ?? GLYPHS['?'],
  );
}

export function textWidth(text: string, size: number): number {
  return (glyphsOf(text).reduce((sum, glyph) => sum + parseInt(glyph), 0) * size) / font.em;
}

/** Truncates text with an ellipsis if it is wider than `maxWidth`. */
export function truncateToWidth(text: string, size: number, maxWidth: number): string {
  const characters = [...text].slice(0, Math.ceil(maxWidth));
  if (textWidth(characters.join(''), size) <= maxWidth) return characters.join('');
  while (characters.length > 1 && textWidth(`${characters.join('')}…`, size) > maxWidth)
    characters.pop();
  return `${characters.join('')}…`;
}

function contoursOf(glyph: string): Vertex[][] {
  const contours: Vertex[][] = [];
  for (const [, command, coordinates] of glyph.matchAll(/([MLQ])([^MLQ]+)/g)) {
    const [x1, y1, x2, y2] = coordinates.split(',').map(Number);
    if (command === 'M') contours.push([]);
    const contour = contours[contours.length - 1];
    if (command === 'Q') {
      const [x0, y0] = contour[contour.length - 1];
      for (const t of STEPS_PER_CURVE) {
        const a = (1 - t) ** 2;
        const b = 2 * t * (1 - t);
        const c = t ** 2;
        contour.push([a * x0 + b * x1 + c * x2, a * y0 + b * y1 + c * y2]);
      }
    } else contour.push([x1, y1]);
  }
  return contours;
}

/** Converts a label's letters to polygons in the drawing's coordinates. */
export function outlinesOf({ text, at: [x, y], size, anchor, isRotated }: Label): Vertex[][] {
  const unit = size / font.em;
  let pen = -textWidth(text, size) * { start: 0, middle: 0.5, end: 1 }[anchor ?? 'start'];
  const transform = ([across, down]: Vertex): Vertex =>
    isRotated
      ? [x + down * unit, y - pen - across * unit]
      : [x + pen + across * unit, y + down * unit];
  return glyphsOf(text).flatMap((glyph) => {
    const contours = contoursOf(glyph).map((contour) => contour.map(transform));
    pen += parseInt(glyph) * unit;
    return contours;
  });
}
