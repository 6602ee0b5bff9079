// A rule file is a series of sections, each under a line such as `@TABLE`.
import { throwIfCancelled } from '../../core/cancel';
import { LineError } from '../../core/errors';
import { quoted } from '../../core/text';

export interface Line {
  readonly number: number;
  /** The line without its comment. Lines that would be empty are skipped. */
  readonly text: string;
}

export interface Section {
  /** The section's name in capitals, without the `@`. */
  readonly name: string;
  /** The line that opens the section. Its text is whatever follows the name. */
  readonly heading: Line;
  readonly lines: Line[];
}

/**
 * Splits a rule file into sections. The first `addedLines` lines are not in the user's file, so
 * line numbers leave them out.
 */
export function splitSections(lines: readonly string[], addedLines = 0): Section[] {
  const sections: Section[] = [];
  lines.forEach((line, index) => {
    throwIfCancelled();
    const comment = line.indexOf('#');
    const number = Math.max(1, index + 1 - addedLines);
    const text = (comment < 0 ? line : line.slice(0, comment)).trim();
    const [, name, rest] = (text.startsWith('@') && /^@([a-z]+)(?:\s+(.*))?$/i.exec(text)) || [];
    if (name)
      sections.push({ name: name.toUpperCase(), heading: { number, text: rest ?? '' }, lines: [] });
    else if (text) sections.at(-1)?.lines.push({ number, text });
  });
  return sections;
}

/** Parses a setting's value as a whole number from `min` to `max`, or throws. */
export function parseIntegerSetting(
  line: Line,
  name: string,
  value: string,
  min: number,
  max: number,
): number {
  const parsed = Number(/^\d+/.exec(value));
  if (parsed >= min && parsed <= max) return parsed;
  throw new LineError(line.number, `${name} must be from ${min} to ${max}, not ${quoted(value)}`);
}

export const MAX_STATES = 256;
