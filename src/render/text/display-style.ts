import { EIGHT_COLOURS, MONO, type Theme } from '../themes';

export { colourOf } from '../state-colours';

/** `console` is Linux's own, whose font has blocks and plain lines but no braille. */
export type CharacterSet = 'unicode' | 'console' | 'ascii';

export interface TerminalCapabilities {
  readonly colours: 0 | 8 | 256;
  /** It takes any RGB colour, and not just the nearest of its 256. */
  readonly hasRgb: boolean;
  readonly repertoire: CharacterSet;
}

/** How things are to be drawn here: the theme as far as the terminal can show it. */
export interface DisplayStyle {
  readonly theme: Theme;
  readonly hasColour: boolean;
  readonly repertoire: CharacterSet;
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
  const hasMany = term !== 'linux' && (hasRgb || term.includes('256') || !!env.COLORTERM);
  const hasNone = /^(dumb|vt\d+)$|-m(ono)?$/.test(term);
  return {
    colours: hasNone ? 0 : hasMany ? 256 : 8,
    hasRgb,
    repertoire: ascii || !isUtf8 ? 'ascii' : term === 'linux' ? 'console' : 'unicode',
  };
}

export function displayStyleOf(
  chosen: Theme,
  { colours, repertoire }: TerminalCapabilities,
): DisplayStyle {
  const theme = colours === 0 || chosen === MONO ? MONO : colours === 8 ? EIGHT_COLOURS : chosen;
  return { theme, hasColour: theme !== MONO, repertoire };
}

const pairs = (from: string, to: string): Map<string, string> =>
  new Map([...from].map((one, n) => [one, to[n]]));
const STAND_INS = {
  console: pairs('╭╮╰╯┏┓┗┛━┃┊…▸▴▾–╵╷', '┌┐└┘╔╗╚╝═║│~>^v-││'),
  ascii: pairs(
    '╭╮╰╯─│┏┓┗┛━┃┤├┬┴┼┌┐└┘┊·…▸▴▾↑↓←→█▀▄▒░■–╵╷',
    '++++-|####=#+++++++++:.~>^v^v<>#"o%:#-||',
  ),
};

/** Everything is drawn in Unicode, and passes through here on its way to a poorer terminal. */
export function fallbackCharacter(character: string, repertoire: keyof typeof STAND_INS): string {
  if (character < '\x7f') return repertoire === 'ascii' ? character[0] : character;
  const dots = character.charCodeAt(0) - 0x2800;
  if (dots >= 0 && dots < 256) {
    const [upper, lower] = [dots & 0x1b, dots & 0xe4];
    const count = dots.toString(2).replaceAll('0', '').length;
    return count > 4
      ? '#'
      : count > 2
        ? '*'
        : upper && lower
          ? ':'
          : upper
            ? "'"
            : lower
              ? '.'
              : ' ';
  }
  return STAND_INS[repertoire].get(character) ?? (repertoire === 'ascii' ? '?' : character);
}
