import { InputError } from '../core/errors';
import { formatList } from '../core/text';
import type { Work } from '../core/work';
import type { Chart } from '../render/charts/chart';
import { chartFile } from '../render/charts/file';
import { PICTURE_FORMATS, type PictureFormat } from '../render/pixels/picture-renderer';
import type { Theme } from '../render/themes';
import { writeAtomically } from './files-writing';

const UNSUPPORTED_PICTURE =
  /\.(jpe?g|webp|bmp|tiff?|avif|apng|svgz|pdf|mp4|webm|(png|svg|gif)\.gz)$/i;

/**
 * The picture format that a file's extension names, if any. An unsupported one, such as `.jpg`, is
 * refused, since the file would otherwise be written as a text grid.
 */
export function pictureFormatOf(path: string): PictureFormat | undefined {
  const [other] = UNSUPPORTED_PICTURE.exec(path) ?? [];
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

export function saveChart(path: string, chart: Chart, theme: Theme): Work {
  return writeAtomically(path, [chartFile(chart, chartFormatOf(path), theme)]);
}
