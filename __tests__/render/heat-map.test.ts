import { drawHeatMap } from '../../src/render/charts/heat-map';
import { PAPER } from '../../src/render/themes';

test('a tile shows its value to two significant digits, however small it is', () => {
  const values = [
    [0.00123, 0.0456],
    [7.89, 123.4],
  ];
  const { shapes } = drawHeatMap(
    {
      ...{ kind: 'heat', title: 'Shares', xLabel: 'a', yLabel: 'b', xs: [1, 2], ys: [1, 2] },
      panels: [{ name: 'burned', colour: 0xff0000, values }],
    },
    PAPER,
  );
  const labels = shapes.flatMap((shape) => (shape.kind === 'label' ? [shape.text] : []));
  expect(labels).toEqual(expect.arrayContaining(['0.0012', '0.046', '7.9', '123']));
});
