// Builds a rule file's states, with names from its @NAMES section and colours from its @COLORS.
import type { Rgb } from '../../core/colours';
import type { CellState } from '../../core/rule';
import { sanitiseText } from '../../core/text';
import type { Line } from './sections';

const SYMBOLS = '.123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const MAX_NAME_LENGTH = 40;
/** The fraction of cells that a random fill makes non-empty. */
const TWO_STATE_DENSITY = 0.37;
const MANY_STATE_DENSITY = 0.5;
/**
 * The golden angle as a fraction of a turn. Hues this far apart stay distinct from earlier ones.
 */
const GOLDEN_ANGLE = 0.381966;

export function statesOf(
  count: number,
  nameLines: readonly Line[],
  colourLines: readonly Line[],
): CellState[] {
  const names = parseNames(nameLines);
  const colours = parseColours(colourLines, count);
  const isTwoState = count === 2;
  return Array.from({ length: count }, (_, state): CellState => {
    const name = names.get(state) ?? (isTwoState ? ['dead', 'alive'][state] : `state ${state}`);
    if (state === 0) return { name, plural: name, symbol: '.', role: 'empty', share: 0 };
    const colour = colours.get(state) ?? (isTwoState ? undefined : hueFor(state));
    return {
      name,
      plural: name,
      symbol: isTwoState ? 'O' : SYMBOLS.charAt(state),
      role: isTwoState ? 'life' : 'numbered',
      share: isTwoState ? TWO_STATE_DENSITY : MANY_STATE_DENSITY / (count - 1),
      ...(colour && { colour: hexOf(colour) }),
    };
  });
}

function parseNames(lines: readonly Line[]): Map<number, string> {
  const names = new Map<number, string>();
  for (const { text } of lines) {
    const [, state, name] = /^(\d+)[\s:,]+(\S.*)$/.exec(sanitiseText(text.slice(0, 200))) ?? [];
    if (name) names.set(Number(state), name.slice(0, MAX_NAME_LENGTH));
  }
  return names;
}

/**
 * Each line is `state r g b`, or `r g b r g b` for a gradient across all the live states. As in
 * Golly, malformed lines are ignored.
 */
function parseColours(lines: readonly Line[], count: number): Map<number, Rgb> {
  const colours = new Map<number, Rgb>();
  for (const { text } of lines) {
    const numbers = (/^[\d\s,]*/.exec(text)?.[0].match(/\d+/g) ?? []).map(Number);
    if (numbers.length < 4) continue;
    if (numbers.length < 6)
      colours.set(
        numbers[0],
        rgbFrom((channel) => numbers[1 + channel]),
      );
    for (let state = 1; numbers.length >= 6 && state < count; state++) {
      const share = (state - 1) / Math.max(1, count - 2);
      colours.set(
        state,
        rgbFrom((channel) => numbers[channel] * (1 - share) + numbers[3 + channel] * share),
      );
    }
  }
  return colours;
}

const rgbFrom = (level: (channel: number) => number): Rgb => [level(0), level(1), level(2)];

const hueFor = (state: number): Rgb =>
  rgbFrom(
    (channel) => 160 + 95 * Math.cos(2 * Math.PI * ((state - 1) * GOLDEN_ANGLE - channel / 3)),
  );

const hexOf = (rgb: Rgb): string =>
  `#${rgb.map((level) => Math.min(255, Math.round(level)).toString(16).padStart(2, '0')).join('')}`;
