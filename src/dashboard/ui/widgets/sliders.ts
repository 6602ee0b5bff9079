import type { Box } from '../../../core/box';
import { clamp } from '../../../core/numbers';
import type { RuleParameter } from '../../../core/rule';
import {
  drawFootnote,
  drawFrame,
  type Hint,
  hintSpans,
  selectedRowStyle,
} from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { scrollToShow } from '../../../render/text/layout';
import { BOLD, PLAIN, style, type Surface, truncate } from '../../../render/text/surface';
import type { Controller } from '../../controller/controller';
import type { ParameterChange } from '../../world/requests/model';
import type { MouseEvent } from '../terminal/input';
import { VI_LIST_STEPS } from './menu';

/** A slider has a row for its name and value, and a row for its track. */
const ROWS_PER_SLIDER = 2;
/** The width of the border and the space on each side of a track. */
const MARGIN = 2;
const VALUE_STEPS: Readonly<Record<string, number>> = {
  ...{ left: -1, h: -1, 'shift-left': -10, H: -10 },
  ...{ right: 1, l: 1, 'shift-right': 10, L: 10 },
};

export const SLIDER_HINTS: readonly Hint[] = [
  ['← →', 'change'],
  ['Esc', 'board'],
  ['↑ ↓', 'choose'],
  ['0', 'default'],
  ['Ctrl-N', 'afresh'],
];

/** Returns the height that the panel needs, including its border. */
export const slidersHeight = ({ modelControls }: Controller): number =>
  modelControls.parameters.length > 0 ? ROWS_PER_SLIDER * modelControls.parameters.length + 2 : 0;

/** Returns the value at a fraction of the way along the track, rounded to the nearest step. */
function valueAlong({ min, max, step }: RuleParameter, share: number): number {
  const steps = Math.round((min + share * (max - min)) / step);
  return clamp(Number((steps * step).toPrecision(12)), min, max);
}

/** The panel with a slider for each of a model's parameters. */
export class SlidersWidget {
  private scrollTop = 0;
  /** The id of the last drag that began on a track. */
  private gesture: number | undefined;

  constructor(private readonly controller: Controller) {}

  get isDragging(): boolean {
    return this.gesture !== undefined && this.gesture === this.controller.editor.gesture;
  }

  /** Handles a key, and returns false if the sliders do not use it. */
  press(key: string): boolean {
    const { modelControls, progressText } = this.controller;
    const { name, written: defaultValue } = modelControls.parameters[modelControls.chosenSlider];
    if (Object.hasOwn(VI_LIST_STEPS, key))
      modelControls.chooseSlider(modelControls.chosenSlider + VI_LIST_STEPS[key]);
    else if (Object.hasOwn(VALUE_STEPS, key)) this.set({ name, steps: VALUE_STEPS[key] });
    else if (key === '0') this.set({ name, value: defaultValue });
    else if (key === 'tab' || (key === 'escape' && !progressText)) modelControls.leaveSliders();
    else return false;
    return true;
  }

  /** Handles a mouse event. `box` is the whole panel, which a drag may have left. */
  handleMouse({ action, button, column, row }: MouseEvent, box: Box): void {
    const { modelControls, editor } = this.controller;
    if (action !== 'drag') {
      const y = row - box.top - 1;
      const index = this.scrollTop + Math.floor(y / ROWS_PER_SLIDER);
      modelControls.focusSliders();
      if (y < 0 || y >= box.height - 2 || index >= modelControls.parameters.length) return;
      modelControls.chooseSlider(index);
      if (action === 'press' && button === 'left' && y % ROWS_PER_SLIDER === 1) {
        editor.startDrag();
        this.gesture = editor.gesture;
      }
    }
    const parameter = modelControls.parameters[modelControls.chosenSlider];
    const { name } = parameter;
    const share = clamp((column - box.left - MARGIN) / (box.width - 2 * MARGIN - 1), 0, 1);
    if (action.startsWith('wheel')) this.set({ name, steps: action === 'wheel-up' ? 1 : -1 });
    else if (this.isDragging) this.set({ name, value: valueAlong(parameter, share) });
  }

  private set(setting: ParameterChange): void {
    this.controller.track(this.controller.modelControls.setParameter(setting));
  }

  draw(surface: Surface, display: DisplayStyle): void {
    const { parameters, chosenSlider, slidersHaveFocus } = this.controller.modelControls;
    const content = drawFrame(surface, display, 'Sliders', slidersHaveFocus).inset(MARGIN - 1, 0);
    const visibleCount = Math.max(1, Math.floor(content.height / ROWS_PER_SLIDER));
    this.scrollTop = scrollToShow(this.scrollTop, chosenSlider, visibleCount, parameters.length);
    parameters.slice(this.scrollTop, this.scrollTop + visibleCount).forEach((parameter, n) => {
      const slot = content.part({
        left: 0,
        top: ROWS_PER_SLIDER * n,
        width: content.width,
        height: ROWS_PER_SLIDER,
      });
      drawSlider(slot, display, parameter, slidersHaveFocus && this.scrollTop + n === chosenSlider);
    });
    if (visibleCount < parameters.length)
      drawFootnote(surface, [
        `${chosenSlider + 1} of ${parameters.length}`,
        style(display.theme.muted),
      ]);
    else if (!slidersHaveFocus) drawFootnote(surface, ...hintSpans([['C', 'adjust']], display));
  }
}

function drawSlider(
  slot: Surface,
  display: DisplayStyle,
  parameter: RuleParameter,
  isSelected: boolean,
): void {
  const { name, value, written: defaultValue, min, max } = parameter;
  const { theme } = display;
  const valueText = String(Number(value.toPrecision(6)));
  const label = truncate(name, slot.width - valueText.length - 1).padEnd(
    slot.width - valueText.length,
  );
  const valueStyle = value === defaultValue ? BOLD | PLAIN : BOLD | style(theme.key);
  if (isSelected) slot.write(0, 0, [label + valueText, selectedRowStyle(display)]);
  else slot.write(0, 0, [label, PLAIN], [valueText, valueStyle]);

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
