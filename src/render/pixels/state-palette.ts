// The first half of drawing cells in pixels: which colour each dot gets.
import type { Rule } from '../../core/rule';
import { asRgb, gradientAt, isLight, mixed, type Rgb } from '../colour';
import { pictureColours, showsAges } from '../state-colours';
import type { Theme } from '../themes';
import { Palette } from './pixels';
import { type SampledCells, SHADES } from './sampled-cells';

/** Of its state's colour, for the emptiest dot that has a cell at all. */
const FAINTEST = 0.7;

/** The colours of one rule in one theme, as places in a palette. */
export class StatePalette {
  readonly palette: Palette;
  readonly grid: number;
  private readonly byState: Uint8Array;
  /** `SHADES` for each state, from sparse to dense. */
  private readonly byShade: Uint8Array;

  /** `reserved` colours are sure of a place, however many states the rule has. */
  constructor(rule: Rule, theme: Theme, reserved: Rgb[] = []) {
    const { background, foreground } = theme;
    const palette = (this.palette = new Palette(background));
    const places = (colours: Rgb[]): Uint8Array =>
      Uint8Array.from(colours, (rgb) => palette.placeOf(rgb));
    const colours = pictureColours(rule, theme);
    const ages = theme.ages.map((colour) => asRgb(colour, foreground));
    // Denser is further from the background: the young are the brightest, and the old the darkest.
    const ramp = isLight(background) ? ages : ages.toReversed();
    const shades = (colour: Rgb): Rgb[] =>
      Array.from({ length: SHADES }, (_, shade) => {
        const share = shade / (SHADES - 1);
        const full = showsAges(rule) ? gradientAt(ramp, share) : colour;
        return mixed(full, background, (1 - FAINTEST) * (1 - share) ** 2);
      });
    places(reserved);
    this.byState = places(colours);
    this.grid = palette.placeOf(mixed(background, foreground, 0.09));
    this.byShade = places(
      colours.flatMap((colour, state) => (state ? shades(colour) : Array(SHADES).fill(background))),
    );
  }

  /** The place of each dot's colour. */
  ofDots({ states, shades }: SampledCells): Uint8Array {
    return shades ? shaded(states, shades, this.byShade) : lookedUp(states, this.byState);
  }
}

export function lookedUp(keys: Uint8Array, table: Uint8Array): Uint8Array {
  if (table.every((value, key) => value === key)) return keys;
  const values = new Uint8Array(keys.length);
  for (let n = 0; n < keys.length; n++) values[n] = table[keys[n]];
  return values;
}

function shaded(states: Uint8Array, shades: Uint8Array, byShade: Uint8Array): Uint8Array {
  const inks = new Uint8Array(states.length);
  for (let dot = 0; dot < states.length; dot++)
    inks[dot] = byShade[states[dot] * SHADES + shades[dot]];
  return inks;
}
