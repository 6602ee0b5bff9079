// Reads a @TREE section: three settings, and then a line for each node, children first.
import { throwIfCancelled } from '../../core/cancel';
import { LineError } from '../../core/errors';
import { formatCount } from '../../core/numbers';
import { quoted } from '../../core/text';
import type { Definition } from './rule';
import { type Line, MAX_STATES, type Section, settingIn } from './sections';
import { C, E, N, NE, NW, S, SE, SW, W } from './symmetries';

const INPUTS = new Map([
  [4, [N, W, E, S, C]],
  [8, [NW, NE, SW, SE, N, W, E, S, C]],
]);
const SETTING = /^(num_states|num_neighbou?rs|num_nodes)\s*[=:]\s*(.*)$/i;

export function readTree({ heading, lines }: Section): Definition {
  const nodeLines = lines.filter(({ text }) => !SETTING.test(text));
  function setting(name: string, least: number, most: number): { line: Line; value: number } {
    const line = lines.find(({ text }) =>
      text.toLowerCase().replace('bour', 'bor').startsWith(name),
    );
    if (!line) throw new LineError(heading.number, `the tree must begin with a line for ${name}=`);
    return { line, value: settingIn(line, name, SETTING.exec(line.text)?.[2] ?? '', least, most) };
  }
  const stateCount = setting('num_states', 2, MAX_STATES).value;
  const neighbours = setting('num_neighbors', 4, 8);
  const inputs = INPUTS.get(neighbours.value);
  if (!inputs) throw new LineError(neighbours.line.number, 'num_neighbors must be 4 or 8');
  const stated = setting('num_nodes', 1, 100_000_000);

  const [depths, entries]: number[][] = [[], []];
  for (const line of nodeLines) {
    throwIfCancelled();
    const [depth, ...children] = nodeOn(line, stateCount, depths, inputs.length);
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

/** A node's depth and its children. `depths` are those of the nodes before it. */
function nodeOn(
  { number, text }: Line,
  stateCount: number,
  depths: readonly number[],
  deepest: number,
): number[] {
  const fault = (cause: string): LineError => new LineError(number, cause);
  const figures = text.split(/[\s,]+/, stateCount + 2).map(Number);
  if (/[^\d\s,]/.test(text) || figures.length !== stateCount + 1)
    throw fault(`${quoted(text)} is not a node: its depth, and then ${stateCount} numbers`);
  const [depth, ...children] = figures;
  if (depth < 1 || depth > deepest) throw fault(`a node's depth must be from 1 to ${deepest}`);
  for (const child of children) {
    if (depth === 1 && child >= stateCount)
      throw fault(
        `there is no state ${child}: with num_states=${stateCount} the last is ${stateCount - 1}`,
      );
    if (depth > 1 && child >= depths.length) throw fault(`node ${child} is not defined yet`);
    if (depth > 1 && depths[child] !== depth - 1)
      throw fault(`node ${child} is of depth ${depths[child]}, not ${depth - 1}`);
  }
  return figures;
}
