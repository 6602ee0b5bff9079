import type { Box } from '../../../core/box';
import { clamp } from '../../../core/numbers';
import type { RuleParameter } from '../../../core/rule';
import { drawFootnote, drawFrame, highlight, type Hint } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { scrolledTo } from '../../../render/text/layout';
import { BOLD, PLAIN, shortened, style, type Surface } from '../../../render/text/surface';
import type { Controller } from '../../controller/controller';
import type { MouseEvent } from '../terminal/input';
import { LIST_STEPS } from './menu';

/** A slider has a row for its name and value, and a row for its track. */
const ROWS = 2;
/** The border and a space, at either side of a track. */
const MARGIN = 2;
const CHOOSING: Readonly<Record<string, number>> = { ...LIST_STEPS, k: -1, j: 1 };
const NUDGES: Readonly<Record<string, number>> = {
  ...{ left: -1, h: -1, 'shift-left': -10, H: -10 },
  ...{ right: 1, l: 1, 'shift-right': 10, L: 10 },
};

export const SLIDER_HINTS: readonly Hint[] = [
  ['← →', 'change'],
  ['Esc', 'close'],
  ['↑ ↓', 'choose'],
  ['0', 'default'],
  ['Ctrl-N', 'afresh'],
  ['Tab', 'board'],
];

/** The rows that the panel would like, with its border. */
export const slidersHeight = ({ modelControls }: Controller): number =>
  modelControls.showsSliders ? ROWS * modelControls.parameters.length + 2 : 0;

/** The value at a share of the way along the track, to the nearest step. */
function valueAlong({ min, max, step }: RuleParameter, share: number): number {
  const steps = Math.round((min + share * (max - min)) / step);
  return clamp(Number((steps * step).toPrecision(12)), min, max);
}

/** A slider for each of a model's parameters. */
export class SlidersWidget {
  private first = 0;
  /** The drag that began on a track. */
  private gesture: number | undefined;

  constructor(private readonly controller: Controller) {}

  get isHeld(): boolean {
    return this.gesture !== undefined && this.gesture === this.controller.editor.gesture;
  }

  /** Gives false for a key that is none of its own. */
  press(key: string): boolean {
    const { modelControls, progress } = this.controller;
    const { name, written } = modelControls.parameters[modelControls.chosen];
    if (Object.hasOwn(CHOOSING, key)) modelControls.choose(modelControls.chosen + CHOOSING[key]);
    else if (Object.hasOwn(NUDGES, key)) modelControls.set({ name, steps: NUDGES[key] });
    else if (key === '0') modelControls.set({ name, value: written });
    else if (key === 'tab') modelControls.leaveSliders();
    else if (key === 'escape' && !progress) modelControls.closeSliders();
    else return false;
    return true;
  }

  /** `box` is the whole panel. A drag may have left it. */
  point({ action, button, column, row }: MouseEvent, box: Box): void {
    const { modelControls, editor } = this.controller;
    if (action !== 'drag') {
      const y = row - box.top - 1;
      const index = this.first + Math.floor(y / ROWS);
      modelControls.focusSliders();
      if (y < 0 || y >= box.height - 2 || index >= modelControls.parameters.length) return;
      modelControls.choose(index);
      if (action === 'press' && button === 'left' && y % ROWS === 1) {
        editor.startDrag();
        this.gesture = editor.gesture;
      }
    }
    const parameter = modelControls.parameters[modelControls.chosen];
    const { name } = parameter;
    const share = clamp((column - box.left - MARGIN) / (box.width - 2 * MARGIN - 1), 0, 1);
    if (action.startsWith('wheel'))
      modelControls.set({ name, steps: action === 'wheel-up' ? 1 : -1 });
    else if (this.isHeld) modelControls.set({ name, value: valueAlong(parameter, share) });
  }

  draw(surface: Surface, look: DisplayStyle): void {
    const { parameters, chosen, slidersHaveFocus } = this.controller.modelControls;
    const room = drawFrame(surface, look, 'Sliders', slidersHaveFocus).inset(MARGIN - 1, 0);
    const fitting = Math.max(1, Math.floor(room.height / ROWS));
    this.first = scrolledTo(this.first, chosen, fitting, parameters.length);
    parameters.slice(this.first, this.first + fitting).forEach((parameter, n) => {
      const slot = room.part({ left: 0, top: ROWS * n, width: room.width, height: ROWS });
      drawSlider(slot, look, parameter, slidersHaveFocus && this.first + n === chosen);
    });
    if (fitting < parameters.length)
      drawFootnote(surface, [`${chosen + 1} of ${parameters.length}`, style(look.theme.muted)]);
  }
}

function drawSlider(
  slot: Surface,
  look: DisplayStyle,
  parameter: RuleParameter,
  isChosen: boolean,
): void {
  const { name, value, written, min, max } = parameter;
  const { theme } = look;
  const figure = String(Number(value.toPrecision(6)));
  const label = shortened(name, slot.width - figure.length - 1).padEnd(slot.width - figure.length);
  const figureInk = value === written ? BOLD | PLAIN : BOLD | style(theme.key);
  if (isChosen) slot.write(0, 0, [label + figure, highlight(look)]);
  else slot.write(0, 0, [label, PLAIN], [figure, figureInk]);

  const last = Math.max(0, slot.width - 1);
  const knob = Math.round(((value - min) / (max - min)) * last);
  const filled = style(theme.accent);
  slot.write(
    0,
    1,
    ['━'.repeat(knob), filled],
    ['█', filled],
    ['─'.repeat(last - knob), style(theme.border)],
  );
}
