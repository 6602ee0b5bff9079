// Recognises the messages of a program that did not compile or that crashed, so that a report can
// call them what they are.
import { sanitiseText } from '../../core/text';

export interface Failure {
  /** False if the message is a compiler's, so that the program never ran. */
  readonly hasRun: boolean;
  /** Names and quotes the message, as in `a traceback (line 9: IndexError: ...)`. */
  readonly description: string;
}

const COMPILER_ERROR =
  /^\S{1,200}:\d+(:\d+)?: (fatal )?error\b|: error (C|CS|TS)\d+|^error\[E\d+\]|: undefined reference to|^(Syntax|Indentation|Tab)Error\b/m;
const TRACEBACKS = [
  /^[\w.]{0,80}(Error|Exception|Interrupt)(:|$)/m,
  /Exception in thread "|Traceback \(most recent call last\)/,
];
const CRASH =
  /Segmentation fault|core dumped|terminate called|stack smashing|^panic: |panicked at/m;
const QUOTED_CHARACTERS = 100;

export function failureIn(text: string): Failure | undefined {
  const kinds = [
    ["a compiler's error", COMPILER_ERROR],
    ...TRACEBACKS.map((pattern) => ['a traceback', pattern] as const),
    ['a crash', CRASH],
  ] as const;
  for (const [name, pattern] of kinds) {
    const at = text.search(pattern);
    if (at < 0) continue;
    const line = text.slice(0, at).split('\n').length;
    const [quote] = text.slice(text.lastIndexOf('\n', at) + 1).split(/\r?\n/, 1);
    const description = `${name} (line ${line}: ${sanitiseText(quote.slice(0, QUOTED_CHARACTERS))})`;
    return { hasRun: pattern !== COMPILER_ERROR, description };
  }
}
