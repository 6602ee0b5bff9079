import type { Size } from '../../../core/geometry';
import { hasSpecies, speciesOf } from '../../../core/rule';
import type { PlotImage } from '../../../render/graphics/plot-image';
import { PlotScale } from '../../../render/plot';
import { colourOf } from '../../../render/state-colours';
import type { Theme } from '../../../render/themes';
import type { Controller } from '../../controller/controller';

/**
 * Collects the population plot's lines for the painter. After a rewind, a vertical line shows the
 * current generation.
 */
export function plotImageOf(
  controller: Controller,
  pixels: Size,
  rows: number,
  theme: Theme,
): PlotImage {
  const { plot, world, generation } = controller.frame;
  const { rule } = world;
  const scale = new PlotScale(plot, pixels, controller.isOn('logScale'), rows);
  const counted = hasSpecies(rule) ? speciesOf(rule) : [rule.states[1]];
  const lines = counted.map((state, n) => ({
    colour: colourOf(rule, state, theme),
    path: scale.path(n),
  }));
  const currentLine = [0, pixels.height].map((y) => [scale.x(generation), y] as const);
  return {
    kind: 'plot',
    lines: generation < plot.end ? [{ colour: theme.cursor, path: currentLine }, ...lines] : lines,
  };
}
