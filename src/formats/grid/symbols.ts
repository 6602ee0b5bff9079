// What a cell's symbol usually means.
import type { Rule } from '../../core/rule';

export const LIVE = 'Oo*Xx#1';
export const DEAD = '.-_0';
/** Words that programs print for a cell, whatever the rule. */
export const CELL_WORDS = ['true', 'false', 'alive', 'live', 'dead', 'empty', 'none', 'null'];

/** From the faintest to the boldest. Any other symbol is as bold as the last. */
const BY_INK = [
  /^ $/,
  /^[._·⋅∙˙-]$/u,
  /^(0(\.0*)?|-1|false|(\w+\.)?(dead|empty)|off|no|none|null|nil|[□◻▫☐○◯◦░~🌱🌿💀]\ufe0f?)$/iu,
];
const ANSWERS = /^(1(\.0*)?|true|(\w+\.)?a?live|on|yes|[█■◼▪●•▓@+*#xo])\ufe0f?$/iu;
/** Of two symbols that say nothing by themselves, these are more often the dead one. */
const PALE = /^[odfne⬜⚪]/iu;

const inkOf = (name: string): number => {
  const ink = BY_INK.findIndex((symbols) => symbols.test(name));
  return ink >= 0 ? ink : BY_INK.length + (PALE.test(name) ? 0 : 1);
};

/** Sorts the symbols that are most likely to be dead cells to the front. */
export const byLikelihoodOfDead = (a: string, b: string): number => inkOf(a) - inkOf(b);

/** The state that a symbol or word is commonly taken for under the rule, if any. */
export function conventionalState(name: string, { states }: Rule): number | undefined {
  const lower = name.toLowerCase().replace(/^\w+\.(?=[a-z])/, '');
  const found = [
    states.findIndex(({ symbol }) => symbol === name),
    inkOf(name) < BY_INK.length ? 0 : -1,
    states.findIndex((state) =>
      [state.symbol.toLowerCase(), state.name, state.plural].includes(lower),
    ),
    states[1].role !== 'species' && ANSWERS.test(name) ? 1 : -1,
    /^\d$/.test(name) && Number(name) < states.length ? Number(name) : -1,
  ];
  return found.find((state) => state >= 0);
}
