import { InputError } from '../core/errors';
import { nameKey } from '../core/text';
import {
  BLACK,
  type Colour,
  contrast,
  DEFAULT,
  isLight,
  type Rgb,
  terminalColour,
  WHITE,
} from './colour';

/**
 * The colours for each role in the interface. Text is always drawn on the terminal's own
 * background.
 */
export interface Theme {
  readonly name: string;
  readonly description: string;
  /**
   * The background of pictures. It also shows whether the theme is meant for dark or light
   * terminals.
   */
  readonly background: Rgb;
  readonly foreground: Rgb;
  /** The theme is meant for both dark and light terminals. */
  readonly suitsAnyBackground?: boolean;
  readonly border: Colour;
  readonly accent: Colour;
  readonly muted: Colour;
  readonly key: Colour;
  readonly good: Colour;
  readonly error: Colour;
  /** The colours of live cells, from newborn to old. */
  readonly ages: readonly Colour[];
  /** The colours of the dying states of a Generations rule. */
  readonly dying: readonly Colour[];
  /** The colours of a rule's species, in order. */
  readonly species: readonly Colour[];
  /** The cursor's colours on an empty cell and a live one. They are neutral, unlike any species. */
  readonly cursor: Colour;
  readonly cursorOnCell: Colour;
  readonly selection: Colour;
  readonly paste: Colour;
}

const CLASSIC: Theme = {
  name: 'classic',
  description: 'Greens and blues that suit dark and light backgrounds alike',
  background: 0x11151c,
  foreground: 0xdde2ea,
  suitsAnyBackground: true,
  border: 0x6c7686,
  accent: 0x2b90e0,
  muted: 0x7e8794,
  key: 0xd48a1a,
  good: 0x22b07a,
  error: 0xe2565c,
  ages: [0x6fd020, 0x22c76c, 0x12b0a0, 0x1c94cc, 0x3274e8],
  dying: [0xe0b020, 0xe0861c, 0xd45a2c, 0xac4c60, 0x84508c, 0x585484],
  // prettier-ignore
  species: [
    0x10a488, 0xe8602c, 0x5878f8, 0xc6b81e, 0xe256b8, 0x56b8f0, 0x8e4810, 0x3a9c2c,
    0x72489c, 0xfe6480, 0x10808e, 0xd4b872, 0x804864, 0xe2aad4, 0x48643a,
  ],
  cursor: 0x7e8794,
  cursorOnCell: DEFAULT,
  selection: 0x24246c,
  paste: 0xd464dc,
};

const EMBER: Theme = {
  name: 'ember',
  description: 'Cells are born white-hot and cool with age; for dark backgrounds',
  background: 0x150f0d,
  foreground: 0xf0e4d8,
  border: 0x594c46,
  accent: 0xffac5c,
  muted: 0x988a80,
  key: 0xffd884,
  good: 0xb0d888,
  error: 0xff5f5f,
  ages: [0xfff8d8, 0xffd45c, 0xffa420, 0xf86418, 0xd42c20],
  dying: [0xf85c5c, 0xd42884, 0xa41c88, 0x781c84, 0x501c6c, 0x382c44],
  // prettier-ignore
  species: [
    0xf8f0d8, 0xf8502c, 0x58a8f8, 0xfed448, 0xc62c8e, 0x3ad472, 0x10f0fe, 0x9c6456,
    0x8056c6, 0xf09cc6, 0x72b88e, 0x568e1e, 0x10809c, 0xd4f080, 0xf08e56,
  ],
  cursor: 0x687c84,
  cursorOnCell: 0xb8e8f0,
  selection: 0x443c38,
  paste: 0x88f890,
};

const LIGHT: Theme = {
  name: 'light',
  description: 'Deep inks for light backgrounds',
  background: WHITE,
  foreground: 0x1c2128,
  border: 0x9aa0a8,
  accent: 0x0c60b0,
  muted: 0x5e646c,
  key: 0xac5c08,
  good: 0x0c8048,
  error: 0xb41c24,
  ages: [0x289414, 0x0c7c5c, 0x0c6488, 0x1838a8, 0x141c60],
  dying: [0xd42020, 0xd86018, 0xd88860, 0xdcb088, 0xdcd4b0],
  // prettier-ignore
  species: [
    0x0c9480, 0xcc4c10, 0x2c48c8, 0xd49c10, 0xc648b8, 0x48aaf0, 0x483a10, 0x2c8e1e,
    0x721048, 0xf03a72, 0x1e3a72, 0xaaaa56, 0x9c483a, 0xb88eb8, 0x648efe,
  ],
  cursor: 0x9aa0a8,
  cursorOnCell: DEFAULT,
  selection: 0xb0d4fc,
  paste: 0xa820f0,
};

