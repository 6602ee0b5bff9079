// Reads Life 1.05: blocks of `.` and `*`, each positioned by a `#P` line. Some programs also put
// `x y` pairs under this header, as in Life 1.06, so those are accepted too.
import { RunCollector } from '../core/cells/collector';
import { tooFarApart } from '../core/cells/run-list';
import { LIMITS } from '../core/limits';
import type { Pattern } from '../core/pattern';
import { charCode, HASH, type LineScanner, SPACE, TAB } from './line-scanner';
import { parsePoint, type PatternMetadata } from './metadata';

const DEAD = charCode('.');
const [STAR, BIG_O, SMALL_O] = [...'*Oo'].map(charCode);

export function readLife105(lines: LineScanner, metadata: PatternMetadata): Pattern {
  const collector = new RunCollector();
  const pair = new Float64Array(2);
  const cells = lines.withLineNumber(() => {
    let left = 0;
    let y = 0;
    while (lines.nextNonBlank()) {
      if (lines.readIntegers(pair)) collector.add(...checkPosition([pair[0], pair[1]]));
      else if (lines.firstByte !== HASH) readRow(lines, collector, left, y++);
      else if (!/^#P(\s|[+-]?\d|$)/.test(lines.head())) readLifeHashLine(lines, metadata);
      else if (lines.head().trim() !== '#P') [left, y] = blockCorner(lines);
    }
    return collector.build();
  });
  return metadata.pattern(cells, cells.bounds);
}

/** Reads a `#` line of Life 1.05 or 1.06, in which a bare `#N` means the normal rule, Life. */
export function readLifeHashLine(lines: LineScanner, metadata: PatternMetadata): void {
  const head = lines.head().trim();
  if (head === '#N') metadata.setRule('Life', lines.number);
  else if (!/^#Life\s+1\.0/i.test(head)) metadata.readHashLine(lines);
}

function blockCorner(lines: LineScanner): [x: number, y: number] {
  const { x, y } = parsePoint(lines.text().slice(2));
  return checkPosition([Number(x), Number(y)]);
}

function checkPosition(position: [x: number, y: number]): [x: number, y: number] {
  if (position.some((offset) => Math.abs(offset) > LIMITS.listedSpan)) throw tooFarApart();
  return position;
}

function readRow(lines: LineScanner, collector: RunCollector, left: number, y: number): void {
  const { bytes, first } = lines;
  let { end } = lines;
  while (bytes[end - 1] === SPACE || bytes[end - 1] === TAB) end--;
  for (let at = first; at < end; at++) {
    const byte = bytes[at];
    if (byte === STAR || byte === BIG_O || byte === SMALL_O) collector.add(left + at - first, y);
    else if (byte !== DEAD) throw lines.error(`${lines.quotedCharacterAt(at)} is not "." or "*"`);
  }
}
