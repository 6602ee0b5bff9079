// Advice for mistakes in a model's YAML. The parser's own messages use terms such as "implicit
// key", so these name the probable mistake and its fix instead.
import { quoted } from '../../core/text';

export type SyntaxAdvice = readonly [cause: string, advice: string];

export const QUOTING_ADVICE = 'put quotes round text that holds any of # * & ! : , [ ] { }';
export const MISSING_COLON: SyntaxAdvice = [
  'a colon is missing',
  'write "key: value", or begin a title or a comment with #',
];
const NO_SPACE: SyntaxAdvice = ['a colon has no space after it', 'write "key: value"'];

/** Common mistakes. The first pattern that matches a rejected line is taken as the cause. */
const COMMON_MISTAKES: readonly (readonly [RegExp, ...SyntaxAdvice])[] = [
  [/\{[^}]*:\s+#/, '"#" begins a comment', 'put quotes round it, like "#ff8800"'],
  [/^\s*(-[^\s-]|[–—•*]\s)|^\s+\{/, 'this is not an item of a list', 'begin it with "- "'],
  [/^\s*[\w-]+\s*=/, '"=" does not give a value', 'write "key: value"'],
  [/^\s*(- )?[\w-]+:\S/, ...NO_SPACE],
  [/^\s*\w[\w-]*(\s[^:]*)?$/, ...MISSING_COLON],
  [/^\s*- \w+: [^{]*, \w+: /, 'the braces are missing', 'write "- { key: value, key: value }"'],
  [
    /\{.*: [^,'"]+ \w+: /,
    'a comma is missing, or some text holds a colon',
    `put a comma between two keys, and ${QUOTING_ADVICE}`,
  ],
  [/^\s*(- )?\w+: [^'"{[]*: /, 'the text holds a colon', 'put quotes round it'],
];

export function adviceForLine(line: string): SyntaxAdvice | undefined {
  const [, cause, advice] = COMMON_MISTAKES.find(([regex]) => regex.test(line)) ?? [];
  return cause && advice ? [cause, advice] : undefined;
}

/**
 * Advice for a key with no value. Inside { }, a comma ends a value, so a stray comma makes the
 * parser read the rest of the value as a key.
 */
export function adviceForStrayKey(key: string): SyntaxAdvice {
  if (key.includes(':')) return NO_SPACE;
  const cause = 'a comma before it has ended the value';
  if (/^\d+$/.test(key)) return [cause, 'write a number with a point, like 0.25'];
  if (/[<=>]/.test(key)) return [cause, 'join conditions with "and"'];
  return ['it has no value', 'write "key: value", and put quotes round text that holds a comma'];
}

export const SPLIT_RULE_ADVICE = 'write a rule for each';

/** Advice for keys that a user may be tempted to repeat, or to give a list. */
export const ADVICE_FOR_SEVERAL = new Map([
  ['if', 'join the conditions with "and" in one "if"'],
  ['from', SPLIT_RULE_ADVICE],
  ['to', SPLIT_RULE_ADVICE],
]);

export function adviceForRepeatedKey(key: string): SyntaxAdvice {
  const advice = ADVICE_FOR_SEVERAL.get(key.toLowerCase()) ?? 'keep one of them';
  return [`${quoted(key)} is given twice`, advice];
}

/** Whether the text is an arithmetic expression, such as `1-hunt` or `2 * (a + b)`. */
export function isArithmetic(text: string, isTerm: (word: string) => boolean): boolean {
  const parts = text.split(/[+*/×÷^()]|\s-|-\s/).map((part) => part.trim());
  // A name may contain a hyphen, so a part is split at hyphens only if it is not a known term.
  const terms = parts.flatMap((part) => (isTerm(part) ? part : part.split('-'))).filter(Boolean);
  return terms.length > 1 && terms.every(isTerm);
}
