import type { WorldOptions } from '../rules/setup';
import type { StateGrid } from './grid';
import type { MoveOrder } from './mistakes/wanderers';
import type { Symbols } from './transcripts/meanings';

export interface CheckOptions extends Pick<WorldOptions, 'rule' | 'size' | 'edges'>, Symbols {
  /** The grid that the program was given. */
  readonly start?: StateGrid;
  /** How many steps were asked for. */
  readonly steps?: number;
  /**
   * The `--reading` option: the order in which wanderers move. By default every order is allowed.
   */
  readonly reading?: MoveOrder;
}
