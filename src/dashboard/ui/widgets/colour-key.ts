// The key to the colours of a two-state rule: cells by age, and the trail of those that just died.
import { asRgb, mixColours } from '../../../render/colour';
import { TRAIL_STRENGTH } from '../../../render/graphics/board-image';
import { ageColours, showsAges } from '../../../render/state-colours';
import type { DisplayStyle } from '../../../render/text/display-style';
import { type Span, style } from '../../../render/text/surface';
import { HALF_BLOCKS } from '../../../render/text/zoom';
import type { Controller } from '../../controller/controller';

/** Builds a key such as `new ■■■■■ old  · just died`, with only what the board can now show. */
export function colourKey({ frame, viewport }: Controller, { theme }: DisplayStyle): Span[] {
  // An image that is zoomed out is shaded by density, and shows no ages.
  if (!showsAges(frame.world.rule) || frame.shades) return [];
  const muted = style(theme.muted);
  const swatches = [...new Set(ageColours(theme))].map((colour): Span => ['■', style(colour)]);
  const ages: Span[] = swatches.length > 1 ? [[' new ', muted], ...swatches, [' old ', muted]] : [];
  const isImage = viewport.characterSize !== null;
  if (!isImage && viewport.zoom > HALF_BLOCKS) return ages;
  const oldest = asRgb(theme.ages[theme.ages.length - 1], theme.foreground);
  const trail: Span = isImage
    ? [' ■', style(mixColours(theme.background, oldest, TRAIL_STRENGTH))]
    : [' ·', style(theme.border)];
  return [...ages, trail, [' just died ', muted]];
}
