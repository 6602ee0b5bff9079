// Large macrocell files go through a kernel where they can, and must come out the same either way.
import fc from 'fast-check';
import { treeOf } from '../../src/core/quadtree/build';
import { readPlainNodes } from '../../src/formats/macrocell/plain';
import { whole } from '../support/arbitraries';
import { expectSameCells, listCells, listField, randomField } from '../support/fields';
import { read } from './support';

/** A line for every node of a square field, even for those that are empty or repeat. */
function nodeLines({ rows }): string[] {
  const lines: string[] = [];
  function nodeAt(x, y, level) {
    const half = 2 ** (level - 1);
    if (level === 3) {
      const leaf = rows.slice(y, y + 8).map((row) => row.slice(x, x + 8));
      return lines.push(leaf.map((row) => `${row.map((state) => '.*'[state]).join('')}$`).join(''));
    }
    const children = [0, 1, 2, 3].map((q) =>
      nodeAt(x + (q & 1) * half, y + (q >> 1) * half, level - 1),
    );
    return lines.push([level, ...children].join(' '));
  }
  nodeAt(0, 0, Math.log2(rows.length));
  return lines;
}

/** Placed as a file's root is. */
const square = (side, seed, density?) => ({
  ...randomField(side, side, 2, seed, density),
  left: -side / 2,
  top: 1 - side / 2,
});

const files = fc.record({
  side: fc.constantFrom(64, 256),
  seed: whole(0, 10 ** 6),
  density: fc.constantFrom(0, 0.002, 0.4, 1),
  lineBreak: fc.constantFrom('\n', '\r\n', '\n\n'),
});

test('the cells are those of the file', () => {
  const check = ({ side, seed, density, lineBreak }) => {
    const field = square(side, seed, density);
    const nodes = nodeLines(field).join(lineBreak);
    expect(readPlainNodes(Buffer.from(nodes))).not.toBeNull();
    const { cells, generation } = read(`[M2]\n#G 7\n${nodes}`);
    expectSameCells(listCells(cells), listField(field));
    expect(generation).toBe(7n);
  };
  fc.assert(fc.property(files, check), { seed: 1, numRuns: 30 });
});

test('the store that the kernel has filled knows its nodes again, and takes new ones', () => {
  const check = ({ side, seed, density }) => {
    const [field, other] = [square(side, seed, density), square(256, seed + 1)];
    const text = nodeLines(field).join('\n');
    const tree = readPlainNodes(Buffer.from(text))!;
    // A comment at the end leaves a file to the other reader.
    const again = (nodes) => treeOf(tree.store, read(`[M2]\n${nodes}\n#C`).cells);
    expect(again(text).root).toBe(tree.root);
    expectSameCells(listCells(again(nodeLines(other).join('\n'))), listField(other));
    expectSameCells(listCells(tree), listField(field));
  };
  fc.assert(fc.property(files, check), { seed: 2, numRuns: 10 });
});

const SOUP = square(256, 1);
const LINES = nodeLines(SOUP);
const TEXT = LINES.join('\n');

test.each([
  ['CR alone between its lines', LINES.join('\r')],
  ['spaces after its lines', LINES.join(' \n')],
  ['tabs between its numbers', TEXT.replaceAll(' ', '\t')],
  ['a line longer than a piece', TEXT.replace('$', `${'.'.repeat(40_000)}$`)],
  ['a fence after it', `${TEXT}\n\`\`\`\nWords`],
])('a large file with %s loses no cell', (_, nodes) => {
  expectSameCells(listCells(read(`[M2]\n${nodes}`).cells), listField(SOUP));
});

test('a leaf may be the root of a large file', () => {
  expect(listCells(read(`[M2]\n${TEXT}\n*$`).cells)).toEqual([[-4, -3, 1]]);
});

test.each([
  [`9 0 0 0 ${LINES.length + 1}`, `node ${LINES.length + 1} is not defined`],
  [`9 0 0 0 ${2 ** 32 + LINES.length}`, `node ${2 ** 32 + LINES.length} is not defined`],
  ['9 1 0 0 0', 'node 1 is of level 3, not 8'],
  ['9 0 0 0', 'expected a leaf, or a level'],
  ['9 0 0 0 ', 'expected a leaf, or a level'],
  ['9 0 0 0 0 0', 'expected a leaf, or a level'],
  ['2049 0 0 0 0', 'the pattern is past the limit of 2,048 tree levels'],
  ['........*$\n9 0 0 0 0', 'a leaf is larger than 8x8'],
  ['$$$$$$$$*\n9 0 0 0 0', 'a leaf is larger than 8x8'],
  ['.o$\n9 0 0 0 0', '"o" does not belong'],
])('the fault in %j is found in a large file, on its line', (line, cause) => {
  expect(() => read(`[M2]\n${TEXT}\n${line}`)).toThrow(`line ${LINES.length + 2}: ${cause}`);
});
