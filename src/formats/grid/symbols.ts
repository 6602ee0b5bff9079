// The conventional meanings of the symbols and words that people use for cells.
import type { Rule } from '../../core/rule';

export const LIVE = 'Oo*Xx#1';
export const DEAD = '.-_0';
/** Words that programs print for a cell, whatever the rule. */
export const CELL_WORDS = ['true', 'false', 'alive', 'live', 'dead', 'empty', 'none', 'null'];

/** Symbols for dead cells, from the most certain to the least. */
const DEAD_SYMBOLS = [
  /^ $/,
  /^[._·⋅∙˙-]$/u,
  /^(0(\.0*)?|-1|false|(\w+\.)?(dead|empty)|off|no|none|null|nil|[□◻▫☐○◯◦░~🌱🌿💀]\ufe0f?)$/iu,
];
const LIVE_SYMBOL = /^(1(\.0*)?|true|(\w+\.)?a?live|on|yes|[█■◼▪●•▓@+*#xo])\ufe0f?$/iu;
/** Between two symbols with no conventional meaning, these are more often the dead one. */
const PROBABLY_DEAD = /^[odfne⬜⚪]/iu;

/**
 * Lower ranks are more likely to be dead cells. A rank below DEAD_SYMBOLS.length is conventional.
 */
const livenessRank = (name: string): number => {
  const rank = DEAD_SYMBOLS.findIndex((symbols) => symbols.test(name));
  return rank >= 0 ? rank : DEAD_SYMBOLS.length + (PROBABLY_DEAD.test(name) ? 0 : 1);
};

/** A comparator that sorts the symbols most likely to be dead cells first. */
export const byLikelihoodOfDead = (a: string, b: string): number =>
  livenessRank(a) - livenessRank(b);

/** The state that a symbol or word conventionally stands for under the rule, if any. */
export function conventionalState(name: string, { states }: Rule): number | undefined {
  const lower = name.toLowerCase().replace(/^\w+\.(?=[a-z])/, '');
  const found = [
    states.findIndex(({ symbol }) => symbol === name),
    livenessRank(name) < DEAD_SYMBOLS.length ? 0 : -1,
    states.findIndex((state) =>
      [state.symbol.toLowerCase(), state.name, state.plural].includes(lower),
    ),
    states[1].role !== 'species' && LIVE_SYMBOL.test(name) ? 1 : -1,
    /^\d$/.test(name) && Number(name) < states.length ? Number(name) : -1,
  ];
  return found.find((state) => state >= 0);
}
