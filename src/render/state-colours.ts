// Chooses the colours of cells, for both text and pixel output.
import { rgbOf } from '../core/colours';
import { type CellState, hasSpecies, hasTwoStates, type Rule, speciesOf } from '../core/rule';
import {
  asRgb,
  BLACK,
  type Colour,
  DEFAULT,
  ensureContrast,
  gradientAt,
  isRgb,
  mixColours,
  nearestIn,
  type Rgb,
  rgbFrom,
  WHITE,
} from './colour';
import type { Theme } from './themes';

/** The ages at which a cell moves on to the theme's next age colour. */
const AGE_STEPS = [2, 4, 12, 40];

/** Cells are coloured by age only if the rule has a single live state with no colour of its own. */
export const showsAges = (rule: Rule): boolean =>
  hasTwoStates(rule) && !hasSpecies(rule) && !rule.states[1].colour;

const ageColoursByTheme = new WeakMap<Theme, readonly Colour[]>();

/** Returns the colours from newborn to old, darkened if they may be seen on a light background. */
export function ageColours(theme: Theme): readonly Colour[] {
  let colours = ageColoursByTheme.get(theme);
  if (!colours) {
    colours = theme.ages.map((colour) => (isRgb(colour) ? adaptToTheme(colour, theme) : colour));
    ageColoursByTheme.set(theme, colours);
  }
  return colours;
}

export function colourOfAge(age: number, theme: Theme): Colour {
  const colours = ageColours(theme);
  return colours[Math.min(colours.length - 1, AGE_STEPS.filter((step) => age >= step).length)];
}

export function colourOf(rule: Rule, state: CellState, theme: Theme): Colour {
  const own = state.colour && rgbOf(state.colour);
  if (own) return adaptToTheme(rgbFrom(own), theme);
  if (state.role === 'species')
    return theme.species[speciesOf(rule).indexOf(state) % theme.species.length];
  if (state.role !== 'dying') return colourOfAge(hasTwoStates(rule) ? 2 : 1, theme);
  const stages = rule.states.filter(({ role }) => role === 'dying');
  const share = stages.indexOf(state) / Math.max(2, stages.length - 1);
  return theme.dying[Math.round(share * (theme.dying.length - 1))];
}

/**
 * Adapts a colour that a rule specifies to the theme. A theme of ANSI colours uses its nearest one,
 * and other themes adjust the colour until it is visible on their background.
 */
function adaptToTheme(rgb: Rgb, theme: Theme): Colour {
  if (!isRgb(theme.accent)) {
    const own = [DEFAULT, ...theme.species];
    return own[
      nearestIn(
        own.map((colour) => asRgb(colour, theme.foreground)),
        rgb,
      )
    ];
  }
  const backgrounds = theme.suitsAnyBackground ? [BLACK, WHITE] : [theme.background];
  return backgrounds.reduce((shown, background) => ensureContrast(background, shown), rgb);
}

/**
 * Returns the colour of each state in a picture. Pictures cannot tell states apart by letters, so
 * the mono theme uses shades of grey.
 */
export function pictureColours(rule: Rule, theme: Theme): Rgb[] {
  const { background, foreground } = theme;
  const greys = [foreground, mixColours(foreground, background, 0.75)];
  return rule.states.map((state, index) => {
    if (index === 0) return background;
    if (theme.accent === DEFAULT)
      return gradientAt(greys, (index - 1) / Math.max(1, rule.states.length - 2));
    return asRgb(colourOf(rule, state, { ...theme, suitsAnyBackground: false }), foreground);
  });
}
