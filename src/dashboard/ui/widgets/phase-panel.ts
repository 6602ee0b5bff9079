import { speciesOf } from '../../../core/rule';
import { capitalised } from '../../../core/text';
import { PhaseAxis, phaseStrokes } from '../../../render/phase';
import { drawFootnote, drawFrame } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { widthOf } from '../../../render/text/glyphs';
import { legendColour } from '../../../render/text/ground-text';
import { BOLD, type Span, style, type Surface, widthOfSpans } from '../../../render/text/surface';
import { tickLabel } from '../../../render/ticks';
import type { Controller } from '../../controller/controller';
import type { DockedPanel } from './dock';
import { PlotCanvas } from './plot-canvas';

const MIN_WIDTH = 28;
/** This many of the latest generations are highlighted, to show the direction of the path. */
const HIGHLIGHTED_GENERATIONS = 20;

/** The panel keeps the menu's column, because the sliders there change what it shows. */
export function phasePanel(controller: Controller, canvas: PlotCanvas): DockedPanel {
  return {
    minWidth: MIN_WIDTH,
    keepsMenu: true,
    isOpen: () => controller.modelControls.phaseSpecies !== null,
    draw: (surface, display) => drawPhase(surface, controller, canvas, display),
  };
}

/** Draws the phase plot: the count of one species against another, over the latest generations. */
function drawPhase(
  surface: Surface,
  { modelControls, frame }: Controller,
  canvas: PlotCanvas,
  display: DisplayStyle,
): void {
  if (!modelControls.phaseSpecies) return;
  const { rule } = frame.world;
  const { theme } = display;
  const [across, up] = modelControls.phaseSpecies.map((n) => speciesOf(rule)[n]);
  const axes = modelControls.phaseSpecies.map((n) => new PhaseAxis(frame.trail.series[n]));
  const content = drawFrame(surface, display, `↑ ${capitalised(up.plural)}`, false);
  drawFootnote(surface, [
    `${capitalised(across.plural)} →`,
    style(legendColour(rule, across, display)),
  ]);
  // The key to the path's colours goes on the top border, beside the title.
  const key: Span[] = [
    [' ·', style(theme.muted)],
    ['·', style(theme.accent) | BOLD],
    ['■', style(theme.cursorOnCell)],
    [' now ', style(theme.muted)],
  ];
  const keyLeft = surface.width - 2 - widthOfSpans(key);
  if (keyLeft > widthOf(up.plural) + 6) surface.write(keyLeft, 0, ...key);
  const area = drawPhaseAxes(content, axes, display);
  if (area.width < 2 || area.height < 1) return;

  const strokes = phaseStrokes(frame.trail, axes, PlotCanvas.dotsIn(area));
  const recent = strokes[strokes.length - 1].slice(-HIGHLIGHTED_GENERATIONS);
  canvas.drawBrailleLines(area, [
    { strokes, textStyle: style(theme.muted) },
    { strokes: [recent], textStyle: style(theme.accent) | BOLD },
  ]);
  const [x, y] = recent[recent.length - 1];
  // A braille character is 2 dots wide and 4 high.
  area.put(x >> 1, y >> 2, '■', style(theme.cursorOnCell));
}

/** Draws the axes with a label at each end, and returns the area inside them. */
function drawPhaseAxes(
  content: Surface,
  axes: readonly PhaseAxis[],
  { theme }: DisplayStyle,
): Surface {
  const [[left, right], [bottom, top]] = axes.map(({ low, high }) => [low, high].map(tickLabel));
  const line = style(theme.border);
  const text = style(theme.muted);
  const column = Math.max(top.length, bottom.length);
  const row = content.height - 1;
  for (let y = 0; y < row; y++) content.put(column, y, '│', line);
  content.write(0, row - 1, [bottom.padStart(column), text], ['┤', line]);
  content.write(0, 0, [top.padStart(column), text], ['┤', line]);
  const axisLine = '─'.repeat(Math.max(0, content.width - column - left.length - right.length - 3));
  content.write(column, row, ['└', line], [left, text], [` ${axisLine} `, line], [right, text]);
  return content.part({ left: column + 1, top: 0, width: content.width - column - 1, height: row });
}
