// Lettering for pixels, from the outlines of Inter. Its licence is in the same file as they are.
import font from './font.json';
import type { Label, Vertex } from './drawing';

/** Each is its width, then its outline as an SVG path of M, L and Q. */
const GLYPHS: Readonly<Record<string, string>> = font.glyphs;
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

/** The text, cut short if it is wider than `room`. */
export function fittedText(text: string, size: number, room: number): string {
  const characters = [...text].slice(0, Math.ceil(room));
  if (textWidth(characters.join(''), size) <= room) return characters.join('');
  while (characters.length > 1 && textWidth(`${characters.join('')}…`, size) > room)
    characters.pop();
  return `${characters.join('')}…`;
}

function contoursOf(glyph: string): Vertex[][] {
  const contours: Vertex[][] = [];
  for (const [, command, figures] of glyph.matchAll(/([MLQ])([^MLQ]+)/g)) {
    const [x1, y1, x2, y2] = figures.split(',').map(Number);
    if (command === 'M') contours.push([]);
    const contour = contours[contours.length - 1];
    if (command === 'Q') {
      const [x0, y0] = contour[contour.length - 1];
      for (const t of STEPS_PER_CURVE) {
        const [a, b, c] = [(1 - t) ** 2, 2 * t * (1 - t), t ** 2];
        contour.push([a * x0 + b * x1 + c * x2, a * y0 + b * y1 + c * y2]);
      }
    } else contour.push([x1, y1]);
  }
  return contours;
}

/** A label's letters as polygons, in their place on the drawing. */
export function outlinesOf({ text, at: [x, y], size, anchor, isTurned }: Label): Vertex[][] {
  const unit = size / font.em;
  let pen = -textWidth(text, size) * { start: 0, middle: 0.5, end: 1 }[anchor ?? 'start'];
  const placed = ([across, down]: Vertex): Vertex =>
    isTurned
      ? [x + down * unit, y - pen - across * unit]
      : [x + pen + across * unit, y + down * unit];
  return glyphsOf(text).flatMap((glyph) => {
    const contours = contoursOf(glyph).map((contour) => contour.map(placed));
    pen += parseInt(glyph) * unit;
    return contours;
  });
}
