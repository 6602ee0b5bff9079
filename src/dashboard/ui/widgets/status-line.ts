import { formatToWidth } from '../../../core/numbers';
import { type Hint, hintSpans } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { padToWidth, widthOf } from '../../../render/text/glyphs';
import {
  BOLD,
  PLAIN,
  type Span,
  style,
  type Surface,
  truncateMiddle,
  widthOfSpans,
  wrapText,
} from '../../../render/text/surface';
import { LAYOUT_KEY } from '../../commands/view';
import type { Controller } from '../../controller/controller';
import { speedText } from '../../controller/speed';
import { SLIDER_HINTS } from './sliders';

const ESSENTIAL_KEYS: readonly Hint[] = [
  ['?', 'help'],
  [':', 'command'],
  ['q', 'quit'],
];
/** A narrower screen shows the essential keys without their descriptions. */
const MIN_WIDTH_FOR_WORDS = 50;
const BAR_WIDTH = 10;

const separator = ({ theme }: DisplayStyle): Span => [' · ', style(theme.border)];

function activity({ world, playback }: Controller, { theme }: DisplayStyle): Span {
  if (!world.hasWorld && world.unansweredSince !== null) return [' Starting', style(theme.muted)];
  return playback.isRunning
    ? [' Running', style(theme.good) | BOLD]
    : [' Paused', style(theme.key) | BOLD];
}

/**
 * Builds text such as `Paused · 10 gen/s`. A jump ignores the speed, so it shows a progress bar
 * instead.
 */
export function stateSpans(controller: Controller, display: DisplayStyle): Span[] {
  const { jump, generation } = controller.frame;
  const start = [activity(controller, display), separator(display)];
  if (!jump || jump.to <= jump.from)
    return [...start, [speedText(controller.playback.speed, controller.playback.stride), PLAIN]];
  const done = Number(((generation - jump.from) * BigInt(BAR_WIDTH)) / (jump.to - jump.from));
  return [
    ...start,
    ...[...'░'.repeat(BAR_WIDTH)].map((track, n): Span =>
      n < done ? ['█', style(display.theme.good)] : [track, style(display.theme.border)],
    ),
  ];
}

/** The two figures that stand in for the statistics while the board is shown alone. */
function figureSpans({ frame }: Controller, display: DisplayStyle): Span[] {
  return Object.entries({ Gen: frame.generation, Pop: frame.population }).flatMap(
    ([label, count]): Span[] => [
      separator(display),
      [`${label} `, style(display.theme.muted)],
      [formatToWidth(count, 9), PLAIN | BOLD],
    ],
  );
}

/**
 * Formats the essential keys. They are dimmed while a pop-up is open, because it must be closed
 * first.
 */
function essentialKeySpans(width: number, display: DisplayStyle, isCovered: boolean): Span[] {
  // The spans alternate between a key and its description.
  const spans = hintSpans(ESSENTIAL_KEYS, display).filter(
    (_, n) => width >= MIN_WIDTH_FOR_WORDS || n % 2 === 0,
  );
  return isCovered ? spans.map(([text]) => [text, style(display.theme.muted)]) : spans;
}

