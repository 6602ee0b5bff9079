import type { Size } from '../../../core/geometry';
import type { Clock } from '../../../platform/clock';
import type { System } from '../../../platform/system';
import type { Environment } from '../../../platform/user-folders';
import type { StartPainter } from '../../../render/graphics/job';
import type { StartWorld } from '../../world/protocol';
import type { Output } from './output-throttle';

/** The environment that the dashboard runs in: a real terminal and process, or a test double. */
export interface Host extends Output {
  readonly env: Environment;
  readonly system: System;
  readonly clock: Clock;
  readonly size: Size;
  readonly startWorld: StartWorld;
  /** If this is absent, everything is drawn in text. */
  readonly startPainter?: StartPainter;
  /** Exits with an error when no world could be opened. */
  readonly fail: (error: Error) => void;
  /**
   * Hands the terminal to the user's editor. `then` is called afterwards, with the reason if it
   * failed.
   */
  editFile(path: string, then: (failure?: string) => void): void;
  suspend(): void;
  quit(): void;
}
