import { InputError } from '../core/errors';
import { themeNamed, THEMES } from '../render/themes';
import { type OptionValues, valueOption } from './options';

export const PICTURE_OPTIONS = {
  scale: valueOption("Pixels along a cell's side in a picture", parseScale),
  theme: valueOption(
    `A picture's colours: ${THEMES.map(({ name }) => name).join(', ')}`,
    themeNamed,
  ),
};

export type PictureOptionValues = Partial<OptionValues<typeof PICTURE_OPTIONS>>;

/** Refuses a picture option that would have no effect on the files that were asked for. */
export function checkPictureOptions(
  { scale, theme }: PictureOptionValues,
  { hasPicture = false, hasPlot = false },
): void {
  if (hasPicture) return;
  if (scale) throw new InputError('--scale needs a picture: a .png, .svg or .gif file to write');
  if (theme && !hasPlot) throw new InputError('--theme needs a picture or a plot');
}

function parseScale(text: string): number {
  if (/^\d{1,9}$/.test(text) && Number(text) > 0) return Number(text);
  throw new InputError(`"${text}" is not a scale; give a whole number of pixels, from 1 up`);
}
