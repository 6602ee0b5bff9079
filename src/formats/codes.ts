// Reads patterns that are given as a code: an object's apgcode (see apgcode.ts), or the id of a
// Catagolue soup. The URL of a Catagolue page works too. It contains both the code and the rule, so
// nothing is downloaded.
import type { Cells } from '../core/cells/cells';
import { highestState, mapStates } from '../core/cells/operations';
import { InputError } from '../core/errors';
import { HEXAGONAL } from '../core/neighbourhood';
import type { Pattern } from '../core/pattern';
import type { Rule } from '../core/rule';
import { LIFE, parseRule } from '../rules/registry';
import { UnknownRuleError } from '../rules/unknown';
import { apgcodeCells } from './apgcode';
import type { RuleFinder } from './bundled-rules';
import { namedSoup } from './catagolue-soup';

const CATAGOLUE_URL =
  /^(?:https?:\/\/)?(?:www\.)?(?:catagolue\.[\w.]+|gol\.hatsya\.co\.uk)\/(object|hashsoup)\/([^\s?#]*)(?:[?#]\S*)?$/i;
/** An apgcode or a census's code for a gun, optionally followed by a slash and the rule. */
const APGCODE = /^((?:x[spq]|gun)\d+_\w*)(?:\/([\w-]+))?$/i;
/** Catagolue's codes for objects that are oversized, grow linearly or could not be classified. */
const CODE_WITHOUT_CELLS = /^(ov_[spq]\d+|yl\d+_\w+|zz_\w+)$/i;
const SOUP = /^soup:\s*(?:([^/\s]*)\/)?(\S*)$/i;
export const MAX_CODE_LENGTH = 2 ** 16;

/** A code, and its rule in Catagolue's spelling. */
interface CodeParts {
  readonly code: string;
  readonly ruleText?: string;
  readonly isUrl?: boolean;
}

export const isCode = (text: string): boolean =>
  [CATAGOLUE_URL, APGCODE, CODE_WITHOUT_CELLS, SOUP].some((regex) => regex.test(text.trim()));

/** Reads text that `isCode` accepts. `chosenRule` overrides the rule in the code. */
export function readCode(
  text: string,
  chosenRule: Rule | undefined,
  findRule: RuleFinder = parseRule,
): Pattern {
  const parts = splitCode(text.trim());
  const { code, ruleText } = parts;
  const rule = chosenRule ?? (ruleText ? catagolueRule(ruleText, findRule) : undefined);
  const cells = SOUP.test(code) ? readSoup(parts, rule ?? LIFE) : readObject(parts);
  const { name, states } = rule ?? LIFE;
  if (highestState(cells) >= states.length) {
    throw new InputError(`the apgcode has states that ${name} lacks; give its rule`);
  }
  const notes = { name: code, comments: [] };
  return { cells, frame: cells.bounds, rule, notes, warnings: populationWarnings(code, cells) };
}

function splitCode(text: string): CodeParts {
  const [, page, path] = CATAGOLUE_URL.exec(text) ?? [];
  if (!page) {
    const [, code = text, ruleText] = APGCODE.exec(text) ?? [];
    return { code, ruleText };
  }
  const [first, second = '', third] = path.replace(/%2B/gi, '+').split('/');
  return page.toLowerCase() === 'object'
    ? { code: first, ruleText: second, isUrl: true }
    : { code: `soup:${first}/${second}`, ruleText: third, isUrl: true };
}

/** Catagolue's name for a rule table is `x` followed by the table's name in lower case. */
function catagolueRule(text: string, findRule: RuleFinder): Rule {
  try {
    return findRule(text);
  } catch (error) {
    if (error instanceof UnknownRuleError && text.startsWith('x')) return findRule(text.slice(1));
    throw error;
  }
}

function readSoup({ code, isUrl }: CodeParts, rule: Rule): Cells {
  const [, symmetry = 'C1', id] = SOUP.exec(code) ?? [];
  if (!id) throw new InputError('a soup needs an id, as in soup:k_lifeboard7');
  // apgsearch lays out its soups from right to left. That affects their evolution only under a rule
  // without mirror symmetry, where a URL must reproduce exactly what the census ran.
  const isMirrored = !!isUrl && (rule.neighbours === HEXAGONAL || !!rule.isDirected);
  return namedSoup(id, symmetry, isMirrored);
}

function readObject({ code, ruleText = '' }: CodeParts): Cells {
  if (CODE_WITHOUT_CELLS.test(code)) {
    throw new InputError("this code gives only an object's kind, and holds no cells");
  }
  if (!APGCODE.test(code)) throw new InputError('holds no apgcode');
  const cells = apgcodeCells(code.toLowerCase());
  if (!/^g\d+[br]/i.test(ruleText)) return cells;
  const stateCount = parseRule(ruleText).states.length;
  return mapStates(cells, (value) => generationsState(value, stateCount));
}

/** Under a Generations rule of n states, Catagolue's codes hold the dying state k as 4(n - k) - 2. */
function generationsState(value: number, stateCount: number): number {
  if (value === 1) return 1;
  const state = stateCount - (value + 2) / 4;
  if (Number.isInteger(state) && state >= 2) return state;
  throw new InputError(`is not one of Catagolue's apgcodes for a rule of ${stateCount} states`);
}

/** A still life's prefix states its population, so a mismatch reveals a truncated code. */
function populationWarnings(code: string, { population }: Cells): string[] {
  const [, stated] = /^xs(\d+)_[^_]+$/i.exec(code) ?? [];
  const isWrong = stated && BigInt(stated) !== population;
  return isWrong ? [`the apgcode states ${stated} cells, but holds ${population}`] : [];
}
