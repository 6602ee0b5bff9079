import { InputError } from '../core/errors';
import { formatThousands } from '../core/numbers';
import { themeNamed, THEMES } from '../render/themes';
import { type OptionValues, valueOption } from './options';

/** A GIF stores a frame's time as a 16-bit count of hundredths of a second. */
const MIN_DELAY = 10;
const MAX_DELAY = 655_350;

export const DELAY_NEEDS_GIF = '--delay needs a .gif file to write';

export const PICTURE_OPTIONS = {
  scale: valueOption("Pixels along a cell's side in a picture", parseScale),
  theme: valueOption(
    `A picture's colours: ${THEMES.map(({ name }) => name).join(', ')}`,
    themeNamed,
  ),
  delay: valueOption('Milliseconds that each frame of a GIF lasts', parseDelay),
};

export type PictureOptionValues = Partial<OptionValues<typeof PICTURE_OPTIONS>>;

/** Refuses a picture option that would have no effect on the files that were asked for. */
export function checkPictureOptions(
  { scale, theme, delay }: PictureOptionValues,
  { hasPicture = false, hasPlot = false },
): void {
  if (hasPicture) return;
  if (delay) throw new InputError(DELAY_NEEDS_GIF);
  if (scale) throw new InputError('--scale needs a picture: a .png, .svg or .gif file to write');
  if (theme && !hasPlot) throw new InputError('--theme needs a picture or a plot');
}

function parseScale(text: string): number {
  if (/^\d{1,9}$/.test(text) && Number(text) > 0) return Number(text);
  throw new InputError(`"${text}" is not a scale; give a whole number of pixels, from 1 up`);
}

export function parseDelay(text: string): number {
  const delay = Number(/^([\d,]+)\s*(ms)?$/i.exec(text)?.[1].replaceAll(',', ''));
  if (delay >= MIN_DELAY && delay <= MAX_DELAY) return delay;
  throw new InputError(
    `"${text}" is not a frame time; give whole milliseconds, from ${MIN_DELAY} to ${formatThousands(MAX_DELAY)}`,
  );
}
