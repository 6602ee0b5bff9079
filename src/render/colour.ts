/** 0xrrggbb. */
export type Rgb = number;

/** An `Rgb`, or one of the terminal's own colours, which its user has chosen. */
export type Colour = number;

const OWN = 1 << 24;
/** The terminal's eight, in the order of their codes, as pictures show them. */
const OWN_AS_RGB = [0x000000, 0xe03c3c, 0x2ec24a, 0xd9c022, 0x3c64e6, 0xd048d0, 0x22c0c8, 0xe5e5e5];

export const terminalColour = (code: number): Colour => OWN + code;
/** The colour of the terminal's plain text, or of its background. */
export const DEFAULT: Colour = terminalColour(9);
export const isRgb = (colour: Colour): boolean => colour < OWN;
export const terminalColourCode = (colour: Colour): number => colour - OWN;

export function asRgb(colour: Colour, plain: Rgb): Rgb {
  return isRgb(colour) ? colour : (OWN_AS_RGB[terminalColourCode(colour)] ?? plain);
}

export const [BLACK, WHITE]: Rgb[] = [0x000000, 0xffffff];

export type Channels = [red: number, green: number, blue: number];

export const channelsOf = (rgb: Rgb): Channels => [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
export const rgbFrom = ([red, green, blue]: readonly number[]): Rgb =>
  (red << 16) | (green << 8) | blue;
export const hexOf = (rgb: Rgb): string => `#${rgb.toString(16).padStart(6, '0')}`;

/** `share` of the way from one colour to another. */
export function mixed(from: Rgb, to: Rgb, share: number): Rgb {
  const ends = channelsOf(to);
  return rgbFrom(channelsOf(from).map((start, n) => Math.round(start + share * (ends[n] - start))));
}

/** `share` of the way along a row of colours. */
export function gradientAt(colours: readonly Rgb[], share: number): Rgb {
  const place = share * (colours.length - 1);
  return mixed(colours[Math.floor(place)], colours[Math.ceil(place)], place % 1);
}

function luminance(rgb: Rgb): number {
  const [red, green, blue] = channelsOf(rgb).map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** From 1, for equally bright colours, to 21 for black and white. */
export function contrast(a: Rgb, b: Rgb): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export const isLight = (rgb: Rgb): boolean => contrast(rgb, BLACK) > contrast(rgb, WHITE);

const MIN_CONTRAST = 2;

/** Darkens or lightens a colour until it stands out from the background. */
export function visibleOn(background: Rgb, rgb: Rgb): Rgb {
  const opposite = isLight(background) ? BLACK : WHITE;
  let shown = rgb;
  for (let share = 0.04; contrast(shown, background) < MIN_CONTRAST; share += 0.04)
    shown = mixed(rgb, opposite, share);
  return shown;
}

/** The place of the colour in `palette` that looks most like `rgb`. */
export function nearestIn(palette: readonly Rgb[], rgb: Rgb): number {
  const [red, green, blue] = channelsOf(rgb);
  const distances = palette
    .map(channelsOf)
    .map(([r, g, b]) => 3 * (r - red) ** 2 + 4 * (g - green) ** 2 + 2 * (b - blue) ** 2);
  return distances.indexOf(Math.min(...distances));
}
