// Draws a model's ground in text, as the background of the characters that show its creatures (see
// ../ground.ts). A glyph is the character or characters that show one group of dots (see zoom.ts).
import { bareGround, type CellState, EMPTY, type Rule } from '../../core/rule';
import { channelsOf, type Colour, DEFAULT, isLight, isRgb, type Rgb, rgbFrom } from '../colour';
import { groundTint, hasColouredBareGround, withoutGround } from '../ground';
import { colourOf } from '../state-colours';
import type { CellPicture } from './cell-picture';
import type { DisplayStyle } from './display-style';
import { BOLD, INVERSE, PLAIN, style, type Surface, type TextStyle } from './surface';
import { charactersPerGlyph, dotsPerGlyph, HALF_BLOCKS } from './zoom';

/** The two lowest and the two highest levels of a channel in the cube of 256-colour terminals. */
const DARKEST_LEVELS = [0, 95];
const PALEST_LEVELS = [215, 255];

/**
 * A theme of the terminal's own colours has no RGB values to mix, so it shows ground by its
 * symbols.
 */
export const canTintGround = ({ hasColour, theme }: DisplayStyle): boolean =>
  hasColour && isRgb(theme.accent);

/** The colour of each state on the board, where the ground's is quieter than the model gives it. */
export function boardColours({ rule }: { rule: Rule }, display: DisplayStyle): Colour[] {
  const { theme } = display;
  // Creatures on ground that covers the board need not suit the terminal's own background.
  const coversBoard = canTintGround(display) && hasColouredBareGround(rule);
  return rule.states.map((state, index) => {
    const colour = colourOf(
      rule,
      state,
      coversBoard ? { ...theme, suitsAnyBackground: false } : theme,
    );
    if (!state.isGround || !canTintGround(display)) return colour;
    const tint = groundTint(colour, theme.background);
    return display.hasRgb || index === bareGround(rule)
      ? tint
      : (plainHue(colour, theme.background) ?? tint);
  });
}

/** The colour of a state's name and counts. Among 256 colours the bare ground is grey, as on the board. */
export function legendColour(rule: Rule, state: CellState, display: DisplayStyle): Colour {
  const isBare = rule.states.indexOf(state) === bareGround(rule);
  const isGrey = isBare && canTintGround(display) && !display.hasRgb;
  return isGrey ? display.theme.muted : colourOf(rule, state, display.theme);
}

/** The style of a state's symbol in the legend, which is a sample of how it looks on the board. */
export function swatchStyle(rule: Rule, state: CellState, display: DisplayStyle): TextStyle {
  const { theme } = display;
  const bare = bareGround(rule);
  if (bare !== undefined && canTintGround(display)) {
    const colours = boardColours({ rule }, display);
    const colour = colours[rule.states.indexOf(state)];
    if (state.isGround) return style(theme.foreground, colour) | BOLD;
    if (hasColouredBareGround(rule)) return style(colours[bare], colour) | BOLD;
  }
  return style(colourOf(rule, state, theme)) | INVERSE | BOLD;
}

/**
 * A 256-colour terminal would round any faint tint to a grey. That suits the bare ground, but other
 * ground must differ from it. This returns the terminal's colour of the same hue that is closest to
 * the background, or undefined if `colour` is itself nearly grey.
 */
function plainHue(colour: Rgb, background: Rgb): Rgb | undefined {
  const channels = channelsOf(colour);
  const [least, most] = [Math.min(...channels), Math.max(...channels)];
  if (most - least < most / 4) return undefined;
  const [low, high] = isLight(background) ? PALEST_LEVELS : DARKEST_LEVELS;
  return rgbFrom(channels.map((channel) => (channel > (least + most) / 2 ? high : low)));
}

/** Among 256 colours, the selection's may be the same grey as the bare ground, so it keeps its hue too. */
export function styleOverGround(display: DisplayStyle): DisplayStyle {
  const { theme, hasRgb } = display;
  if (hasRgb || !canTintGround(display)) return display;
  const selection = plainHue(theme.selection, theme.background) ?? theme.border;
  return { ...display, theme: { ...theme, selection } };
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
  // If the bare ground has a colour, a dot with no ground lies off the board.
  const ignoresEmpty = hasColouredBareGround(rule);
  function colourAt(column: number, row: number): Colour {
    const x = Math.floor(column / characters.width) * dots.width;
    const y = Math.floor(row / characters.height) * dots.height;
    const state = commonest(
      ground as Uint8Array,
      y * grid.width + x,
      dots,
      grid.width,
      ignoresEmpty,
    );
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
  ignoresEmpty: boolean,
): number {
  const counts: number[] = [];
  let best = states[first];
  for (let n = 0; n < width * height; n++) {
    const state = states[first + Math.floor(n / width) * stride + (n % width)];
    if (ignoresEmpty && state === EMPTY) continue;
    counts[state] = (counts[state] ?? 0) + 1;
    if (counts[state] > (counts[best] ?? 0)) best = state;
  }
  return best;
}
