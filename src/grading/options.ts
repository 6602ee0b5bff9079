// What a user can tell the checker about a transcript, beside the text itself.
import { CHECK } from '../core/check-constants';
import { InputError, LimitError } from '../core/errors';
import { formatSize, rectOf } from '../core/geometry';
import { formatThousands } from '../core/numbers';
import type { Pattern } from '../core/pattern';
import { isLocal, type Rule } from '../core/rule';
import { familyOf } from '../rules/registry';
import type { WorldOptions } from '../rules/setup';
import { type StateGrid } from './grid';
import type { MoveOrder } from './mistakes/wanderers';
import type { Symbols } from './transcripts/meanings';

export interface CheckOptions extends Pick<WorldOptions, 'rule' | 'size' | 'edges'>, Symbols {
  /** The grid that the program was given. */
  readonly start?: StateGrid;
  /** The rule that the start's file states or implies. `rule` overrules it. */
  readonly startRule?: Rule;
  /** How many steps were asked for. */
  readonly steps?: number;
  /**
   * The `--reading` option: the order in which moving cells, such as farmers, take their turns (see
   * mistakes/wanderers.ts). By default every order is allowed.
   */
  readonly reading?: MoveOrder;
}

/** Refuses a rule under which grids cannot show whether a step is right. */
export function checkRuleIsDecidable(rule: Rule): void {
  const obstacle = isLocal(rule)
    ? familyOf(rule).grading?.ungradableReason?.(rule)
    : 'a step depends on more than the 3x3 square around each cell';
  if (obstacle) throw new InputError(`programs cannot be checked under ${rule.name}: ${obstacle}`);
}

/** Sets a pattern as the starting grid. Its rule and edges apply unless the options give others. */
export function withStart(options: CheckOptions, pattern: Pattern): CheckOptions {
  const frame = pattern.board ? rectOf(pattern.board) : pattern.frame;
  if (!frame) throw new InputError('the pattern has no cells');
  if (frame.width * frame.height > CHECK.cellsPerGrid) {
    const limit = formatThousands(CHECK.cellsPerGrid);
    throw new LimitError(`a ${formatSize(frame)} grid is past the limit of ${limit} cells`);
  }
  const [width, height] = [Number(frame.width), Number(frame.height)];
  const states = new Uint8Array(width * height);
  pattern.cells.paint({ x: frame.x, y: frame.y, scale: 0, width, height }, states);
  return {
    ...options,
    startRule: pattern.rule,
    edges: options.edges === undefined ? pattern.board?.edges : options.edges,
    start: { width, height, states },
  };
}
