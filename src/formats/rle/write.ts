import { ORIGIN, rectAt } from '../../core/geometry';
import { hasTwoStates, type Rule } from '../../core/rule';
import { ruleWithSuffix } from '../../rules/suffix';
import { CHUNK_CHARACTERS, type Contents, inChunks, lifeboardLines, noteLines } from '../contents';
import { LF } from '../line-scanner';
import { ruleLinesOfRle } from './attached-rule';
import { attributeLines } from './attributes';
import { FIRST_LETTER, FIRST_PREFIX, LETTERS } from './body';
import { trailerLines } from './trailer';

const LINE_LENGTH = 70;

export function* writeRle(contents: Contents): Iterable<string> {
  const { cells, rule, notes, world } = contents;
  const frame = contents.frame ?? rectAt(ORIGIN, 0, 0);
  const ruleLines = ruleLinesOfRle(rule);
  const runs = cells.runs()[Symbol.iterator]();
  // Fetching the first run throws if there are too many cells, before anything has been written.
  let next = runs.next();
  yield* inChunks(
    world
      ? [`#CXRLE Pos=${frame.x},${frame.y} Gen=${world.generation}`, ...lifeboardLines(contents)]
      : [],
    noteLines({ ...notes, afterword: [] }),
    ruleLines.above,
    attributeLines(contents),
    [
      `x = ${frame.width}, y = ${frame.height}, rule = ${ruleWithSuffix(rule, world?.board ?? null)}`,
    ],
  );

  const symbols = symbolsOf(rule);
  const text = new WrappedText();
  const corner = cells.bounds ?? frame;
  const left = Number(frame.x - corner.x);
  let column = left;
  let row = Number(frame.y - corner.y);
  for (; !next.done; next = runs.next()) {
    const { x, y, length, state } = next.value;
    if (y > row) {
      text.add(y - row, '$');
      row = y;
      column = left;
    }
    if (x > column) text.add(x - column, symbols[0]);
    text.add(length, symbols[state]);
    column = x + length;
    if (text.length >= CHUNK_CHARACTERS) yield text.take();
  }
  text.add(1, '!');
  yield `${text.take()}\n`;
  yield* inChunks(trailerLines(notes), ruleLines.below);
}

function symbolsOf(rule: Rule): string[] {
  if (hasTwoStates(rule)) return ['b', 'o'];
  return rule.states.map((_, state) => {
    if (state === 0) return '.';
    const prefix = Math.floor((state - 1) / LETTERS);
    const letter = (state - 1) % LETTERS;
    const codes = prefix ? [FIRST_PREFIX + prefix - 1] : [];
    return String.fromCharCode(...codes, FIRST_LETTER + letter);
  });
}

/** A buffer that wraps runs into lines of at most LINE_LENGTH, without splitting any run. */
class WrappedText {
  length = 0;
  private readonly bytes = Buffer.allocUnsafe(CHUNK_CHARACTERS + 4 * LINE_LENGTH);
  private column = 0;

  add(count: number, symbol: string): void {
    const digits = count > 1 ? String(count) : '';
    this.column += digits.length + symbol.length;
    if (this.column > LINE_LENGTH) {
      this.bytes[this.length++] = LF;
      this.column = digits.length + symbol.length;
    }
    for (let at = 0; at < digits.length; at++) this.bytes[this.length++] = digits.charCodeAt(at);
    for (let at = 0; at < symbol.length; at++) this.bytes[this.length++] = symbol.charCodeAt(at);
  }

  take(): string {
    const text = this.bytes.toString('latin1', 0, this.length);
    this.length = 0;
    return text;
  }
}
