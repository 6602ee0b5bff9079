// Writes a world to a file whose name decides whether it is a pattern file or a picture.
import { InputError } from '../core/errors';
import type { Scene } from '../core/pattern';
import type { Work } from '../core/work';
import { checkOutputs } from '../platform/files-writing';
import { isFile } from '../platform/folders';
import { pictureFormatOf } from '../platform/picture-files';
import { THEMES } from '../render/themes';
import { checkPictureSize, exportStill, type StillTarget } from './export/pictures';
import { exportLoop } from './export/loop';
import { openScene } from './open';
import type { Reporter, WithWarnings } from './operation';
import { flagOption, type OptionValues } from './options';
import {
  checkPictureOptions,
  DELAY_NEEDS_GIF,
  PICTURE_OPTIONS,
  type PictureOptionValues,
} from './picture-options';
import { checkSaveFormat, FORMAT_OPTION, save, type SaveTarget } from './save';
import { resolveWorldOptions, WORLD_OPTIONS } from './world-options';

const { rule, rules, size, edges, seed } = WORLD_OPTIONS;

export const CONVERT_OPTIONS = {
  format: FORMAT_OPTION,
  ...PICTURE_OPTIONS,
  loop: flagOption('Make a .gif of one period of an oscillator, spaceship or gun, which loops'),
  force: flagOption('Replace a file that has the same ending as <in>, even with no other option'),
  rule,
  rules,
  size,
  edges,
  seed,
};

type ConvertOptions = OptionValues<typeof CONVERT_OPTIONS>;

export type Destination = SaveTarget | StillTarget;

export const isPicture = (destination?: Destination): destination is StillTarget =>
  destination !== undefined && 'style' in destination;

/** A pattern format that is given outright wins over a picture's extension. */
export function chooseDestination(
  path: string,
  { format, theme = THEMES[0], scale, delay }: PictureOptionValues & Pick<SaveTarget, 'format'>,
): Destination {
  const pictureFormat = format ? undefined : pictureFormatOf(path);
  if (delay && pictureFormat !== 'gif') throw new InputError(DELAY_NEEDS_GIF);
  return pictureFormat
    ? { path, format: pictureFormat, style: { theme, scale, delay } }
    : { path, format };
}

export function checkDestination(scene: Scene, destination: Destination): void {
  if (isPicture(destination)) checkPictureSize(scene, destination);
  else checkSaveFormat(scene, destination);
}

export function* writeDestination(scene: Scene, destination: Destination): Work<WithWarnings> {
  if (!isPicture(destination)) return yield* save(scene, destination);
  yield* exportStill(scene, destination);
  return { warnings: [] };
}

/** Reads `source` and checks `target` at once, and returns the work of writing it. */
export function convert(
  source: string,
  target: string,
  options: ConvertOptions,
  reporter: Reporter,
): Work<WithWarnings> {
  const destination = chooseDestination(target, options);
  checkPictureOptions(options, { hasPicture: isPicture(destination) });
  const isGif = isPicture(destination) && destination.format === 'gif';
  if (options.loop && !isGif) throw new InputError('--loop needs a .gif file to write');
  checkNotAccidentalCopy(source, target, options);
  const world = resolveWorldOptions(options, reporter, [source]);
  checkOutputs({ '<out>': target }, [world.rule?.file]);
  const scene = openScene(source, world, reporter);
  // The pattern may have named a rule file of its own.
  checkOutputs({ '<out>': target }, [scene.world.rule.file]);
  if (options.loop && isGif) return exportLoop(scene, destination, reporter);
  return writeDestination(scene, destination);
}

/**
 * If `convert *.rle` matches two files, the shell passes the second as the target. A conversion that
 * would only copy one file over another of its kind is therefore taken for that mistake.
 */
function checkNotAccidentalCopy(source: string, target: string, options: ConvertOptions): void {
  const changes = [options.format, options.rule, options.size, options.edges, options.seed];
  if (options.force || changes.some((change) => change !== undefined)) return;
  if (isFile(source) && isFile(target) && fileEnding(source) === fileEnding(target))
    throw new InputError(
      `${target} exists and has the same ending as ${source}; add --force to replace it`,
    );
}

/** For example `.rle` or `.mc.gz`, in lower case. */
const fileEnding = (path: string): string =>
  /(\.[^./\\]+)?(\.gz)?$/.exec(path.toLowerCase())?.[0] ?? '';