/** Returns the keys that the user is most likely to want next, the likeliest first. */
function hintsFor({ frame, cursor, playback, modelControls }: Controller): Hint[] {
  if (modelControls.slidersHaveFocus) return [...SLIDER_HINTS];
  const sliders: Hint[] = modelControls.parameters.length > 0 ? [['C', 'sliders']] : [];
  // A paste is "carried" while it follows the cursor, until it is placed.
  if (frame.isPasting)
    return [
      ['Enter', 'place'],
      ['i', 'what if'],
      ['@', 'find a place'],
      ['.', 'advance'],
      ['< >', 'turn'],
      ['| _', 'flip'],
      ['M', 'mode'],
      ['Esc', 'drop'],
    ];
  if (cursor.selection) {
    return [
      ['y', 'copy'],
      ['d', 'cut'],
      ['i', 'identify'],
      ['< >', 'turn'],
      ['w', 'save'],
      ['Y', 'share'],
      ['z', 'shrink'],
      ['.', 'advance'],
      ['r', 'random'],
      ['Delete', 'clear'],
    ];
  }
  if (playback.isRunning)
    return [['Space', 'pause'], ...sliders, ['+ -', 'speed'], ['[ ]', 'zoom'], ['F', 'follow']];
  if (frame.attempt)
    return [
      ['← → ↑ ↓', 'move'],
      ['u', 'undo'],
      ['s', 'step'],
      ['e', 'explain a cell'],
      ['E', 'rules'],
    ];
  return [
    ['g', 'go'],
    ...sliders,
    ['/', 'gallery'],
    ['E', 'rules'],
    ['Space', 'draw'],
    ['s', 'step'],
    ['u', 'undo'],
    ['T', 'tour'],
  ];
}

/**
 * Draws a message above the status line. A single line is set into the border, to keep the panes
 * intact.
 */
function drawAbove(screen: Surface, [text, textStyle]: Span, { theme }: DisplayStyle): void {
  const { width, height } = screen;
  const spare = width - widthOf(text) - 5;
  if (spare >= 0) {
    const border = style(theme.border);
    const rest: Span = [`${'─'.repeat(spare)}╯`, border];
    return void screen.write(0, height - 2, ['╰─', border], [` ${text} `, textStyle], rest);
  }
  const lines = wrapText(truncateMiddle(text, 2 * width), width - 2);
  lines.forEach((words, n) =>
    screen.write(0, height - 1 - lines.length + n, [padToWidth(` ${words}`, width), textStyle]),
  );
}

/**
 * Draws the screen's last row. A long message replaces the speed or, if it still does not fit, goes
 * above.
 */
export function drawStatusLine(
  screen: Surface,
  controller: Controller,
  display: DisplayStyle,
  {
    menuHelp,
    isCovered,
    isBoardAlone,
  }: { menuHelp?: string; isCovered: boolean; isBoardAlone: boolean },
): void {
  const y = screen.height - 1;
  screen.write(0, y, [' '.repeat(screen.width), PLAIN]);
  const keys = essentialKeySpans(screen.width, display, isCovered);
  const end = screen.width - widthOfSpans(keys) - 1;
  screen.write(end, y, ...keys);
  const line = screen.part({ left: 0, top: y, width: end - 2, height: 1 });
  const fits = (spans: Span[]): boolean => widthOfSpans(spans) <= line.width;
  const figures = isBoardAlone ? figureSpans(controller, display) : [];
  const state = [...stateSpans(controller, display), ...figures];

  const { message, progressText } = controller;
  const isError = message?.tone === 'error';
  const notice = isCovered ? undefined : controller.notices.current;
  const text = isError ? message.text : (progressText ?? message?.text ?? menuHelp ?? notice);
  const textStyle = isError ? style(display.theme.error) | BOLD : PLAIN;
  if (text) {
    const withText = (start: Span[]): Span[] => [...start, separator(display), [text, textStyle]];
    const spans = [state, [state[0], ...figures]].map(withText).find(fits);
    if (spans) return void line.write(0, 0, ...spans);
    drawAbove(screen, [text, textStyle], display);
  }

  const hints: Hint[] = isCovered ? [['Esc', 'close']] : hintsFor(controller);
  // The sliders have their own use for the layout's key.
  if (isBoardAlone && !isCovered && !controller.modelControls.slidersHaveFocus)
    hints.unshift([LAYOUT_KEY, 'menu']);
  const withHints = (): Span[] => [...state, ['   ', PLAIN], ...hintSpans(hints, display)];
  while (hints.length > 0 && !fits(withHints())) hints.pop();
  line.write(0, 0, ...withHints());
}
