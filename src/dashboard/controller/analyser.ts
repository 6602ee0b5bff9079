import type { Rect } from '../../core/geometry';
import type { ResultOf } from '../world/requests/table';
import type { Controller } from './controller';

/**
 * Runs analyses on a copy of the world. Where an `area` is given, only its cells are analysed.
 * These requests belong to the class named 'study' (see `LANES` in
 * world/requests/handler.ts).
 */
export class Analyser {
  constructor(private readonly controller: Controller) {}

  /** Describes what the pattern is, or becomes. This cancels any analysis that is still running. */
  identify(area?: Rect): Promise<ResultOf<'identify'>> {
    const { world } = this.controller;
    world.cancel('study');
    return world.request('identify', area, { label: 'Identifying' });
  }

  /**
   * Counts the objects. The world is paused, because their positions hold for one generation only.
   */
  takeCensus(): Promise<ResultOf<'census'>> {
    const { world, playback } = this.controller;
    playback.pause();
    world.cancel('study');
    return world.request('census', undefined, { label: 'Counting' });
  }

  /** Finds the pattern's period and displacement, or null if it does not soon repeat. */
  findPeriod(area?: Rect): Promise<ResultOf<'findLoop'>> {
    return this.controller.world.request('findLoop', area, { label: 'Looking for a period' });
  }

  /** Runs a copy of the world until it settles, to find when and where this object forms. */
  findFormation(apgcode: string): Promise<ResultOf<'findFormation'>> {
    const label = 'Looking for the object';
    return this.controller.world.request('findFormation', apgcode, { label });
  }

  /** Cancels any analysis that is running, and returns whether there was one. */
  cancel(): boolean {
    return this.controller.world.cancel('study');
  }
}
