// Reads and writes Golly's bounded-grid suffix, as in `B3/S23:T30,20`. The letter gives the
// topology (torus, plane, Klein bottle, cross-surface or sphere). Each side has a length, in which
// 0 means infinite, then an optional `*` for a twist and an optional signed shift.
import { type Board, DEAD, type Edges, formatSigned, sizeForScripts } from '../core/board';
import { InputError } from '../core/errors';
import type { Size } from '../core/geometry';
import type { Rule } from '../core/rule';

/** Splits `B3/S23:T30,20` into the rule's text and the board that Golly's suffix describes. */
export function splitSuffix(text: string): { ruleText: string; board?: Board | null } {
  const colon = text.indexOf(':');
  if (colon < 0) return { ruleText: text };
  return { ruleText: text.slice(0, colon), board: parseSuffix(text.slice(colon + 1).trim()) };
}

const SIDE = '(\\d{1,15})(\\*?)([+-]\\d{1,9})?';
const SUFFIX = new RegExp(`^([TPKCS])${SIDE}(?:,\\s*${SIDE})?$`);

function parseSuffix(suffix: string): Board | null {
  const refuse = (cause: string): never => {
    throw new InputError(`the board ":${suffix.slice(0, 40)}" ${cause}`);
  };
  const match = SUFFIX.exec(suffix.toUpperCase()) ?? refuse('is not one that Lifeboard knows');
  const [, letter, across, topTwist, topShift = 0, down = across, sideTwist, sideShift = 0] = match;
  const [width, height, top, side] = [across, down, topShift, sideShift].map(Number);
  if (width === 0 && height === 0) return null;
  if ((width === 0 || height === 0) && (!'TP'.includes(letter) || top || side))
    refuse('has an infinite side, which only :T and :P may have, and with no shift');
  if (top && side) refuse('is shifted both ways');
  if (topTwist && sideTwist) refuse('is twisted both ways; write :C for a cross-surface');
  if (letter !== 'K' && (topTwist || sideTwist)) refuse('has a twist, which only :K may have');
  if (!'TK'.includes(letter) && (top || side)) refuse('has a shift, which only :T and :K may have');

  // As in Golly, a Klein bottle twists its sides unless told otherwise, and drops a shift that
  // is not on twisted edges of even length.
  const kleinShift = topTwist ? top && width % 2 === 0 : side && height % 2 === 0;
  const edges: Record<string, Edges> = {
    T: top || side ? { kind: 'wrap', sides: !!side, shift: top || side } : { kind: 'wrap' },
    P: DEAD,
    K: { kind: 'klein', sides: !topTwist, shift: kleinShift ? 1 : 0 },
    C: { kind: 'cross-surface' },
    S: { kind: 'sphere' },
  };
  return { width: width || Infinity, height: height || Infinity, edges: edges[letter] };
}

/**
 * The rule's name as written in pattern files. A rule that comes from a rule file may have any
 * name, so characters that could break a header are replaced.
 */
export const nameInFiles = ({ name, text }: Rule): string =>
  text === undefined ? name : name.replace(/[^\w.-]/g, '_');

/** The rule as Golly writes it, with the board as a suffix. */
export function ruleWithSuffix(rule: Rule, board: Board | null): string {
  const name = nameInFiles(rule);
  if (!board) return name;
  const { kind, sides, shift } = board.edges;
  if (kind === 'sphere') return `${name}:S${board.width}`;
  const letter = { wrap: 'T', dead: 'P', klein: 'K', 'cross-surface': 'C' }[kind];
  const { width, height } = sizeForScripts(board) as Size;
  const modifiers = (kind === 'klein' ? '*' : '') + formatSigned(shift);
  return `${name}:${letter}${width}${sides ? '' : modifiers},${height}${sides ? modifiers : ''}`;
}
