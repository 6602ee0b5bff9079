// An apgcode is a prefix for an object's kind, then its cells in extended Wechsler format: strips
// of five rows parted by `z`, with a digit of base 32 for each column. `w`, `x` and `y` shorten
// runs of empty columns. With more than two states, each further bit of the state follows a `_`.
import type { Cells } from '../core/cells/cells';
import { RunCollector } from '../core/cells/collector';
import { InputError } from '../core/errors';

const STRIP_HEIGHT = 5;
const MAX_LAYERS = 8;

export function apgcodeCells(apgcode: string): Cells {
  const [, ...layers] = apgcode.split('_');
  if (layers.length > MAX_LAYERS || !layers.every((layer) => /^(y\w|[^y\W])+$/.test(layer))) {
    throw new InputError('is not a whole apgcode');
  }
  const states = new Map<string, number>();
  layers.forEach((layer, bit) => {
    for (const place of placesIn(layer)) states.set(place, (states.get(place) ?? 0) | (1 << bit));
  });
  const collector = new RunCollector();
  for (const [place, state] of states) {
    const [x, y] = place.split(',').map(Number);
    collector.add(x, y, 1, state);
  }
  return collector.build();
}

/** Each as `x,y`. */
function* placesIn(layer: string): Iterable<string> {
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
