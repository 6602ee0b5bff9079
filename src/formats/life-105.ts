// Life 1.05: blocks of `.` and `*`, each placed by a `#P` line. Some programs list pairs `x y`
// under this label too, as in Life 1.06. Read, but not written.
import { RunCollector } from '../core/cells/collector';
import { tooFarApart } from '../core/cells/run-list';
import { LIMITS } from '../core/limits';
import type { Pattern } from '../core/pattern';
import { code, HASH, type LineScanner, SPACE, TAB } from './line-scanner';
import { parsePoint, type PatternMetadata } from './metadata';

const DEAD = code('.');
const [STAR, BIG_O, SMALL_O] = [...'*Oo'].map(code);

export function readLife105(lines: LineScanner, heading: PatternMetadata): Pattern {
  const collector = new RunCollector();
  const pair = new Float64Array(2);
  const cells = lines.blaming(() => {
    let [left, y] = [0, 0];
    while (lines.nextFilled()) {
      if (lines.readIntegers(pair)) collector.add(...withinSpan([pair[0], pair[1]]));
      else if (lines.lead !== HASH) readRow(lines, collector, left, y++);
      else if (!/^#P(\s|[+-]?\d|$)/.test(lines.head())) readLifeHashLine(lines, heading);
      else if (lines.head().trim() !== '#P') [left, y] = blockCorner(lines);
    }
    return collector.build();
  });
  return heading.pattern(cells, cells.bounds);
}

/** A `#` line of either Life format, where a bare `#N` stands for the normal rule. */
export function readLifeHashLine(lines: LineScanner, heading: PatternMetadata): void {
  const head = lines.head().trim();
  if (head === '#N') heading.setRule('Life', lines.number);
  else if (!/^#Life\s+1\.0/i.test(head)) heading.readHashLine(lines);
}

function blockCorner(lines: LineScanner): [x: number, y: number] {
  const { x, y } = parsePoint(lines.text().slice(2));
  return withinSpan([Number(x), Number(y)]);
}

function withinSpan(place: [x: number, y: number]): [x: number, y: number] {
  if (place.some((offset) => Math.abs(offset) > LIMITS.listedSpan)) throw tooFarApart();
  return place;
}

function readRow(lines: LineScanner, collector: RunCollector, left: number, y: number): void {
  const { bytes, first } = lines;
  let { end } = lines;
  while (bytes[end - 1] === SPACE || bytes[end - 1] === TAB) end--;
  for (let at = first; at < end; at++) {
    const byte = bytes[at];
    if (byte === STAR || byte === BIG_O || byte === SMALL_O) collector.add(left + at - first, y);
    else if (byte !== DEAD) throw lines.fault(`${lines.characterAt(at)} is not "." or "*"`);
  }
}
