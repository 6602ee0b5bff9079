// The format of David Bell's dblife: `!` comments, a line of cursor moves that ends in `@!`, and
// rows of `.` and `O`, in which a number repeats the character after it. Read, but not written.
import { RunListBuilder, tooFarApart } from '../core/cells/run-list';
import { LIMITS } from '../core/limits';
import type { Pattern } from '../core/pattern';
import { hasTwoStates, type Rule } from '../core/rule';
import { readComment } from './grid/read';
import { code, type LineScanner, quoteCharacter } from './line-scanner';
import type { PatternMetadata } from './metadata';

const BANG = code('!');
/** The moves lead from the origin to the top-left cell, by the keys of vi. */
const MOVES = /^(\d*[hjkl])*@!?\s*$/;
const STEPS: Record<string, number[]> = { h: [-1, 0], j: [0, 1], k: [0, -1], l: [1, 0] };

/**
 * A text grid has the same comments and cells, so without the line of moves only a count tells the
 * two apart. Digits may also be a grid's own symbols, if its rule has more than two states.
 */
export function isDblife(lines: LineScanner, chosenRule: Rule | undefined): boolean {
  if (!lines.nextFilled() || (lines.lead !== BANG && !MOVES.test(lines.head()))) return false;
  let mayHaveStates = !!chosenRule && !hasTwoStates(chosenRule);
  let [hasCount, hasCell] = [false, false];
  do {
    if (lines.lead === BANG) {
      mayHaveStates ||= /^!\s*rule\s*[:=]/i.test(lines.head());
      continue;
    }
    if (MOVES.test(lines.head())) return true;
    const row = lines.text().trimEnd();
    if (mayHaveStates || /[^\d.Oo*]/.test(row)) return false;
    hasCount ||= /[1-9]0{0,15}[.Oo*]/.test(row);
    hasCell ||= /[Oo*]/.test(row);
  } while (lines.nextFilled());
  return hasCount && hasCell;
}

export function readDblife(lines: LineScanner, heading: PatternMetadata): Pattern {
  const builder = new RunListBuilder();
  let [corner, y, hasRows] = [[0, 0], 0, false];
  const cells = lines.blaming(() => {
    while (lines.next()) {
      if (lines.blank) y += Number(hasRows);
      else if (lines.lead === BANG) readComment(lines, heading);
      else if (!hasRows && MOVES.test(lines.head())) corner = afterMoves(lines.head());
      else [y, hasRows] = [y + readRow(lines, builder, y), true];
    }
    return builder.build();
  });
  const moved = cells.moved(heading.position ?? { x: BigInt(corner[0]), y: BigInt(corner[1]) });
  return heading.pattern(moved, moved.bounds);
}

function countOf(digits: string): number {
  const count = Number(digits) || 1;
  if (count > LIMITS.listedSpan) throw tooFarApart();
  return count;
}

function afterMoves(text: string): number[] {
  let [x, y] = [0, 0];
  for (const [, digits, key] of text.matchAll(/(\d*)([hjkl])/g)) {
    const [dx, dy] = STEPS[key].map((step) => step * countOf(digits));
    [x, y] = [x + dx, y + dy];
  }
  return [x, y];
}

/** Gives the number of rows to move down, since a count at a line's end repeats the line break. */
function readRow(lines: LineScanner, builder: RunListBuilder, y: number): number {
  const [row] = lines.text().split('!', 1);
  let x = 0;
  for (const [, digits, symbol] of row.trimEnd().matchAll(/(\d*)(\D?)/gu)) {
    const count = countOf(digits);
    if (!symbol) return count;
    if ('Oo*'.includes(symbol)) builder.add(x, y, count, 1);
    else if (symbol !== '.') throw lines.fault(`${quoteCharacter(symbol)} is not "." or "O"`);
    x += count;
  }
  return 1;
}
