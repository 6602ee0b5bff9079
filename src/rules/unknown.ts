// Builds the error for a rule string that no family recognises.
import { InputError } from '../core/errors';
import { didYouMean, sanitiseText } from '../core/text';
import { findNotationError } from './life-like/notation';

const VON_NEUMANN = "one of von Neumann's self-reproducing automata";
/** Kinds of rule that other programs run. Naming the kind is more helpful than "unknown rule". */
const UNSUPPORTED_RULES: readonly (readonly [RegExp, string])[] = [
  [/^(JvN-?29|Nobili-?32|Hutton-?32)$/i, VON_NEUMANN],
  [/^3D(?![a-z])/i, 'a rule in three dimensions'],
  [/^M(S,D)?\d+([,;]\d+){15}$/i, "a rule for Margolus's blocks"],
  [/^B[\dxyz]*\/?S[\dxyz]*L[EVIO]?$/i, 'a rule on a triangular grid'],
  [/^B\d[^|]*\|B\d/i, 'a pair of rules that take turns'],
  [/^b\d*s\d*f\d*k\d*l\d*$/i, 'a BSFKL rule'],
  [/^b\d[\da-z-]*\/?s[\da-z-]*\/?dp?$/i, 'a deficient rule'],
  [/^b\d[\da-z-]*\/?s[\da-z-]*\/?d\d[\d-]*$/i, 'an extended Generations rule'],
  [/^(g\d+)?b\d[\da-z-]*s[\da-z-]*(fc|fe|v2)$/i, 'an isotropic rule of range 2'],
  [/^(Life|B\d.*)Investigator$/i, 'an Investigator rule'],
];

/** A separate class, so that callers can catch it and look for a rule file of that name. */
export class UnknownRuleError extends InputError {
  constructor(
    private readonly given: string,
    private readonly names: readonly string[],
  ) {
    super(`unknown rule "${sanitiseText(given.slice(0, 60))}"${didYouMean(given, names)}`);
  }

  /** Returns a new error that lists the folders searched, and may suggest one of their `files`. */
  notFoundIn(folders: readonly string[], files: readonly string[]): UnknownRuleError {
    const others = files.map((file) => file.replace(/\.\w+$/, ''));
    const error = new UnknownRuleError(this.given, [...this.names, ...others]);
    const { message } = error;
    const places = `There is no ${this.given.slice(0, 60)}.rule in ${folders.join(', ')}`;
    error.message = sanitiseText(`${message}${message.endsWith('?') ? '' : '.'} ${places}`);
    return error;
  }
}

/** `names` lists the built-in rules, from which a correction may be suggested. */
export function unknownRule(text: string, names: readonly string[]): InputError {
  const kind = UNSUPPORTED_RULES.find(([regex]) => regex.test(text))?.[1];
  return kind
    ? new InputError(`rule "${sanitiseText(text.slice(0, 60))}" is ${kind}, which is not supported`)
    : (findNotationError(text) ?? new UnknownRuleError(text, names));
}
