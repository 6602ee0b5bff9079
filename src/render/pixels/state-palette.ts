// Chooses the colour of each dot in a pixel image. A dot is one cell or, when zoomed out, a square
// of cells, whose shade shows how full it is.
import type { Rule } from '../../core/rule';
import { asRgb, gradientAt, isLight, mixColours, type Rgb } from '../colour';
import { groundTint } from '../ground';
import { pictureColours, showsAges } from '../state-colours';
import type { Theme } from '../themes';
import { Palette } from './pixels';
import { type SampledCells, SHADES } from './sampled-cells';

/** The opacity of the sparsest dot that holds any cell. */
const MIN_OPACITY = 0.7;

/** The colours of one rule in one theme, as palette indices. */
export class StatePalette {
  readonly palette: Palette;
  readonly lineColour: number;
  private readonly byState: Uint8Array;
  /** `SHADES` entries for each state, from sparse to dense. */
  private readonly byShade: Uint8Array;

  /** The `reserved` colours are added first, so that they fit however many states the rule has. */
  constructor(rule: Rule, theme: Theme, reserved: Rgb[] = []) {
    const { background, foreground } = theme;
    const palette = (this.palette = new Palette(background));
    const indicesOf = (colours: Rgb[]): Uint8Array =>
      Uint8Array.from(colours, (rgb) => palette.indexOf(rgb));
    const colours = pictureColours(rule, theme).map((colour, state) =>
      rule.states[state].isGround ? groundTint(colour, background) : colour,
    );
    const ages = theme.ages.map((colour) => asRgb(colour, foreground));
    // Denser dots should contrast more with the background. The age colours run from bright to
    // dark, so they are reversed on a dark background.
    const ramp = isLight(background) ? ages : ages.toReversed();
    const shades = (colour: Rgb): Rgb[] =>
      Array.from({ length: SHADES }, (_, shade) => {
        const share = shade / (SHADES - 1);
        const full = showsAges(rule) ? gradientAt(ramp, share) : colour;
        return mixColours(full, background, (1 - MIN_OPACITY) * (1 - share) ** 2);
      });
    indicesOf(reserved);
    this.byState = indicesOf(colours);
    this.lineColour = palette.indexOf(mixColours(background, foreground, 0.09));
    this.byShade = indicesOf(
      colours.flatMap((colour, state) => (state ? shades(colour) : Array(SHADES).fill(background))),
    );
  }

  /** Returns the palette index of the ground in each dot, if the rule has ground. */
  ofGround({ ground }: SampledCells): Uint8Array | undefined {
    return ground ? mapThrough(ground, this.byState) : undefined;
  }

  /** Returns the palette index of each dot. */
  ofDots({ states, shades, ground }: SampledCells): Uint8Array {
    if (ground) return states.map((state, dot) => this.byState[state || ground[dot]]);
    return shades ? shaded(states, shades, this.byShade) : mapThrough(states, this.byState);
  }
}

/** Maps each key through the table. If the table changes nothing, `keys` itself is returned. */
export function mapThrough(keys: Uint8Array, table: Uint8Array): Uint8Array {
  if (table.every((value, key) => value === key)) return keys;
  const values = new Uint8Array(keys.length);
  for (let n = 0; n < keys.length; n++) values[n] = table[keys[n]];
  return values;
}

function shaded(states: Uint8Array, shades: Uint8Array, byShade: Uint8Array): Uint8Array {
  const indices = new Uint8Array(states.length);
  for (let dot = 0; dot < states.length; dot++)
    indices[dot] = byShade[states[dot] * SHADES + shades[dot]];
  return indices;
}
