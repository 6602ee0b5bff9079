import type { Size } from '../../../core/geometry';
import type { Clock } from '../../../platform/clock';
import type { Environment } from '../../../platform/state-folder';
import type { System } from '../../../platform/system';
import type { StartPainter } from '../../../render/graphics/job';
import type { StartWorld } from '../../world/protocol';
import type { Output } from './output-throttle';

/** What the dashboard runs in: a real terminal and process, or a test's stand-in for them. */
export interface Host extends Output {
  readonly env: Environment;
  readonly system: System;
  readonly clock: Clock;
  readonly size: Size;
  readonly startWorld: StartWorld;
  /** Without it, all is drawn in text. */
  readonly startPainter?: StartPainter;
  /** Ends a dashboard that has no world to show. */
  readonly fail: (error: Error) => void;
  /** Lends the terminal to the user's editor. `then` gets the reason if that ended badly. */
  editFile(path: string, then: (failure?: string) => void): void;
  suspend(): void;
  quit(): void;
}
