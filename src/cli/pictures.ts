// The options and recorders behind a run's pictures.
import { InputError } from '../core/errors';
import { bitLength, formatToWidth, max, powerOfTwo } from '../core/numbers';
import type { Scene } from '../core/pattern';
import { hasSpecies } from '../core/rule';
import type { Universe } from '../core/universe';
import { runToCompletion } from '../core/work';
import { GrowingFile, saveChart } from '../platform/picture-files';
import { parameterCaptions, populationChart, type Sample } from '../render/charts/populations';
import type { Animation } from '../render/pixels/animation';
import type { PictureStyle } from '../render/pixels/picture-renderer';
import { type Theme, themeNamed, THEMES } from '../render/themes';
import type { Recorder } from './recording';
import { parsed } from './world-options';

export interface PictureArguments {
  readonly scale?: string;
  readonly theme?: string;
}

export const PICTURE_OPTIONS = {
  scale: { type: 'string', requiresArg: true, describe: "Pixels along a cell's side in a picture" },
  theme: {
    type: 'string',
    requiresArg: true,
    describe: `A picture's colours: ${THEMES.map(({ name }) => name).join(', ')}`,
  },
} as const;

function parseScale(text: string): number {
  if (/^\d{1,9}$/.test(text) && Number(text) > 0) return Number(text);
  throw new InputError(`"${text}" is not a scale; give a whole number of pixels, from 1 up`);
}

export function pictureStyleOf(args: PictureArguments): PictureStyle {
  return {
    theme: parsed('--theme', args.theme, themeNamed) ?? THEMES[0],
    scale: parsed('--scale', args.scale, parseScale),
  };
}

/** Refuses an option that would change nothing. */
export function checkPictureOptions(
  { scale, theme }: PictureArguments,
  hasPicture: boolean,
  hasPlot = false,
): void {
  if (hasPicture) return;
  if (scale) throw new InputError('--scale needs a picture: a .png, .svg or .gif file to write');
  if (theme && !hasPlot) throw new InputError('--theme needs a picture or a plot');
}

export function filmRecorder(film: Animation, path: string, every: bigint): Recorder {
  const file = new GrowingFile(path);
  return {
    every,
    record: (universe) => file.add(film.frame(universe)),
    close: () => file.close(film.end()),
  };
}

export interface PlotPlan {
  readonly path: string;
  readonly every: bigint;
  readonly theme: Theme;
}

/** Several for each pixel across a plot. */
const MAX_SAMPLES = 8192n;

/** A longer run is sampled less often, by a power of two, which HashLife jumps soonest. */
export function plotRecorder(
  scene: Scene,
  universe: Universe,
  generations: bigint,
  plan: PlotPlan,
): Recorder {
  const every =
    plan.every * powerOfTwo(bitLength(max(0n, generations / plan.every - 1n) / MAX_SAMPLES));
  const samples: Sample[] = [];
  const note = (generation: bigint, counts: readonly (number | bigint)[]): void =>
    void samples.push({ generation, lows: counts, highs: counts });
  const record = (): void =>
    note(
      universe.generation,
      hasSpecies(scene.world.rule) ? universe.counts() : [universe.population()],
    );
  return {
    every,
    record,
    recordPopulation: (generation, population) => note(generation, [population]),
    close(): void {
      if (samples.at(-1)?.generation !== universe.generation) record();
      const remarks = parameterCaptions(scene.world.rule);
      if (every > 1n) remarks.push(`every ${formatToWidth(every, 9)} generations`);
      runToCompletion(
        saveChart(
          plan.path,
          populationChart({ ...scene, samples, remarks }, plan.theme),
          plan.theme,
        ),
      );
    },
  };
}
