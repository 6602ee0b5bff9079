// The input that every pattern writer takes, and the helpers that the writers share.
import type { Board } from '../core/board';
import type { Cells } from '../core/cells/cells';
import type { Rect } from '../core/geometry';
import { LIMITS } from '../core/limits';
import { max } from '../core/numbers';
import type { Notes } from '../core/pattern';
import type { Rule } from '../core/rule';
import { sanitiseText } from '../core/text';
import { savedName } from './rule-text';

export interface Contents {
  /** The cells and the frame (the rectangle to write) are both in the file's coordinates. */
  readonly cells: Cells;
  readonly frame: Rect | null;
  readonly rule: Rule;
  readonly notes: Notes;
  /** Present when a whole world is saved, and absent for a clipping (a copied rectangle). */
  readonly world?: {
    readonly board: Board | null;
    readonly generation: bigint;
    /** Omitted if the user did not choose the seed and the rule has no randomness. */
    readonly seed?: number;
  };
}

/** Writers yield text in chunks of this size, about a millisecond of work, so callers can pause. */
export const CHUNK_CHARACTERS = 2 ** 15;

/**
 * Joins lines into chunks, with a newline after each line. An `undefined` in place of a line ends
 * the chunk early, which gives the caller a chance to pause during slow work.
 */
export function* inChunks(...parts: Iterable<string | void>[]): Iterable<string> {
  let chunk = '';
  for (const lines of parts) {
    for (const line of lines) {
      if (line !== undefined) chunk += `${line}\n`;
      if (line !== undefined && chunk.length < CHUNK_CHARACTERS) continue;
      yield chunk;
      chunk = '';
    }
  }
  if (chunk) yield chunk;
}

/**
 * Formats the notes as comment lines. `markers` are the format's prefixes for a name, an author and
 * a comment. The afterword (text after an RLE's cells) is written as further comments.
 */
export function noteLines(notes: Notes, markers = ['#N', '#O', '#C']): string[] {
  const [name, author, comment] = markers;
  const line = (marker: string, text: string): string =>
    `${marker} ${sanitiseText(text)}`.trimEnd();
  return [
    ...(notes.name ? [line(name, notes.name)] : []),
    ...(notes.author ? [line(author, notes.author)] : []),
    ...notes.comments.map((text) => line(comment, text)),
    ...(notes.afterword ?? []).map((text) => line(comment, text.replace(/^#[CD](\s|$)/i, ''))),
  ];
}

/**
 * A `#CLifeboard` line with the settings that the format has no field for. Other programs read it
 * as a comment.
 */
export function lifeboardLines({ world, frame, rule }: Contents, withGeneration = false): string[] {
  if (!world) {
    const hasSize = frame && max(frame.width, frame.height) <= LIMITS.listedSpan;
    return hasSize ? [`#CLifeboard Size=${frame.width}x${frame.height}`] : [];
  }
  const settings = [
    world.seed !== undefined && `Seed=${world.seed}`,
    withGeneration && `Gen=${world.generation}`,
    !world.board && 'Edges=infinite',
  ].filter(Boolean);
  // Even an otherwise empty line tells the reader that the rule's name refers to a built-in rule,
  // and not to a rule file of the same name.
  return settings.length > 0 || savedName(rule) ? [['#CLifeboard', ...settings].join(' ')] : [];
}

/**
 * The last line of each kind of file that would still parse if it were truncated: a macrocell file,
 * an RLE with a rule table after its cells, or a resume file. Other programs read it as a comment.
 */
export const END_MARK = '#CLifeboard End';

export const isEndMark = (line: string): boolean => /^\s*#CLifeboard End\b/.test(line);
