/** A colour packed as 0xrrggbb. */
export type Rgb = number;

/** Either an `Rgb` or one of the terminal's ANSI colours, whose appearance the user configures. */
export type Colour = number;

/** ANSI colours are numbered from here, above every `Rgb`. */
const ANSI_BASE = 1 << 24;
/** The RGB values that pictures use for the eight ANSI colours, in the order of their codes. */
const ANSI_AS_RGB = [
  0x000000, 0xe03c3c, 0x2ec24a, 0xd9c022, 0x3c64e6, 0xd048d0, 0x22c0c8, 0xe5e5e5,
];

export const terminalColour = (code: number): Colour => ANSI_BASE + code;
/** The terminal's default text or background colour. */
export const DEFAULT: Colour = terminalColour(9);
export const isRgb = (colour: Colour): boolean => colour < ANSI_BASE;
export const terminalColourCode = (colour: Colour): number => colour - ANSI_BASE;

export function asRgb(colour: Colour, defaultRgb: Rgb): Rgb {
  return isRgb(colour) ? colour : (ANSI_AS_RGB[terminalColourCode(colour)] ?? defaultRgb);
}

export const [BLACK, WHITE]: Rgb[] = [0x000000, 0xffffff];

type Channels = [red: number, green: number, blue: number];

export const channelsOf = (rgb: Rgb): Channels => [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
export const rgbFrom = ([red, green, blue]: readonly number[]): Rgb =>
  (red << 16) | (green << 8) | blue;
export const hexOf = (rgb: Rgb): string => `#${rgb.toString(16).padStart(6, '0')}`;

/** Interpolates between two colours. `share` runs from 0 to 1. */
export function mixColours(from: Rgb, to: Rgb, share: number): Rgb {
  const ends = channelsOf(to);
  return rgbFrom(channelsOf(from).map((start, n) => Math.round(start + share * (ends[n] - start))));
}

/** Returns the colour at `share` (0 to 1) along a gradient through evenly spaced colours. */
export function gradientAt(colours: readonly Rgb[], share: number): Rgb {
  const position = share * (colours.length - 1);
  return mixColours(colours[Math.floor(position)], colours[Math.ceil(position)], position % 1);
}

function luminance(rgb: Rgb): number {
  const [red, green, blue] = channelsOf(rgb).map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The contrast ratio, from 1 for equally bright colours to 21 for black and white. */
export function contrast(a: Rgb, b: Rgb): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export const isLight = (rgb: Rgb): boolean => contrast(rgb, BLACK) > contrast(rgb, WHITE);

/** A pale colour on white is harder to see than a dark one on black with the same contrast. */
const MIN_CONTRAST = { onDark: 2, onLight: 3 };

/** Darkens or lightens a colour until it stands out from the background. */
export function ensureContrast(background: Rgb, rgb: Rgb): Rgb {
  const opposite = isLight(background) ? BLACK : WHITE;
  const minimum = isLight(background) ? MIN_CONTRAST.onLight : MIN_CONTRAST.onDark;
  let adjusted = rgb;
  for (let share = 0.04; contrast(adjusted, background) < minimum; share += 0.04)
    adjusted = mixColours(rgb, opposite, share);
  return adjusted;
}

/**
 * Returns the index of the colour in `palette` that looks most like `rgb`. The channels are
 * weighted roughly by the eye's sensitivity to them.
 */
export function nearestIn(palette: readonly Rgb[], rgb: Rgb): number {
  const [red, green, blue] = channelsOf(rgb);
  const distances = palette
    .map(channelsOf)
    .map(([r, g, b]) => 3 * (r - red) ** 2 + 4 * (g - green) ** 2 + 2 * (b - blue) ** 2);
  return distances.indexOf(Math.min(...distances));
}
