// What every writer starts from, and the parts that they share.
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
  /** Both in the file's own coordinates. */
  readonly cells: Cells;
  readonly frame: Rect | null;
  readonly rule: Rule;
  readonly notes: Notes;
  /** What a whole world has, and a clipping has not. */
  readonly world?: {
    readonly board: Board | null;
    readonly generation: bigint;
    /** Left out where it is of no use to anyone. */
    readonly seed?: number;
  };
}

/** About a millisecond's work for any writer. */
export const CHUNK_CHARACTERS = 2 ** 15;

/** Ends each line, and gathers the lines into chunks. A gap among them is a place to pause. */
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
 * A line for each note, behind the format's own markers for a name, an author and a comment.
 * Only RLE has a place for an afterword, so here it follows the comments.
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

/** The facts that a format has no place for, in a line that other programs take for a comment. */
export function ownLines({ world, frame, rule }: Contents, withGeneration = false): string[] {
  if (!world) {
    const stated = frame && max(frame.width, frame.height) <= LIMITS.listedSpan;
    return stated ? [`#CLifeboard Size=${frame.width}x${frame.height}`] : [];
  }
  const facts = [
    world.seed !== undefined && `Seed=${world.seed}`,
    withGeneration && `Gen=${world.generation}`,
    !world.board && 'Edges=infinite',
  ].filter(Boolean);
  // Even with no facts, the line shows that the rule's name is a built-in one and not a file's.
  return facts.length > 0 || savedName(rule) ? [['#CLifeboard', ...facts].join(' ')] : [];
}
