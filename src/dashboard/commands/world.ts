// The commands that set up the world: its rule, size and edges, and the pattern that it starts
// from.
import { EDGE_NAMES, edgesName, parseEdges, visibleArea } from '../../core/board';
import { InputError } from '../../core/errors';
import { formatSize, parseSize, rectOf, type Size } from '../../core/geometry';
import { parseDensity } from '../../core/numbers';
import { completePath } from '../../platform/folders';
import { ruleFileNames } from '../../platform/rule-search';
import { namedRules, parseRule, ruleTitle } from '../../rules/registry';
import type { Controller } from '../controller/controller';
import type { RebuildResult } from '../world/requests/scene';

import { command, type CommandParameter } from './command';
import { optionalName, startingWith } from './parameters';
import { type Choice, filterChoices, type Listing } from './shell';

/** The width of the rule picker's column of notations. A longer notation is left out. */
const NOTATION_WIDTH = 13;

/** Tells the user the world's new rule or shape, and what was dropped in the change. */
function reportChange(controller: Controller, what: 'rule' | 'board', change: RebuildResult): void {
  const { world, notes } = controller.frame;
  const { rule, board } = world;
  const title =
    what === 'rule'
      ? ruleTitle(rule)
      : `${board ? `${formatSize(board)} ` : ''}${edgesName(board)}`;
  const start = notes.name ? `with the ${notes.name.toLowerCase()}` : 'at random';
  const restart = change.isNewWorld ? `, afresh ${start}` : '';
  const loss = change.dropped ? `dropped ${change.dropped}; u undoes` : 'nothing dropped';
  const warnings = what === 'rule' ? (rule.warnings ?? []) : [];
  controller.showResult(`${title}${restart}: ${loss}`, warnings);
}

async function changeRule(controller: Controller, text: string): Promise<void> {
  reportChange(controller, 'rule', await controller.worldSetup.changeRule(text));
}

/** Completes the name of a rule, or the path of a rule file. */
function completeRule(typed: string): string[] {
  const names = [...new Set([...namedRules().map(({ name }) => name), ...ruleFileNames()])];
  const files = completePath(typed).filter((path) =>
    /(\/|\.ya?ml|\.rule|\.table|\.tree)$/i.test(path),
  );
  return [...startingWith(typed, names), ...(typed ? files : [])];
}

function isRule(text: string): boolean {
  try {
    return !!parseRule(text);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function rulePicker(controller: Controller): Listing {
  const choice = (label: string, detail: string): Choice => ({
    label,
    detail,
    choose: (close) => changeRule(controller, label).then(close),
  });
  const named = namedRules().map(({ name, notation, description }) => {
    const shown = notation === name || notation.length > NOTATION_WIDTH ? '' : notation;
    return choice(name, `${shown.padEnd(NOTATION_WIDTH)} ${description}`);
  });
  return {
    title: 'Rule: choose one, or type any',
    kind: 'picker',
    hints: [
      ['Enter', 'use'],
      ['Esc', 'close'],
    ],
    choices(query): Choice[] {
      const found = filterChoices(named, query);
      const typed = choice(query.trim(), 'As typed');
      // The query itself is offered first if it is a notation such as B3/S23, or matches no name.
      return found.length === 0 || (query.includes('/') && isRule(query))
        ? [typed, ...found]
        : found;
    },
  };
}

const soupOptions: CommandParameter<{ density?: number; isMixed?: boolean }> = {
  name: 'DENSITY mix',
  hint: "Add mix to use the rule's own states, not the brush",
  parse(text) {
    const densityText = text.replace(/\bmix\b/i, '').trim();
    return {
      density: densityText ? parseDensity(densityText) : undefined,
      isMixed: /\bmix\b/i.test(text),
    };
  },
  defaultValue: () => ({}),
};

export const worldCommands = [
  command({
    name: 'Rule',
    group: 'World',
    keys: [],
    help: 'Change the rule or game; alone, a list',
    parameters: [{ ...optionalName('RULE', () => []), completions: completeRule }],
    run: ({ controller, shell }, text) =>
      text ? changeRule(controller, text) : shell.showList(rulePicker(controller)),
  }),
  command({
    name: 'Size',
    group: 'World',
    keys: [],
    help: 'Resize the board, cells centred',
    parameters: [
      {
        name: 'WxH',
        parse: (text): Size => parseSize(text.replace(/(?<=\d)[\s,]+(?=\d+$)/, 'x')),
        prefill: ({ frame, paneCells }): string =>
          formatSize(visibleArea(frame.world.board, rectOf(paneCells)) ?? paneCells),
      },
    ],
    run: async ({ controller }, size: Size) =>
      reportChange(controller, 'board', await controller.worldSetup.changeSize(size)),
  }),
  command({
    name: 'Edges',
    group: 'World',
    keys: [],
    help: 'wrap, dead, infinite, klein and more',
    parameters: [
      {
        name: 'KIND',
        hint: EDGE_NAMES.join(' '),
        parse: parseEdges,
        prefill: ({ frame }): string => (frame.world.board ? 'infinite' : 'wrap'),
        completions: (typed): string[] => startingWith(typed, EDGE_NAMES),
      },
    ],
    run: async ({ controller }, edges) =>
      reportChange(controller, 'board', await controller.worldSetup.changeEdges(edges)),
  }),
  command({
    name: 'Soup',
    group: 'World',
    keys: [],
    help: 'Fill the selection, board or view',
    parameters: [soupOptions],
    run: ({ controller }, { density, isMixed }) => controller.editor.fillWithSoup(density, isMixed),
  }),
];
