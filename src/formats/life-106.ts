// Reads and writes Life 1.06, which has a line `x y` for each live cell.
import type { Cells } from '../core/cells/cells';
import { RunCollector } from '../core/cells/collector';
import { tooFarApart } from '../core/cells/run-list';
import { InputError } from '../core/errors';
import { difference, ORIGIN, type Point, rectOf } from '../core/geometry';
import type { Pattern } from '../core/pattern';
import { hasTwoStates, liveRule } from '../core/rule';
import { formatList } from '../core/text';
import { LIFE, textToSave } from '../rules/registry';
import { ruleWithSuffix } from '../rules/suffix';
import { type Contents, inChunks, lifeboardLines } from './contents';
import { readLifeHashLine } from './life-105';
import { HASH, type LineScanner } from './line-scanner';
import { parsePoint, type PatternMetadata } from './metadata';
import { ruleTextLines } from './rule-text';

/** Below this size, a double holds a coordinate and its distance to any other cell exactly. */
const MAX_EXACT_COORDINATE = 2 ** 49;

export function readLife106(lines: LineScanner, metadata: PatternMetadata): Pattern {
  const collector = new RunCollector();
  const pair = new Float64Array(2);
  /**
   * Cells are collected relative to this point: (0, 0), or the first cell if that is very far away.
   */
  let origin: Point | undefined;

  function readCell(): void {
    if (!lines.readIntegers(pair)) throw lines.error('expected two whole numbers, x and y');
    const isExact =
      Math.abs(pair[0]) < MAX_EXACT_COORDINATE && Math.abs(pair[1]) < MAX_EXACT_COORDINATE;
    origin ??= isExact ? ORIGIN : parsePoint(lines.text());
    if (isExact && origin === ORIGIN) return collector.add(pair[0], pair[1]);
    const { x, y } = difference(parsePoint(lines.text()), origin);
    if (![x, y].map(Number).every(Number.isSafeInteger)) throw tooFarApart();
    collector.add(Number(x), Number(y));
  }

  const cells = lines.withLineNumber(() => {
    while (lines.nextNonBlank()) {
      if (lines.firstByte === HASH) readLifeHashLine(lines, metadata);
      else readCell();
    }
    return collector.build(origin);
  });
  return metadata.pattern(cells, metadata.size ? rectOf(metadata.size) : cells.bounds);
}

export function writeLife106(contents: Contents): Iterable<string> {
  const { cells, rule, world } = contents;
  if (!hasTwoStates(rule)) {
    throw new InputError(`Life 1.06 cannot hold the states of ${rule.name}; use .rle`);
  }
  const rules = [...ruleTextLines(rule), `#R ${ruleWithSuffix(rule, world?.board ?? null)}`];
  const comments =
    reasonsForComments(contents).length > 0 ? [...lifeboardLines(contents, true), ...rules] : [];
  return inChunks(['#Life 1.06', ...comments], cellLines(cells));
}

type ContentsWithoutCells = Pick<Contents, 'rule' | 'notes' | 'world'>;

/**
 * Lists what would be lost without comment lines. The format officially has no comments, so they
 * are written only if the file would otherwise open as a different world.
 */
function reasonsForComments({ rule, world }: ContentsWithoutCells): string[] {
  return [
    ...(liveRule(rule).name === LIFE.name && !textToSave(rule) ? [] : ['rule']),
    ...(world?.board ? ['board'] : []),
    ...(world?.generation ? ['generation'] : []),
  ];
}

export function life106Warnings(contents: ContentsWithoutCells): string[] {
  // Writing more than two states fails with an error, so no warning is needed.
  if (!hasTwoStates(liveRule(contents.rule))) return [];
  const { name, author, comments, afterword = [] } = contents.notes;
  const kept = formatList(reasonsForComments(contents), 'and');
  return [
    ...(kept
      ? [`comment lines keep the ${kept}, and LifeViewer misreads those as cells; .rle suits both`]
      : []),
    ...(name || author || comments.length + afterword.length > 0
      ? ['left out the name and notes, which Life 1.06 cannot hold; .rle keeps them']
      : []),
  ];
}

function* cellLines(cells: Cells): Iterable<string> {
  const corner = cells.bounds ?? ORIGIN;
  const left = Number(corner.x);
  const isExact = Math.abs(left) < MAX_EXACT_COORDINATE;
  let row = -1;
  let ending = '';
  for (const { x, y, length } of cells.runs()) {
    if (y !== row) {
      row = y;
      ending = ` ${corner.y + BigInt(y)}`;
    }
    for (let column = x; column < x + length; column++) {
      yield (isExact ? left + column : corner.x + BigInt(column)) + ending;
    }
  }
}
