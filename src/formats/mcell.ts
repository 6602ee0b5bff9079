// Reads the format of MCell (Mirek's Cellebration). Each line starts with a keyword such as
// `#RULE`, and the cells are run-length encoded on the `#L` lines.
import type { Cells } from '../core/cells/cells';
import { RunListBuilder, tooFarApart } from '../core/cells/run-list';
import { InputError } from '../core/errors';
import { parseSize, point, type Size } from '../core/geometry';
import { LIMITS } from '../core/limits';
import type { Pattern } from '../core/pattern';
import { hasMarks, hasTwoStates } from '../core/rule';
import { nameKey, sanitiseText } from '../core/text';
import type { LineScanner } from './line-scanner';
import { cornerInFile, type PatternMetadata } from './metadata';
import { LETTERS } from './rle/body';

const KEYWORD = /^#([A-Z]+)(?:\s+|$)/i;
/** States from 1 are `A` to `X`, then `aA` to `aX`, `bA` and so on. */
const RUN = /(\d*)(?:([.$])|([a-j]?)([A-X]))|(\d+[a-j]?|[a-j])$|(.)/gu;
/** MCell's rule families ("games") whose rule strings `parseRule` accepts as they are. */
const PLAIN_GAMES = ['', 'life', 'generations', 'largerthanlife', 'weightedlife'];
/**
 * An MCell "rules table" lists the next state for each state and neighbour count. These two tables
 * are recognised as equivalent to built-in rules.
 */
const WIREWORLD = /^1,0,0,(0,){10}(2,){9}0,(3,){9}0,3,1,1(,3){6}[,0]*$/;
const HISTORICAL_LIFE = /^1,0,1,0,0,0,1,(0,){6}2,2,1,1,(2,){5}0,2,2,2,1(,2){5}/;
/** Maps the states of MCell's longer HistoricalLife table to LifeHistory's, where they differ. */
const HISTORICAL_MARKS: Readonly<Record<number, number>> = { 3: 5, 5: 3, 8: 4 };

interface Settings {
  game: string;
  rule: string;
  /** The rule's name in Golly, from a `#GOLLY` line. */
  golly?: string;
  ruleLine: number;
  size?: Size;
  wraps: boolean;
}

export function readMCell(lines: LineScanner, metadata: PatternMetadata): Pattern {
  const body = lines.copy();
  const settings = lines.withLineNumber(() => readSettings(lines, metadata)) as Settings;
  const { size, wraps, ruleLine } = settings;
  const suffix = size ? `:${wraps ? 'T' : 'P'}${size.width},${size.height}` : '';
  metadata.setRule(ruleOf(settings, metadata) + suffix, ruleLine);
  const { board } = metadata;
  const cells = body.withLineNumber(() => readCells(body, metadata));
  if (!size || !board || !cells.bounds) return metadata.pattern(cells, cells.bounds);
  // The format has no position. MCell centres the cells, rounding to the right and down.
  const { width, height } = cells.bounds;
  const inset = (side: number, length: bigint): bigint => (BigInt(side + 1) - length) / 2n;
  const centred = cells.moved(point(inset(board.width, width), inset(board.height, height)));
  return metadata.pattern(centred.moved(cornerInFile(board)), null);
}

function readSettings(lines: LineScanner, metadata: PatternMetadata): Settings {
  const settings: Settings = { game: '', rule: '', ruleLine: 1, wraps: false };
  while (lines.nextNonBlank()) {
    const [opening, word = ''] = KEYWORD.exec(lines.head()) ?? [''];
    const keyword = word.toUpperCase();
    if (keyword === 'L') continue;
    const value = lines.text().slice(opening.length).trim();
    if (keyword === 'D') metadata.addComment(value);
    if (keyword === 'N') metadata.addCredit('name', value);
    if (keyword === 'GAME') settings.game = value;
    if (keyword === 'GOLLY') settings.golly = value;
    if (keyword === 'RULE') settings.rule += value;
    if (keyword === 'RULE' || keyword === 'GOLLY') settings.ruleLine = lines.number;
    if (keyword === 'BOARD') settings.size = parseSize(value.slice(0, 40));
    if (keyword === 'WRAP') settings.wraps = Number(value) > 0;
  }
  return settings;
}

function ruleOf({ game, rule, golly }: Settings, metadata: PatternMetadata): string {
  const kind = nameKey(game);
  if (golly) return golly;
  if (WIREWORLD.test(rule)) return 'WireWorld';
  if (HISTORICAL_LIFE.test(rule)) return 'LifeHistory';
  if (PLAIN_GAMES.includes(kind)) return rule || 'Life';
  if (kind === 'voteforlife' && /^\d*$/.test(rule)) {
    // Each digit is a count that includes the cell itself.
    const counts = [...rule].map(Number);
    const survivals = counts.flatMap((count) => (count > 0 ? count - 1 : []));
    return `B${counts.filter((count) => count < 9).join('')}/S${survivals.join('')}`;
  }
  // A rule that the user chose replaces the file's, so an unsupported game does not matter.
  if (metadata.chosenRule) return '';
  throw new InputError(`MCell's game "${sanitiseText(game.slice(0, 40))}" is not supported`);
}

function readCells(lines: LineScanner, metadata: PatternMetadata): Cells {
  const builder = new RunListBuilder();
  let x = 0;
  let y = 0;
  // A run may be split across two lines. This holds its first part.
  let partialRun = '';
  while (lines.nextNonBlank()) {
    if (!/^#L(\s|$)/i.test(lines.head())) continue;
    const text = partialRun + lines.text().slice(2).replace(/\s/g, '');
    partialRun = '';
    for (const [, count, gap, prefix, letter, rest, invalid] of text.matchAll(RUN)) {
      if (invalid)
        throw new InputError(`"${sanitiseText(invalid)}" does not belong among MCell's cells`);
      const length = Number(count) || 1;
      if (length > LIMITS.listedSpan) throw tooFarApart();
      if (letter) builder.add(x, y, length, stateOf(prefix, letter, metadata));
      if (rest) partialRun = rest;
      else [x, y] = gap === '$' ? [0, y + length] : [x + length, y];
    }
  }
  return builder.build();
}

function stateOf(prefix: string, letter: string, metadata: PatternMetadata): number {
  const alphabetIndex = (character: string): number =>
    character ? parseInt(character, 36) - 9 : 0;
  const state = alphabetIndex(prefix) * LETTERS + alphabetIndex(letter);
  const rule = metadata.cellRule;
  if (hasMarks(rule)) return metadata.stateFor(HISTORICAL_MARKS[state] ?? state);
  if (state < rule.states.length) return state;
  // Under a two-state rule, MCell uses the higher states only to colour cells by age.
  if (!hasTwoStates(rule)) metadata.warn(`read the states that ${rule.name} lacks as state 1`);
  return 1;
}