const COLOUR_BLIND: Theme = {
  name: 'colour-blind',
  description: 'Blue, orange and lightness, never red against green',
  background: 0x14161a,
  foreground: 0xe0e2e6,
  suitsAnyBackground: true,
  border: 0x747880,
  accent: 0x1888f8,
  muted: 0x80848c,
  key: 0xd4a810,
  good: 0x1888f8,
  error: 0xff8410,
  ages: [0xffac10, 0x60b0ff, 0x1888f8, 0x1068f0, 0x1458d4],
  dying: [0xd8b088, 0xb08860, 0x888460, 0x7c7c7c, 0x585858],
  // prettier-ignore
  species: [
    0xc87800, 0x8c4018, 0x2c84f0, 0x3ad4c6, 0x106480, 0x56d480, 0x487256, 0x56c6fe,
    0x10569c, 0x3a8e8e, 0xc69c3a, 0x1e8ec6, 0x56b88e, 0x808048, 0x64aac6,
  ],
  cursor: 0x80848c,
  cursorOnCell: DEFAULT,
  selection: 0x2c2c58,
  paste: 0xd888b0,
};

const [RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN] = [1, 2, 3, 4, 5, 6].map(terminalColour);

/** This theme replaces the chosen one on a terminal with only eight colours. */
export const EIGHT_COLOURS: Theme = {
  name: 'basic',
  description: "The terminal's own eight colours",
  background: BLACK,
  foreground: 0xe5e5e5,
  border: DEFAULT,
  accent: CYAN,
  muted: DEFAULT,
  key: YELLOW,
  good: GREEN,
  error: RED,
  ages: [GREEN, CYAN, CYAN, CYAN, CYAN],
  dying: [RED, MAGENTA, BLUE],
  species: [CYAN, RED, YELLOW, GREEN, MAGENTA, BLUE],
  cursor: YELLOW,
  cursorOnCell: DEFAULT,
  selection: BLUE,
  paste: MAGENTA,
};

export const MONO: Theme = {
  name: 'mono',
  description: 'No colour: letters and reverse video',
  background: WHITE,
  foreground: BLACK,
  border: DEFAULT,
  accent: DEFAULT,
  muted: DEFAULT,
  key: DEFAULT,
  good: DEFAULT,
  error: DEFAULT,
  ages: [DEFAULT],
  dying: [DEFAULT],
  species: [DEFAULT],
  cursor: DEFAULT,
  cursorOnCell: DEFAULT,
  selection: DEFAULT,
  paste: DEFAULT,
};

export const THEMES: readonly Theme[] = [CLASSIC, EMBER, LIGHT, COLOUR_BLIND, EIGHT_COLOURS, MONO];

/** The default theme for charts, which are usually printed. */
export const PAPER = LIGHT;

const READABLE_CONTRAST = 4;
/** The last result of `onBackground`. It is reused because other caches have a theme as their key. */
let adapted: { readonly original: Theme; readonly theme: Theme } | undefined;

/** Adapts a theme to a terminal's actual background, so that trails and ground fade into it. */
export function onBackground(original: Theme, background: Rgb): Theme {
  if (adapted?.original !== original || adapted.theme.background !== background) {
    const isReadable = contrast(original.foreground, background) > READABLE_CONTRAST;
    const foreground = isReadable ? original.foreground : isLight(background) ? BLACK : WHITE;
    const theme = { ...original, background, foreground, suitsAnyBackground: false };
    adapted = { original, theme };
  }
  return adapted.theme;
}

export function themeNamed(name: string): Theme {
  const key = nameKey(name).replace('color', 'colour');
  const theme = THEMES.find((one) => nameKey(one.name) === key);
  if (theme) return theme;
  throw new InputError(
    `unknown theme "${name}"; choose from ${THEMES.map((one) => one.name).join(', ')}`,
  );
}
