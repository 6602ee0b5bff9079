// Draws a model's ground in text, as the background of the characters that show its creatures (see
// ../ground.ts). A glyph is the character or characters that show one group of dots (see zoom.ts).
import { EMPTY } from '../../core/rule';
import { type Colour, DEFAULT, isRgb } from '../colour';
import { groundTint, withoutGround } from '../ground';
import { colourOf } from '../state-colours';
import type { CellPicture } from './cell-picture';
import type { DisplayStyle } from './display-style';
import { PLAIN, type Surface } from './surface';
import { charactersPerGlyph, dotsPerGlyph, HALF_BLOCKS } from './zoom';

/** A theme of the terminal's own colours has no quieter ones to mix, so it shows ground by its symbols. */
export const canTintGround = ({ hasColour, theme }: DisplayStyle): boolean =>
  hasColour && isRgb(theme.accent);

/** The colour of each state, in which the ground's is quieter than it is in the legend. */
export function boardColours({ rule }: CellPicture, display: DisplayStyle): Colour[] {
  const { theme } = display;
  return rule.states.map((state) => {
    const colour = colourOf(rule, state, theme);
    return state.isGround && canTintGround(display) ? groundTint(colour, theme.background) : colour;
  });
}

/** Draws the ground, and returns the surface and the picture with which to draw the rest over it. */
export function drawGround(
  surface: Surface,
  picture: CellPicture,
  display: DisplayStyle,
): [Surface, CellPicture] {
  const { rule, zoom, grid, states, ground } = picture;
  if (!ground) return [surface, picture];
  const creatures = { ...picture, states: withoutGround(states, rule) };
  // Braille has one colour for all its dots, so ground that is drawn as dots would hide the creatures.
  if (!canTintGround(display)) return [surface, zoom > HALF_BLOCKS ? creatures : picture];
  // Half blocks use the background for a cell of its own, so each shows its creature or else its ground.
  if (zoom === HALF_BLOCKS)
    return [surface, { ...picture, states: states.map((state, dot) => state || ground[dot]) }];

  const colours = boardColours(picture, display);
  const [dots, characters] = [dotsPerGlyph(zoom), charactersPerGlyph(zoom)];
  const width = (grid.width / dots.width) * characters.width;
  const height = (grid.height / dots.height) * characters.height;
  function colourAt(column: number, row: number): Colour {
    const x = Math.floor(column / characters.width) * dots.width;
    const y = Math.floor(row / characters.height) * dots.height;
    const state = commonest(ground as Uint8Array, y * grid.width + x, dots, grid.width);
    return state === EMPTY ? DEFAULT : colours[state];
  }
  const tinted = surface.withBackground(colourAt);
  for (let row = 0; row < height; row++)
    for (let column = 0; column < width; column++)
      if (colourAt(column, row) !== DEFAULT) tinted.put(column, row, ' ', PLAIN);
  return [tinted, creatures];
}

/** The commonest state among the dots of one glyph, whose top-left dot is `first`. */
function commonest(
  states: Uint8Array,
  first: number,
  { width, height }: { width: number; height: number },
  stride: number,
): number {
  const counts: number[] = [];
  let best = states[first];
  for (let n = 0; n < width * height; n++) {
    const state = states[first + Math.floor(n / width) * stride + (n % width)];
    counts[state] = (counts[state] ?? 0) + 1;
    if (counts[state] > counts[best]) best = state;
  }
  return best;
}
