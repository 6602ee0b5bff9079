// Patterns that are known by a code alone: an object's apgcode, or the id of a Catagolue soup. The
// address of either one's page on Catagolue holds the code and the rule, so nothing is fetched.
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

const ADDRESS =
  /^(?:https?:\/\/)?(?:www\.)?(?:catagolue\.[\w.]+|gol\.hatsya\.co\.uk)\/(object|hashsoup)\/([^\s?#]*)(?:[?#]\S*)?$/i;
/** Catagolue puts the rule after the code. */
const APGCODE = /^(x[spq]\d+_\w*)(?:\/([\w-]+))?$/i;
/** Catagolue's codes for what is oversized, grows or was not understood. */
const CODE_WITHOUT_CELLS = /^(ov_[spq]\d+|yl\d+_\w+|zz_\w+)$/i;
const SOUP = /^soup:\s*(?:([^/\s]*)\/)?(\S*)$/i;
export const LONGEST_CODE = 2 ** 16;

/** A code without its rule, and the rule as Catagolue spells it. */
interface Parts {
  readonly code: string;
  readonly ruleText?: string;
  readonly isAddress?: boolean;
}

export const isCode = (text: string): boolean =>
  [ADDRESS, APGCODE, CODE_WITHOUT_CELLS, SOUP].some((shape) => shape.test(text.trim()));

/** Reads text that `isCode`. A rule that is given wins over the code's own. */
export function readCode(
  text: string,
  chosenRule: Rule | undefined,
  findRule: RuleFinder = parseRule,
): Pattern {
  const parts = partsOf(text.trim());
  const { code, ruleText } = parts;
  const rule = chosenRule ?? (ruleText ? catagolueRule(ruleText, findRule) : undefined);
  const cells = SOUP.test(code) ? soupOf(parts, rule ?? LIFE) : objectOf(parts);
  const { name, states } = rule ?? LIFE;
  if (highestState(cells) >= states.length) {
    throw new InputError(`the apgcode has states that ${name} lacks; give its rule`);
  }
  const notes = { name: code, comments: [] };
  return { cells, frame: cells.bounds, rule, notes, warnings: miscounts(code, cells) };
}

function partsOf(text: string): Parts {
  const [, page, path] = ADDRESS.exec(text) ?? [];
  if (!page) {
    const [, code = text, ruleText] = APGCODE.exec(text) ?? [];
    return { code, ruleText };
  }
  const [first, second = '', third] = path.replace(/%2B/gi, '+').split('/');
  return page.toLowerCase() === 'object'
    ? { code: first, ruleText: second, isAddress: true }
    : { code: `soup:${first}/${second}`, ruleText: third, isAddress: true };
}

/** Catagolue names a rule table by an `x` and the table's name in lower case. */
function catagolueRule(text: string, findRule: RuleFinder): Rule {
  try {
    return findRule(text);
  } catch (error) {
    if (error instanceof UnknownRuleError && text.startsWith('x')) return findRule(text.slice(1));
    throw error;
  }
}

function soupOf({ code, isAddress }: Parts, rule: Rule): Cells {
  const [, symmetry = 'C1', id] = SOUP.exec(code) ?? [];
  if (!id) throw new InputError('a soup needs an id, as in soup:k_lifeboard7');
  // apgsearch lays its soups down from right to left. That changes how they evolve only under a
  // rule that tells left from right, and there the address must give what the census saw.
  const isMirrored = !!isAddress && (rule.neighbours === HEXAGONAL || !!rule.isDirected);
  return namedSoup(id, symmetry, isMirrored);
}

function objectOf({ code, ruleText = '' }: Parts): Cells {
  if (CODE_WITHOUT_CELLS.test(code)) {
    throw new InputError("this code tells only an object's kind, and holds no cells");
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

/** A still life's prefix gives its population, which shows up a code that was cut short. */
function miscounts(code: string, { population }: Cells): string[] {
  const [, stated] = /^xs(\d+)_[^_]+$/i.exec(code) ?? [];
  const isWrong = stated && BigInt(stated) !== population;
  return isWrong ? [`the apgcode promises ${stated} cells, but holds ${population}`] : [];
}
