import type { Rect } from '../../core/geometry';
import { formatCount } from '../../core/numbers';
import type { SaveTarget } from '../../operations/save';
import { themeNamed } from '../../render/themes';
import type { ArgumentOf } from '../world/requests/table';
import type { Controller } from './controller';
import type { RequestOptions } from './world-client';

const optionsFor = (path: string): RequestOptions => ({
  label: `Saving ${path}`,
  cancelledMessage: 'Cancelled; the file was not written',
});

/** Has the world write patterns, tables and pictures to files, and tells the user the result. */
export class FileWriter {
  constructor(private readonly controller: Controller) {}

  async savePattern(area: Rect, target: SaveTarget): Promise<void> {
    const { world } = this.controller;
    const warnings = await world.request(
      'savePattern',
      { area, ...target },
      optionsFor(target.path),
    );
    this.reportSaved('pattern', target, warnings);
  }

  async saveScreen(target: SaveTarget): Promise<void> {
    const { world } = this.controller;
    const warnings = await world.request('saveScreen', target, optionsFor(target.path));
    this.reportSaved('screen', target, warnings);
  }

  /** Writes the population counts of the run so far. */
  async saveCsv(path: string): Promise<void> {
    const interval = await this.controller.world.request('saveTable', path, optionsFor(path));
    const spacing = interval > 1n ? `, a row every ${formatCount(interval, 'generation')}` : '';
    this.controller.showMessage(`Saved ${path}${spacing}`);
  }

  async exportPicture(picture: ArgumentOf<'exportStill'>): Promise<void> {
    await this.controller.world.request('exportStill', picture, optionsFor(picture.path));
    this.controller.showMessage(`Saved ${picture.path}`);
  }

  async exportAnimation(animation: Omit<ArgumentOf<'exportAnimation'>, 'percent'>): Promise<void> {
    const { path, frames } = animation;
    // The world's thread writes its progress into this shared byte.
    const percent = new Uint8Array(new SharedArrayBuffer(1));
    const options = { ...optionsFor(path), percent: (): number => percent[0] };
    await this.controller.world.request('exportAnimation', { ...animation, percent }, options);
    this.controller.showMessage(`Saved ${path}: ${formatCount(frames, 'frame')}`);
  }

  async exportPlot(path: string): Promise<void> {
    const plot = { path, theme: themeNamed('light') };
    await this.controller.world.request('exportPlot', plot, optionsFor(path));
    this.controller.showMessage(`Saved ${path}`);
  }

  private reportSaved(
    kind: 'pattern' | 'screen',
    target: SaveTarget,
    warnings: readonly string[],
  ): void {
    this.controller.lastFiles.set(kind, target.path);
    this.controller.showResult(`Saved ${target.path}`, warnings);
  }
}
