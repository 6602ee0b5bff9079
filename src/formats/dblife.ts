// Reads the format of David Bell's dblife: `!` comments, a line of cursor moves that ends in `@!`,
// and rows of `.` and `O`, in which a number repeats the character after it.
import { RunListBuilder, tooFarApart } from '../core/cells/run-list';
import { LIMITS } from '../core/limits';
import type { Pattern } from '../core/pattern';
import { hasTwoStates, type Rule } from '../core/rule';
import { readComment } from './grid/read';
import { charCode, type LineScanner, quoteCharacter } from './line-scanner';
import type { PatternMetadata } from './metadata';

const BANG = charCode('!');
/** Cursor moves in vi's keys (h, j, k, l), which lead from the origin to the top-left cell. */
const MOVES = /^(\d*[hjkl])*@!?\s*$/;
const STEPS: Record<string, number[]> = { h: [-1, 0], j: [0, 1], k: [0, -1], l: [1, 0] };

/**
 * A text grid has the same comments and cells as dblife, so only a line of moves or a repeat count
 * identifies the format. Under a rule with more than two states, digits may be cells instead.
 */
export function isDblife(lines: LineScanner, chosenRule: Rule | undefined): boolean {
  if (!lines.nextNonBlank() || (lines.firstByte !== BANG && !MOVES.test(lines.head())))
    return false;
  let mayHaveStates = !!chosenRule && !hasTwoStates(chosenRule);
  let hasCount = false;
  let hasCell = false;
  do {
    if (lines.firstByte === BANG) {
      mayHaveStates ||= /^!\s*rule\s*[:=]/i.test(lines.head());
      continue;
    }
    if (MOVES.test(lines.head())) return true;
    const row = lines.text().trimEnd();
    if (mayHaveStates || /[^\d.Oo*]/.test(row)) return false;
    hasCount ||= /[1-9]0{0,15}[.Oo*]/.test(row);
    hasCell ||= /[Oo*]/.test(row);
  } while (lines.nextNonBlank());
  return hasCount && hasCell;
}

export function readDblife(lines: LineScanner, metadata: PatternMetadata): Pattern {
  const builder = new RunListBuilder();
  let corner = [0, 0];
  let y = 0;
  let hasRows = false;
  const cells = lines.withLineNumber(() => {
    while (lines.next()) {
      if (lines.blank) y += Number(hasRows);
      else if (lines.firstByte === BANG) readComment(lines, metadata);
      else if (!hasRows && MOVES.test(lines.head())) corner = positionAfterMoves(lines.head());
      else {
        y += readRow(lines, builder, y);
        hasRows = true;
      }
    }
    return builder.build();
  });
  const moved = cells.moved(metadata.position ?? { x: BigInt(corner[0]), y: BigInt(corner[1]) });
  return metadata.pattern(moved, moved.bounds);
}

function parseCount(digits: string): number {
  const count = Number(digits) || 1;
  if (count > LIMITS.listedSpan) throw tooFarApart();
  return count;
}

function positionAfterMoves(text: string): number[] {
  let x = 0;
  let y = 0;
  for (const [, digits, key] of text.matchAll(/(\d*)([hjkl])/g)) {
    const [dx, dy] = STEPS[key].map((step) => step * parseCount(digits));
    x += dx;
    y += dy;
  }
  return [x, y];
}

/** Reads one row, and returns how far to move down: a trailing count repeats the line break. */
function readRow(lines: LineScanner, builder: RunListBuilder, y: number): number {
  const [row] = lines.text().split('!', 1);
  let x = 0;
  for (const [, digits, symbol] of row.trimEnd().matchAll(/(\d*)(\D?)/gu)) {
    const count = parseCount(digits);
    if (!symbol) return count;
    if ('Oo*'.includes(symbol)) builder.add(x, y, count, 1);
    else if (symbol !== '.') throw lines.error(`${quoteCharacter(symbol)} is not "." or "O"`);
    x += count;
  }
  return 1;
}
