// A rule file's states, with what @NAMES and @COLORS say of them.
import type { Rgb } from '../../core/colours';
import type { CellState } from '../../core/rule';
import { sanitiseText } from '../../core/text';
import type { Line } from './sections';

const SYMBOLS = '.123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LONGEST_NAME = 40;
/** How much of a random start is not empty. */
const [TWO_STATE_DENSITY, MANY_STATE_DENSITY] = [0.37, 0.5];
/** Of a full turn. Steps of this size keep each hue well apart from those before it. */
const GOLDEN_ANGLE = 0.381966;

export function statesOf(
  count: number,
  nameLines: readonly Line[],
  colourLines: readonly Line[],
): CellState[] {
  const [names, colours] = [namesIn(nameLines), coloursIn(colourLines, count)];
  const isPlain = count === 2;
  return Array.from({ length: count }, (_, state): CellState => {
    const name = names.get(state) ?? (isPlain ? ['dead', 'alive'][state] : `state ${state}`);
    if (state === 0) return { name, plural: name, symbol: '.', role: 'empty', share: 0 };
    const colour = colours.get(state) ?? (isPlain ? undefined : hueFor(state));
    return {
      name,
      plural: name,
      symbol: isPlain ? 'O' : SYMBOLS.charAt(state),
      role: isPlain ? 'life' : 'numbered',
      share: isPlain ? TWO_STATE_DENSITY : MANY_STATE_DENSITY / (count - 1),
      ...(colour && { colour: hexOf(colour) }),
    };
  });
}

function namesIn(lines: readonly Line[]): Map<number, string> {
  const names = new Map<number, string>();
  for (const { text } of lines) {
    const [, state, name] = /^(\d+)[\s:,]+(\S.*)$/.exec(sanitiseText(text.slice(0, 200))) ?? [];
    if (name) names.set(Number(state), name.slice(0, LONGEST_NAME));
  }
  return names;
}

/** A line is a state and its colour, or the two ends of a gradient. As in Golly, no line is wrong. */
function coloursIn(lines: readonly Line[], count: number): Map<number, Rgb> {
  const colours = new Map<number, Rgb>();
  for (const { text } of lines) {
    const figures = (/^[\d\s,]*/.exec(text)?.[0].match(/\d+/g) ?? []).map(Number);
    if (figures.length < 4) continue;
    if (figures.length < 6)
      colours.set(
        figures[0],
        rgbFrom((channel) => figures[1 + channel]),
      );
    for (let state = 1; figures.length >= 6 && state < count; state++) {
      const share = (state - 1) / Math.max(1, count - 2);
      colours.set(
        state,
        rgbFrom((channel) => figures[channel] * (1 - share) + figures[3 + channel] * share),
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
