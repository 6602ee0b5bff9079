// Renders a chart as the bytes of a PNG or SVG file.

import { hexOf } from '../colour';
import { encodePng, SVG_END, svgStart, xmlText } from '../encoders';
import { PAPER, type Theme } from '../themes';
import { Canvas } from './canvas';
import type { Chart } from './chart';
import type { Drawing, Shape, Vertex } from './drawing';
import { outlinesOf } from './font';
import { drawHeatMap } from './heat-map';
import { drawLineChart } from './line-chart';

/** PNG pixels per unit of the drawing. Two is sharp enough to print. */
const PIXELS_PER_UNIT = 2;
const FONTS = 'Inter, Helvetica, Arial, sans-serif';

export function chartFile(chart: Chart, format: 'png' | 'svg', theme: Theme = PAPER): Uint8Array {
  const drawing = chart.kind === 'heat' ? drawHeatMap(chart, theme) : drawLineChart(chart, theme);
  return format === 'png' ? pngOf(drawing) : Buffer.from(svgOf(drawing, chart.title));
}

function pngOf({ width, height, background, shapes }: Drawing): Uint8Array {
  const canvas = new Canvas(width * PIXELS_PER_UNIT, height * PIXELS_PER_UNIT, background);
  const scaled = (vertices: readonly Vertex[]): Vertex[] =>
    vertices.map(([x, y]) => [x * PIXELS_PER_UNIT, y * PIXELS_PER_UNIT]);
  for (const shape of shapes) {
    const { colour } = shape;
    if (shape.kind === 'label') canvas.fill(outlinesOf(shape).map(scaled), colour);
    else if (shape.kind === 'area') canvas.fill([scaled(shape.vertices)], colour, shape.opacity);
    else if (shape.kind === 'line')
      canvas.stroke(scaled(shape.vertices), shape.width * PIXELS_PER_UNIT, colour);
    else {
      const [[left, top], [width, height]] = scaled([
        [shape.left, shape.top],
        [shape.width, shape.height],
      ]);
      canvas.fillBox({ left, top, width, height }, colour);
    }
  }
  return encodePng(canvas, canvas.data);
}

function svgOf(drawing: Drawing, title: string): string {
  const { width, height, background, shapes } = drawing;
  return [
    svgStart(drawing, title),
    `<rect width="${width}" height="${height}" fill="${hexOf(background)}" stroke="none"/>\n`,
    `<g font-family="${FONTS}" stroke="none" stroke-linecap="round" stroke-linejoin="round">\n`,
    ...shapes.map((shape) => `${elementOf(shape)}\n`),
    '</g>\n',
    SVG_END,
  ].join('');
}

const rounded = (value: number): number => Math.round(value * 100) / 100;
const pointText = (vertex: Vertex): string => vertex.map(rounded).join(',');

function elementOf(shape: Shape): string {
  const colour = hexOf(shape.colour);
  switch (shape.kind) {
    case 'label': {
      const { text, at, size, anchor = 'start', isRotated } = shape;
      const transform = `translate(${pointText(at)})${isRotated ? ' rotate(-90)' : ''}`;
      return `<text transform="${transform}" font-size="${size}" text-anchor="${anchor}" fill="${colour}">${xmlText(text)}</text>`;
    }
    case 'line': {
      const { vertices, width } = shape;
      if (vertices.length !== 1)
        return `<polyline points="${vertices.map(pointText).join(' ')}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
      const [x, y] = vertices[0].map(rounded);
      return `<circle cx="${x}" cy="${y}" r="${width / 2}" fill="${colour}"/>`;
    }
    case 'area':
      return `<polygon points="${shape.vertices.map(pointText).join(' ')}" fill="${colour}" fill-opacity="${shape.opacity}"/>`;
    case 'tile': {
      const [x, y, width, height] = [shape.left, shape.top, shape.width, shape.height].map(rounded);
      return `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${colour}" shape-rendering="crispEdges"/>`;
    }
  }
}
