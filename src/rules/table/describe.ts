// Puts a rule table into words: `describe` covers the whole rule, and `explain` one cell.
// rule.ts defines a table's rows, and the layout of the bit masks that match them.
import { CENTRE_INDEX, type Neighbourhood, neighboursText } from '../../core/neighbourhood';
import { formatCount } from '../../core/numbers';
import { capitalised, formatList, sanitiseText } from '../../core/text';
import type { RuleSentence } from '../family';
import {
  firstRow,
  nextState,
  NO_ROW,
  ROWS_PER_BLOCK,
  type Table,
  type TableRule,
  WORDS_PER_MASK,
} from './rule';
import { PLACE_NAMES } from './symmetries';

// These limits keep the description of a large table short enough to read.
const MAX_STATES_LISTED = 12;
const MAX_TRANSITIONS_LISTED = 24;
const MAX_QUOTE_LENGTH = 160;

const lineCache = new WeakMap<TableRule, string[]>();

/**
 * The transition on a line of the rule file, with its comment: the one at the end of the line or,
 * failing that, a one-line comment directly above it.
 */
function transitionOn(rule: TableRule, number: number): { text: string; comment: string } {
  const lines = lineCache.get(rule) ?? rule.text.split('\n').slice(rule.addedLines);
  lineCache.set(rule, lines);
  const [, text, beside] = /^([^#]*)#*(.*)/.exec(lines[number - 1]) as string[];
  const hasCommentAbove = /^\s*#/.test(lines[number - 2]) && !/^\s*#/.test(lines[number - 3]);
  const comment = beside || (hasCommentAbove ? lines[number - 2].replace(/^\s*#+/, '') : '');
  const clean = (words: string): string => sanitiseText(words.trim().slice(0, MAX_QUOTE_LENGTH));
  return { text: clean(text), comment: clean(comment).replace(/[.:]$/, '') };
}

function stateText({ states }: TableRule, state: number): string {
  const { name } = states[state];
  return name === `state ${state}` ? name : `${name} (${state})`;
}

export function explain(rule: TableRule, cells: Neighbourhood): string {
  const [before, after] = [cells[CENTRE_INDEX], nextState(rule, cells)];
  const outcome = after === before ? 'stays as it is' : `becomes ${stateText(rule, after)}`;
  return `${capitalised(stateText(rule, before))} ${outcome}${reason(rule, cells)}.`;
}

function reason(rule: TableRule, cells: Neighbourhood): string {
  const { lookup, inputs } = rule;
  if (lookup.kind === 'tree') {
    const path = inputs.map((place) => `${PLACE_NAMES[place]}=${cells[place]}`).join(', ');
    return `: the rule is a tree, and that is where ${path} leads`;
  }
  const row = firstRow(rule, lookup, cells);
  if (row === NO_ROW) return `: no transition fits ${inputs.map((place) => cells[place]).join()}`;
  const { text, comment } = transitionOn(rule, lookup.lines[row]);
  return `, by the transition on line ${lookup.lines[row]}, ${text}${comment && `: ${comment}`}`;
}

export function describe(rule: TableRule): RuleSentence[] {
  const { about, states, lookup, inputs } = rule;
  const names = states.map((_, state) => stateText(rule, state));
  const isNamed = states.length <= MAX_STATES_LISTED && names.some((name) => name.includes('('));
  const kinds = isNamed ? formatList(names, 'or') : `in a state from 0 to ${states.length - 1}`;
  const neighbours =
    inputs.length === 3
      ? 'Its neighbours are the cells to its left and right.'
      : neighboursText(rule.neighbours);
  const tree =
    'All cells change at once. The rule is a tree of decisions, with no transitions to list; Explain follows it for one cell.';
  return [
    ...(about ? [{ text: about }] : []),
    { text: `Each cell is ${kinds}. ${neighbours}` },
    ...(lookup.kind === 'table' ? describeTable(rule, lookup) : [{ text: tree }]),
  ];
}

function describeTable(rule: TableRule, table: Table): RuleSentence[] {
  const lines = [...new Set(table.lines)];
  const order = rule.inputs.map((place) => PLACE_NAMES[place]).join();
  const symmetryNote =
    table.symmetry === 'none' ? '' : ` Its neighbours may be ${arrangements(table.symmetry)}.`;
  const more = lines.length - MAX_TRANSITIONS_LISTED;
  return [
    {
      text: `All cells change at once, each by the first transition that fits it. With none, it stays as it is.`,
    },
    {
      text: `A transition lists the cell and its neighbours (${order}), and then its next state.${symmetryNote}`,
    },
    ...lines.slice(0, MAX_TRANSITIONS_LISTED).map((line) => describeLine(rule, table, line)),
    ...(more > 0 ? [{ text: `The rule's file has ${formatCount(more, 'more transition')}.` }] : []),
  ];
}

function arrangements(symmetry: string): string {
  if (symmetry === 'permute') return 'in any order';
  const ways = [
    symmetry.includes('rotate') && 'turned',
    symmetry.includes('reflect') && 'mirrored',
  ];
  return ways.filter(Boolean).join(' or ');
}

function describeLine(rule: TableRule, table: Table, line: number): RuleSentence {
  const { text, comment } = transitionOn(rule, line);
  const sentence = comment ? `${capitalised(comment)}: ${text}` : text;
  const before = simplestMatch(rule, table, table.lines.indexOf(line));
  // The example is left out if an earlier transition matches it first.
  if (table.lines[firstRow(rule, table, before)] !== line) return { text: sentence };
  return { text: sentence, example: { before, after: nextState(rule, before) } };
}

/** The neighbourhood with the lowest-numbered states that matches a row. */
function simplestMatch({ inputs, states }: TableRule, { masks }: Table, row: number): number[] {
  const block = Math.floor(row / ROWS_PER_BLOCK);
  const word = (row >> 5) % WORDS_PER_MASK;
  const cells = new Array<number>(9).fill(0);
  inputs.forEach((place, input) => {
    const first = (block * inputs.length + input) * states.length;
    cells[place] = states.findIndex(
      (_, state) => masks[(first + state) * WORDS_PER_MASK + word] & (1 << (row % 32)),
    );
  });
  return cells;
}
