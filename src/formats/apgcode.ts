// Decodes apgcodes, Catagolue's names for objects, such as `xq4_153` for the glider. After the
// prefix, which gives the object's kind, come its cells in extended Wechsler format: strips of five
// rows separated by `z`, with one base 32 digit for each column. `w`, `x` and `y` abbreviate runs
// of empty columns. With more than two states, each bit of the state is a layer after a `_`.
import type { Cells } from '../core/cells/cells';
import { RunCollector } from '../core/cells/collector';
import { InputError } from '../core/errors';

const STRIP_HEIGHT = 5;
/** A state fits in one byte, so it has at most eight bits. */
const MAX_LAYERS = 8;

export function apgcodeCells(apgcode: string): Cells {
  const [, ...layers] = apgcode.split('_');
  if (layers.length > MAX_LAYERS || !layers.every((layer) => /^(y\w|[^y\W])+$/.test(layer))) {
    throw new InputError('is not a valid apgcode');
  }
  const states = new Map<string, number>();
  layers.forEach((layer, bit) => {
    for (const position of decodeLayer(layer))
      states.set(position, (states.get(position) ?? 0) | (1 << bit));
  });
  const collector = new RunCollector();
  for (const [position, state] of states) {
    const [x, y] = position.split(',').map(Number);
    collector.add(x, y, 1, state);
  }
  return collector.build();
}

/** The positions of the cells that are set in one layer, as `x,y` strings for use as map keys. */
function* decodeLayer(layer: string): Iterable<string> {
  const strips = layer
    .replace(/y(.)/g, (_, digit) => '0'.repeat(4 + parseInt(digit, 36)))
    .replaceAll('x', '000')
    .replaceAll('w', '00')
    .split('z');
  for (const [strip, columns] of strips.entries()) {
    for (const [x, digit] of [...columns].entries()) {
      for (let row = 0; row < STRIP_HEIGHT; row++) {
        if ((parseInt(digit, 32) >> row) & 1) yield `${x},${strip * STRIP_HEIGHT + row}`;
      }
    }
  }
}
