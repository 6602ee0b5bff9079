// Reads a @TREE section: three settings, and then a line for each node, children first.
import { throwIfCancelled } from '../../core/cancel';
import { LineError } from '../../core/errors';
import { formatCount } from '../../core/numbers';
import { quoted } from '../../core/text';
import type { Definition } from './rule';
import { type Line, MAX_STATES, parseIntegerSetting, type Section } from './sections';
import { C, E, N, NE, NW, S, SE, SW, W } from './symmetries';

/** The order in which Golly's trees test the cells, for each number of neighbours. */
const INPUTS = new Map([
  [4, [N, W, E, S, C]],
  [8, [NW, NE, SW, SE, N, W, E, S, C]],
]);
const SETTING = /^(num_states|num_neighbou?rs|num_nodes)\s*[=:]\s*(.*)$/i;

export function readTree({ heading, lines }: Section): Definition {
  const nodeLines = lines.filter(({ text }) => !SETTING.test(text));
  function setting(name: string, min: number, max: number): { line: Line; value: number } {
    const line = lines.find(({ text }) =>
      text.toLowerCase().replace('bour', 'bor').startsWith(name),
    );
    if (!line) throw new LineError(heading.number, `the tree must begin with a line for ${name}=`);
    return {
      line,
      value: parseIntegerSetting(line, name, SETTING.exec(line.text)?.[2] ?? '', min, max),
    };
  }
  const stateCount = setting('num_states', 2, MAX_STATES).value;
  const neighbours = setting('num_neighbors', 4, 8);
  const inputs = INPUTS.get(neighbours.value);
  if (!inputs) throw new LineError(neighbours.line.number, 'num_neighbors must be 4 or 8');
  const stated = setting('num_nodes', 1, 100_000_000);

  const depths: number[] = [];
  const entries: number[] = [];
  for (const line of nodeLines) {
    throwIfCancelled();
    const [depth, ...children] = parseNode(line, stateCount, depths, inputs.length);
    depths.push(depth);
    for (const child of children) entries.push(depth === 1 ? child : child * stateCount);
  }
  if (depths.length !== stated.value) {
    const cause = `num_nodes is ${stated.value}, but the tree has ${formatCount(depths.length, 'node')}`;
    throw new LineError(stated.line.number, cause);
  }
  if (depths.at(-1) !== inputs.length) {
    const { number } = nodeLines[nodeLines.length - 1];
    throw new LineError(number, `the last node must be the root, of depth ${inputs.length}`);
  }
  const root = entries.length - stateCount;
  return { stateCount, inputs, lookup: { kind: 'tree', nodes: Int32Array.from(entries), root } };
}

/** Parses a node's line into its depth and its children. `depths` covers the earlier nodes. */
function parseNode(
  { number, text }: Line,
  stateCount: number,
  depths: readonly number[],
  maxDepth: number,
): number[] {
  const error = (cause: string): LineError => new LineError(number, cause);
  const numbers = text.split(/[\s,]+/, stateCount + 2).map(Number);
  if (/[^\d\s,]/.test(text) || numbers.length !== stateCount + 1)
    throw error(`${quoted(text)} is not a node: its depth, and then ${stateCount} numbers`);
  const [depth, ...children] = numbers;
  if (depth < 1 || depth > maxDepth) throw error(`a node's depth must be from 1 to ${maxDepth}`);
  for (const child of children) {
    if (depth === 1 && child >= stateCount)
      throw error(
        `there is no state ${child}: with num_states=${stateCount} the last is ${stateCount - 1}`,
      );
    if (depth > 1 && child >= depths.length) throw error(`node ${child} is not defined yet`);
    if (depth > 1 && depths[child] !== depth - 1)
      throw error(`node ${child} is of depth ${depths[child]}, not ${depth - 1}`);
  }
  return numbers;
}
