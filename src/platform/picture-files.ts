import { closeSync, openSync, writeFileSync } from 'node:fs';
import { InputError } from '../core/errors';
import type { Rect } from '../core/geometry';
import type { Scene } from '../core/pattern';
import { formatList } from '../core/text';
import type { Work } from '../core/work';
import type { Chart } from '../render/charts/chart';
import { chartFile } from '../render/charts/file';
import { STILL_SIZE } from '../render/pixels/framing';
import {
  framingOf,
  PICTURE_FORMATS,
  type PictureFormat,
  PictureRenderer,
  type PictureStyle,
} from '../render/pixels/picture-renderer';
import type { Theme } from '../render/themes';
import { expandHome, fileError } from './files-reading';
import { writeAtomically } from './files-writing';

const OTHER_PICTURES = /\.(jpe?g|webp|bmp|tiff?|avif|apng|svgz|pdf|mp4|webm|(png|svg|gif)\.gz)$/i;

/** Undefined for a name that promises no picture. */
export function pictureFormatOf(path: string): PictureFormat | undefined {
  const [other] = OTHER_PICTURES.exec(path) ?? [];
  const choices = formatList(
    PICTURE_FORMATS.map((format) => `.${format}`),
    'or',
  );
  if (other) throw new InputError(`${path}: a picture can be ${choices}, but not ${other}`);
  return PICTURE_FORMATS.find((format) => path.toLowerCase().endsWith(`.${format}`));
}

export function chartFormatOf(path: string): 'png' | 'svg' {
  if (/\.(png|svg)$/i.test(path)) return /png$/i.test(path) ? 'png' : 'svg';
  throw new InputError(`${path}: a plot's name must end in .png or .svg`);
}

/** On the plane it shows `box`, or else the box around the cells. */
export function saveStill(
  path: string,
  format: PictureFormat,
  scene: Scene,
  style: PictureStyle,
  box?: Rect,
): Work {
  const { world, cells, notes } = scene;
  const framing = framingOf(world, box ?? cells.bounds, style, STILL_SIZE);
  return writeAtomically(
    path,
    new PictureRenderer(world, style.theme, style.isRuled).still(cells, framing, format, notes),
  );
}

export function saveChart(path: string, chart: Chart, theme: Theme): Work {
  return writeAtomically(path, [chartFile(chart, chartFormatOf(path), theme)]);
}

/** A file that is written as a run goes, and so holds all that was done if it stops early. */
export class GrowingFile {
  private readonly descriptor: number;

  constructor(private readonly path: string) {
    this.descriptor = this.attempt(() => openSync(expandHome(path), 'w'));
  }

  add(bytes: Uint8Array): void {
    this.attempt(() => writeFileSync(this.descriptor, bytes));
  }

  close(last: Uint8Array): void {
    try {
      this.add(last);
    } finally {
      closeSync(this.descriptor);
    }
  }

  private attempt<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      throw fileError(this.path, error);
    }
  }
}
