import type { Cells } from '../../core/cells/cells';
import { lastCell } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { bitLength, max } from '../../core/numbers';
import { reframeInSlices, treeTooDeepError } from '../../core/quadtree/algebra';
import { asTree } from '../../core/quadtree/build';
import { BIT_LEAVES, BYTE_LEAVES, type LeafKind } from '../../core/quadtree/leaf-kinds';
import { childrenOf, LEAF_LEVEL, leafRow, WORDS } from '../../core/quadtree/store';
import { hasTwoStates } from '../../core/rule';
import { ruleWithSuffix } from '../../rules/suffix';
import { type Contents, END_MARK, inChunks, lifeboardLines, noteLines } from '../contents';
import { ruleTextLines } from '../rule-text';
import { SIGNATURE } from './completeness';
import { FILE_LEAF_SIZE, rootCorner } from './nodes';

export function writeMacrocell(contents: Contents): Iterable<string> {
  const { cells, rule, notes, world } = contents;
  const level = rootLevelFor(cells);
  // Golly accepts 8x8 bit leaves only for two-state rules that do not come from a rule file.
  const leaves = hasTwoStates(rule) && rule.text === undefined ? BIT_LEAVES : BYTE_LEAVES;
  return inChunks(
    [SIGNATURE, `#R ${ruleWithSuffix(rule, world?.board ?? null)}`],
    world?.generation ? [`#G ${world.generation}`] : [],
    lifeboardLines(contents),
    noteLines(notes),
    ruleTextLines(rule),
    nodeLines(cells, level, leaves),
    [END_MARK],
  );
}

/** The format has no position, so the root must reach from the origin to the furthest cell. */
function rootLevelFor({ bounds }: Cells): number {
  if (!bounds) return LEAF_LEVEL;
  const last = lastCell(bounds);
  // A root of side 2h covers x from -h to h - 1, but y from 1 - h to h, as in Golly. So the cells
  // fit if each of these four numbers is less than h.
  const reach = [-1n - bounds.x, last.x, -bounds.y, last.y - 1n].reduce(max, 0n);
  const level = Math.max(LEAF_LEVEL, bitLength(reach) + 1);
  if (level > LIMITS.treeLevels) throw treeTooDeepError();
  return level;
}

/**
 * Writes each distinct node once, children before parents, using an explicit stack. While it
 * rebuilds the tree around the file's root, it yields `undefined` to let the caller pause.
 */
function* nodeLines(cells: Cells, rootLevel: number, leaves: LeafKind): Iterable<string | void> {
  if (!cells.bounds) return;
  const tree = asTree(cells, leaves);
  const { store, root } = yield* reframeInSlices(tree, rootCorner(rootLevel), rootLevel);
  const rowTexts = Array.from({ length: 256 }, (_, bits) => rowText(bits));
  /** The file's number for each node of the store, or 0 until it is written. */
  const numbers = new Int32Array(store.words.length / WORDS);
  const leafNumbers = new Map<string, number>();
  let written = 0;

  const path = [root];
  while (path.length > 0) {
    const node = path[path.length - 1];
    const level = rootLevel - path.length + 1;
    let children: number[] = [];
    if (level === leaves.level) {
      // A leaf in memory is twice as wide as a file's, so it becomes four leaves and a parent.
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        const line =
          leaves === BIT_LEAVES
            ? leafLine(store.words, node, quadrant, rowTexts)
            : statesLine(store.words, node, quadrant);
        let number = line ? leafNumbers.get(line) : 0;
        if (number === undefined) {
          leafNumbers.set(line, (number = ++written));
          yield line;
        }
        children.push(number);
      }
    } else {
      children = childrenOf(store, node);
      const unwritten = children.find((child) => child !== 0 && numbers[child] === 0);
      if (unwritten) {
        path.push(unwritten);
        continue;
      }
      children = children.map((child) => numbers[child]);
    }
    yield `${level} ${children.join(' ')}`;
    numbers[node] = ++written;
    path.pop();
  }
}

/** A leaf's row as `*` (alive) and `.` (dead), lowest bit first. A `$` ends the row. */
function rowText(bits: number): string {
  return bits === 0 ? '$' : (bits & 1 ? '*' : '.') + rowText(bits >> 1);
}

/** The line for one quarter of a 16x16 leaf, or an empty string if that quarter is empty. */
function leafLine(words: Int32Array, leaf: number, quadrant: number, rowTexts: string[]): string {
  const left = (quadrant & 1) * FILE_LEAF_SIZE;
  const top = (quadrant >> 1) * FILE_LEAF_SIZE;
  const rows: string[] = [];
  for (let row = top; row < top + FILE_LEAF_SIZE; row++) {
    rows.push(rowTexts[(leafRow(words, leaf, row) >> left) & 0xff]);
  }
  while (rows.at(-1) === '$') rows.pop();
  return rows.join('');
}

/** The line for one quarter of a 4x4 leaf, or an empty string if that quarter is empty. */
function statesLine(words: Int32Array, leaf: number, quadrant: number): string {
  const left = (quadrant & 1) * 2;
  const top = quadrant & 2;
  const states = [0, 1, 2, 3].map((cell) =>
    BYTE_LEAVES.stateIn(BYTE_LEAVES.row(words, leaf, top + (cell >> 1)), left + (cell & 1)),
  );
  return states.some(Boolean) ? `1 ${states.join(' ')}` : '';
}
