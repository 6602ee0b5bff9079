// A rule file is a series of sections, each under a line such as `@TABLE`.
import { throwIfCancelled } from '../../core/cancel';
import { LineError } from '../../core/errors';
import { quoted } from '../../core/text';

export interface Line {
  readonly number: number;
  /** Without its comment, and never empty. */
  readonly text: string;
}

export interface Section {
  /** In capitals, without the `@`. */
  readonly name: string;
  /** The line of the name, with what follows it there. */
  readonly heading: Line;
  readonly lines: Line[];
}

/** The first `addedLines` are not in the user's file, so they do not count in a line's number. */
export function sectionsOf(lines: readonly string[], addedLines = 0): Section[] {
  const sections: Section[] = [];
  lines.forEach((line, index) => {
    throwIfCancelled();
    const comment = line.indexOf('#');
    const [number, text] = [
      Math.max(1, index + 1 - addedLines),
      (comment < 0 ? line : line.slice(0, comment)).trim(),
    ];
    const [, name, rest] = (text.startsWith('@') && /^@([a-z]+)(?:\s+(.*))?$/i.exec(text)) || [];
    if (name)
      sections.push({ name: name.toUpperCase(), heading: { number, text: rest ?? '' }, lines: [] });
    else if (text) sections.at(-1)?.lines.push({ number, text });
  });
  return sections;
}

/** A setting that is a whole number within a range. */
export function settingIn(
  line: Line,
  name: string,
  value: string,
  least: number,
  most: number,
): number {
  const figure = Number(/^\d+/.exec(value));
  if (figure >= least && figure <= most) return figure;
  throw new LineError(
    line.number,
    `${name} must be from ${least} to ${most}, not ${quoted(value)}`,
  );
}

export const MAX_STATES = 256;
