// Works out which colours and characters the terminal supports, and adapts the output to them.

import type { Rgb } from '../colour';
import { EIGHT_COLOURS, MONO, onBackground, type Theme } from '../themes';

/** `console` is the Linux virtual console, whose font has blocks and plain lines but no braille. */
type CharacterSet = 'unicode' | 'console' | 'ascii';

export interface TerminalCapabilities {
  readonly colours: 0 | 8 | 256;
  /** The terminal accepts 24-bit colour. */
  readonly hasRgb: boolean;
  readonly characterSet: CharacterSet;
}

/** The theme and character set to draw with, limited to what the terminal can show. */
export interface DisplayStyle {
  readonly theme: Theme;
  readonly hasColour: boolean;
  /** Without 24-bit colour, each colour is shown as the nearest of 256. */
  readonly hasRgb?: boolean;
  readonly characterSet: CharacterSet;
}

export function capabilitiesOf(
  env: Readonly<Record<string, string | undefined>>,
  ascii: boolean,
): TerminalCapabilities {
  const term = env.TERM ?? '';
  const isUtf8 = /utf-?8/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || '');
  const hasRgb =
    /direct|alacritty|kitty|ghostty|foot|wezterm/.test(term) ||
    /^(truecolor|24bit)$/i.test(env.COLORTERM ?? '') ||
    !!env.WT_SESSION;
  const has256Colours = term !== 'linux' && (hasRgb || term.includes('256') || !!env.COLORTERM);
  const isMonochrome = /^(dumb|vt\d+)$|-m(ono)?$/.test(term);
  return {
    colours: isMonochrome ? 0 : has256Colours ? 256 : 8,
    hasRgb,
    characterSet: ascii || !isUtf8 ? 'ascii' : term === 'linux' ? 'console' : 'unicode',
  };
}

/** `background` is the terminal's own background colour, if that is known. */
export function displayStyleOf(
  chosen: Theme,
  { colours, hasRgb, characterSet }: TerminalCapabilities,
  background: Rgb | null = null,
): DisplayStyle {
  const shown = colours === 0 || chosen === MONO ? MONO : colours === 8 ? EIGHT_COLOURS : chosen;
  const theme = background === null ? shown : onBackground(shown, background);
  return { theme, hasColour: shown !== MONO, hasRgb, characterSet };
}

const pairs = (from: string, to: string): Map<string, string> =>
  new Map([...from].map((one, n) => [one, to[n]]));
const FALLBACKS = {
  console: pairs('╭╮╰╯┏┓┗┛━┃┊…▸◂▴▾–╵╷▁▂▃▅▆▇', '┌┐└┘╔╗╚╝═║│~><^v-││__▄▄██'),
  ascii: pairs(
    '╭╮╰╯─│┏┓┗┛━┃┤├┬┴┼┌┐└┘┊·…▸◂▴▾↑↓←→█▀▄▒░■–╵╷▁▂▃▅▆▇×',
    '++++-|####=#+++++++++:.~><^v^v<>#"o%:#-||__.o##x',
  ),
};

/**
 * Replaces a character that the terminal cannot show. All drawing code uses Unicode and relies on
 * this.
 */
export function fallbackCharacter(character: string, characterSet: keyof typeof FALLBACKS): string {
  if (character < '\x7f') return characterSet === 'ascii' ? character[0] : character;
  // A braille character becomes a symbol of about the same weight and height.
  const dots = character.charCodeAt(0) - 0x2800;
  if (dots >= 0 && dots < 256) {
    const upper = dots & 0x1b;
    const lower = dots & 0xe4;
    const count = dots.toString(2).replaceAll('0', '').length;
    if (count > 4) return '#';
    if (count > 2) return '*';
    if (upper && lower) return ':';
    return upper ? "'" : lower ? '.' : ' ';
  }
  return FALLBACKS[characterSet].get(character) ?? (characterSet === 'ascii' ? '?' : character);
}
