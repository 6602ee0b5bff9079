// The root of a macrocell file is simply its last node, so a truncated file is still valid, but
// holds a different pattern. This module detects such files.
import { InputError } from '../../core/errors';
import { END_MARK, isEndMark } from '../contents';
import { CR, LF, type LineScanner } from '../line-scanner';
import type { PatternMetadata } from '../metadata';
import type { FileNodes } from './nodes';

/** The first line of the files that Lifeboard writes. Such a file must finish with the end mark. */
export const SIGNATURE = '[M2] (lifeboard, format 2)';
/** The first line of format 1 files, which have no end mark. Their root is never a leaf. */
const FORMAT_1_SIGNATURE = /^\[M2\] \(lifeboard\)/i;
const LOWEST_FORMAT_1_ROOT = 4;

export class CompletenessCheck {
  private nodesAtEndMark?: number;
  /** A timeline saved by Golly has a root for each of its frames. */
  private isTimeline = false;

  constructor(private readonly signature: string) {}

  noteComment(line: string, nodes: FileNodes): void {
    this.isTimeline ||= line.startsWith('#FRAME');
    if (isEndMark(line)) this.nodesAtEndMark = nodes.count;
  }

  /**
   * Throws if a Lifeboard file is truncated. Other programs may leave unused nodes on purpose, so
   * their files get only a warning.
   */
  finish(nodes: FileNodes, lines: LineScanner, metadata: PatternMetadata): void {
    const { signature } = this;
    const { count, parentless } = nodes;
    if (signature.startsWith(SIGNATURE)) {
      if (this.nodesAtEndMark !== count) throw truncatedError(`it does not end with "${END_MARK}"`);
    } else if (count === 0) {
      const endsMidLine = ![LF, CR].includes(lines.bytes[lines.bytes.length - 1]);
      if (endsMidLine || lines.number === 1) throw truncatedError('it stops before its first node');
    } else if (FORMAT_1_SIGNATURE.test(signature)) {
      if (parentless > 1 || nodes.levelOf(count) < LOWEST_FORMAT_1_ROOT)
        throw truncatedError('its root node is missing');
    } else if (parentless > 1 && !this.isTimeline) {
      metadata.warn('the file may be cut short: its last node does not contain all the others');
    }
  }
}

const truncatedError = (evidence: string): InputError =>
  new InputError(`the macrocell file is cut short: ${evidence}`);
