import { edgesName, isTube } from '../../core/board';
import type { Cells } from '../../core/cells/cells';
import { cropped } from '../../core/cells/operations';
import { InputError, LimitError } from '../../core/errors';
import { formatSize, type Rect } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { formatThousands } from '../../core/numbers';
import type { Rule } from '../../core/rule';
import { ruleWithSuffix } from '../../rules/suffix';
import { type Contents, inChunks, noteLines } from '../contents';
import { charCode } from '../line-scanner';
import { ruleTextLines } from '../rule-text';

export function writeGrid({ cells, frame, rule, notes, world }: Contents): Iterable<string> {
  // A board's size is implied by the rows, except for a tube (a board with one infinite side).
  const tube = world?.board && isTube(world.board) ? world.board : null;
  const settings = [`!Rule: ${ruleWithSuffix(rule, tube)}`];
  if (world) {
    settings.push(`!Edges: ${edgesName(world.board)}`, `!Generation: ${world.generation}`);
    if (frame && (tube || !world.board)) settings.push(`!Position: ${frame.x},${frame.y}`);
    if (world.seed !== undefined) settings.push(`!Seed: ${world.seed}`);
  }
  const rows = frame ? gridRows(cells, frame, rule) : [];
  return inChunks(
    noteLines(notes, ['!Name:', '!Author:', '!']),
    settings,
    ruleTextLines(rule, '!'),
    rows,
  );
}

/** Writes only the rows. An empty plane becomes one dead cell, so that the file can be opened. */
export function writePlain({ cells, frame, rule }: Contents): Iterable<string> {
  return inChunks(frame ? gridRows(cells, frame, rule) : [rule.states[0].symbol]);
}

/** The frame's rows at full width, without line ends. */
export function gridRows(cells: Cells, frame: Rect, rule: Rule): Iterable<string> {
  if (frame.width * frame.height > LIMITS.textGridCells) {
    const limit = `the limit of ${formatThousands(LIMITS.textGridCells)} cells`;
    throw new LimitError(`a ${formatSize(frame)} text grid is past ${limit}; use .rle or .mc`);
  }
  return rowsOf(cropped(cells, frame), frame, rule);
}

function* rowsOf(cells: Cells, frame: Rect, rule: Rule): Iterable<string> {
  const symbols = rule.states.map(({ symbol }) => charCode(symbol));
  const row = Buffer.alloc(Number(frame.width), symbols[0]);
  const corner = cells.bounds ?? frame;
  const left = Number(corner.x - frame.x);
  const top = Number(corner.y - frame.y);
  const runs = cells.runs()[Symbol.iterator]();
  let next = runs.next();
  for (let y = 0, height = Number(frame.height); y < height; y++) {
    for (; !next.done && top + next.value.y === y; next = runs.next()) {
      const { x, length, state } = next.value;
      if (!symbols[state]) {
        throw new InputError(`a text grid has no symbol for state ${state}; use .rle or .mc`);
      }
      for (let at = left + x; at < left + x + length; at++) row[at] = symbols[state];
    }
    yield row.toString('latin1');
    row.fill(symbols[0]);
  }
}
