// Reads Golly's macrocell (.mc) format, which stores a quadtree with one node on each line. A line
// is either an 8x8 leaf, written with `.`, `*` and `$`, or a level and four numbers. The numbers
// refer to earlier nodes or, at level 1, are cell states.
import type { Cells } from '../../core/cells/cells';
import { rectOf } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import type { Pattern } from '../../core/pattern';
import { treeTooDeepError } from '../../core/quadtree/algebra';
import { hasTwoStates } from '../../core/rule';
import { charCode, HASH, type LineScanner, SPACE, TAB } from '../line-scanner';
import type { PatternMetadata } from '../metadata';
import { CompletenessCheck } from './completeness';
import {
  FILE_LEAF_LEVEL,
  FILE_LEAF_SIZE,
  type FileNodes,
  ManyStateNodes,
  TwoStateNodes,
} from './nodes';

const [DEAD, ALIVE, NEW_ROW, BACKTICK] = [...'.*$`'].map(charCode);

export function readMacrocell(lines: LineScanner, metadata: PatternMetadata): Pattern {
  const cells = lines.withLineNumber(() => {
    while (lines.nextNonBlank() && !lines.head().startsWith('[M2]'));
    return readNodes(lines, metadata);
  });
  return metadata.pattern(cells, metadata.size ? rectOf(metadata.size) : cells.bounds);
}

function readNodes(lines: LineScanner, metadata: PatternMetadata): Cells {
  const reader = new NodeReader(lines, metadata);
  const completeness = new CompletenessCheck(lines.head());
  while (lines.nextNonBlank()) {
    const { firstByte } = lines;
    if (firstByte === DEAD || firstByte === ALIVE || firstByte === NEW_ROW) reader.readLeaf();
    else if (firstByte === HASH) {
      completeness.noteComment(lines.head(), reader.nodes);
      readHashLine(lines, metadata);
    } else if (firstByte === BACKTICK && lines.head().startsWith('```')) break;
    else reader.readBranch();
  }
  completeness.finish(reader.nodes, lines, metadata);
  return reader.nodes.tree();
}

function readHashLine(lines: LineScanner, metadata: PatternMetadata): void {
  if (/^#G\s*\d/.test(lines.head())) metadata.set('generation', lines.text().slice(2));
  else metadata.readHashLine(lines);
}

class NodeReader {
  nodes: FileNodes = new TwoStateNodes();
  private readonly rows = new Uint8Array(FILE_LEAF_SIZE);
  private readonly numbers = new Float64Array(5);

  constructor(
    private readonly lines: LineScanner,
    private readonly metadata: PatternMetadata,
  ) {}

  readLeaf(): void {
    const { lines, rows } = this;
    const { bytes, end } = lines;
    if (this.nodes instanceof ManyStateNodes)
      throw lines.error('a two-state leaf appears among many-state nodes');
    rows.fill(0);
    let x = 0;
    let y = 0;
    for (let at = lines.first; at < end; at++) {
      const byte = bytes[at];
      if (byte === ALIVE) {
        if ((x | y) >= FILE_LEAF_SIZE) throw lines.error('a leaf is larger than 8x8');
        rows[y] |= 1 << x++;
      } else if (byte === DEAD) x++;
      else if (byte === NEW_ROW) {
        x = 0;
        y++;
      } else if (byte !== SPACE && byte !== TAB) {
        throw lines.error(`${lines.quotedCharacterAt(at)} does not belong in a leaf`);
      }
    }
    this.nodes.addSmall(FILE_LEAF_LEVEL, rows);
  }

  readBranch(): void {
    const { lines, nodes, numbers } = this;
    if (!lines.readIntegers(numbers) || numbers[0] < 1) {
      throw lines.error('expected a leaf, or a level and four node numbers');
    }
    const level = numbers[0];
    if (level > LIMITS.treeLevels) throw treeTooDeepError();
    if (level === 1) return this.readStates();
    for (let index = 1; index < numbers.length; index++) {
      const child = numbers[index];
      if (child < 0 || child > nodes.count) throw lines.error(`node ${child} is not defined yet`);
      if (child !== 0 && nodes.levelOf(child) !== level - 1) {
        throw lines.error(`node ${child} is of level ${nodes.levelOf(child)}, not ${level - 1}`);
      }
    }
    nodes.addBranch(level, numbers[1], numbers[2], numbers[3], numbers[4]);
  }

  private readStates(): void {
    const { metadata, nodes } = this;
    if (nodes instanceof TwoStateNodes && !hasTwoStates(metadata.cellRule)) {
      if (nodes.count > 0)
        throw this.lines.error('a many-state leaf appears among two-state nodes');
      this.nodes = new ManyStateNodes();
    }
    this.nodes.addStates([1, 2, 3, 4].map((place) => metadata.stateFor(this.numbers[place])));
  }
}
