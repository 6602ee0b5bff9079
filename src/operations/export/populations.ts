// Exports the populations of a run, as a CSV table or as a plot.
import { bitLength, formatToWidth, max, powerOfTwo } from '../../core/numbers';
import type { Scene } from '../../core/pattern';
import { hasSpecies, type Rule } from '../../core/rule';
import type { Universe } from '../../core/universe';
import { runToCompletion, type Work } from '../../core/work';
import { csvHeader, csvRow } from '../../formats/csv';
import { OutputFile } from '../../platform/files-writing';
import { saveChart } from '../../platform/picture-files';
import { TextOutput } from '../../platform/text-output';
import {
  parameterCaptions,
  populationChart,
  type PopulationHistory,
  type Sample,
} from '../../render/charts/populations';
import type { Theme } from '../../render/themes';
import { experimentOf } from '../../rules/model/experiment';
import type { Recorder } from '../recording';

/** This is several samples for each pixel across a plot, so more would not show. */
const MAX_PLOT_SAMPLES = 8192n;

export interface PlotTarget {
  readonly path: string;
  readonly theme: Theme;
}

/** Writes the header at once, and a row for each generation that is recorded. */
export function csvRecorder(output: TextOutput, rule: Rule, every: bigint): Recorder {
  output.write(csvHeader(rule));
  return {
    every,
    includesLast: true,
    output,
    record: (universe) =>
      output.write(csvRow(universe.generation, universe.population(), universe.counts())),
    recordPopulation: (generation, population) => output.write(csvRow(generation, population)),
    finish: () => output.close(),
  };
}

/**
 * Exports a run that the caller replays, showing the recorder each generation that needs a row. If
 * this fails or is cancelled, the old file stays.
 */
export function* exportCsv(
  { path, rule, every }: { path: string; rule: Rule; every: bigint },
  replay: (recorder: Recorder) => Work,
): Work {
  const file = new OutputFile(path);
  try {
    const recorder = csvRecorder(new TextOutput(file), rule, every);
    yield* replay(recorder);
    recorder.finish?.();
  } finally {
    file.discard();
  }
}

/** The plot's subtitle includes any changed parameters, which are needed to repeat the run. */
export function exportPlot(history: PopulationHistory, { path, theme }: PlotTarget): Work {
  const remarks = [...parameterCaptions(history.world.rule), ...history.remarks];
  return saveChart(path, populationChart({ ...history, remarks }, theme), theme);
}

export function plotRecorder(
  scene: Scene,
  universe: Universe,
  plan: PlotTarget & { readonly generations: bigint; readonly every: bigint },
): Recorder {
  // A long run is sampled less often. The factor is a power of two, as HashLife jumps those fastest.
  // The length of a run that may stop is not known, so its samples are thinned as it goes instead.
  const mayStop = experimentOf(scene.world.rule).stop !== undefined;
  const intervals = mayStop ? 0n : max(0n, plan.generations / plan.every - 1n);
  let every = plan.every * powerOfTwo(bitLength(intervals / MAX_PLOT_SAMPLES));
  let samples: Sample[] = [];

  function addSample(generation: bigint, counts: readonly (number | bigint)[]): void {
    samples.push({ generation, lows: counts, highs: counts });
    if (!mayStop || samples.length <= MAX_PLOT_SAMPLES) return;
    samples = samples.filter((_, n) => n % 2 === 0);
    every *= 2n;
  }

  function record(): void {
    const counts = hasSpecies(scene.world.rule) ? universe.counts() : [universe.population()];
    addSample(universe.generation, counts);
  }

  return {
    get every(): bigint {
      return every;
    },
    record,
    recordPopulation: (generation, population) => addSample(generation, [population]),
    finish(): void {
      if (samples.at(-1)?.generation !== universe.generation) record();
      const remarks = every > 1n ? [`every ${formatToWidth(every, 9)} generations`] : [];
      runToCompletion(exportPlot({ ...scene, samples, remarks }, plan));
    },
  };
}
