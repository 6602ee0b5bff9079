// Runs a world for some generations without a screen, and writes the outputs that were asked for.
import { RunMonitor } from '../analysis/experiment/run-monitor';
import { InputError, LimitError } from '../core/errors';
import { formatToWidth, parseCount } from '../core/numbers';
import type { Scene } from '../core/pattern';
import type { Universe } from '../core/universe';
import { runToCompletion, type Work } from '../core/work';
import { createUniverse } from '../engines/registry';
import { checkOutputs, isStandardOutput, OutputFile } from '../platform/files-writing';
import { tryStat } from '../platform/folders';
import { Interrupted } from '../platform/interruptions';
import { patternFile } from '../platform/pattern-files';
import { chartFormatOf } from '../platform/picture-files';
import { openTextOutput, stdout } from '../platform/text-output';
import { Animation, frameCount } from '../render/pixels/animation';
import { PAPER } from '../render/themes';
import { generationLines } from './cells';
import {
  checkDestination,
  chooseDestination,
  type Destination,
  isPicture,
  writeDestination,
} from './convert';
import { frameMeasurer, gifRecorder, type StillTarget } from './export/pictures';
import { csvRecorder, plotRecorder, type PlotTarget } from './export/populations';
import type { Reporter } from './operation';
import {
  fileOption,
  flagOption,
  type OptionValues,
  parsePositiveCount,
  required,
  valueOption,
} from './options';
import { checkPictureOptions, PICTURE_OPTIONS } from './picture-options';
import { advanceAndRecord, type Recorder, startSlice } from './recording';
import { FORMAT_OPTION, save } from './save';
import { WORLD_OPTIONS } from './world-options';

/** The formats with the highest limits, in the order in which a fallback save tries them. */
const FALLBACK_FORMATS = ['mc', 'rle'] as const;

export const RUN_OPTIONS = {
  generations: required(
    { ...valueOption('How far to advance: 1000, 1,000, 1e9 or 2^100', parseCount), alias: 'n' },
    'say how many generations to run, like -n 100',
  ),
  print: flagOption('Print every generation, the first included'),
  out: fileOption(
    'Save the last generation in this file, or -; .png and .svg draw it, and .gif the whole run',
  ),
  format: FORMAT_OPTION,
  csv: fileOption("Write each generation's population to this file, or -"),
  plot: fileOption('Draw the populations in this .png or .svg file'),
  every: valueOption(
    'Generations between rows of --csv, frames of a GIF or points of --plot',
    parsePositiveCount,
  ),
  ...PICTURE_OPTIONS,
  ...WORLD_OPTIONS,
};

export interface RunPlan {
  readonly generations: bigint;
  readonly memoryBytes: number;
  /** The generations between rows, frames or points. It is 1 unless set. */
  readonly every?: bigint;
  /** Whether to print generations on standard output. */
  readonly print?: boolean;
  readonly csv?: string;
  readonly plot?: PlotTarget;
  /** Where the last generation goes, or for a GIF the whole run. */
  readonly out?: Destination;
  /** The pattern that the run started from, which no table or plot may replace. */
  readonly source?: string;
}

const isGif = (out?: Destination): out is StillTarget => isPicture(out) && out.format === 'gif';

/** Checks that the options make sense together, for this many patterns and the rule's own file. */
export function planRun(
  options: OptionValues<typeof RUN_OPTIONS>,
  patternCount: number,
  ruleFile?: string,
): RunPlan {
  const { generations, memory: memoryBytes, every, print, csv, plot, theme = PAPER } = options;
  // `--format` alone prints the result, and `/dev/stdout` gets the same default format as `-`.
  const outPath = options.out === '/dev/stdout' ? '-' : (options.out ?? (options.format && '-'));
  const out = outPath === undefined ? undefined : chooseDestination(outPath, options);
  if (every && !csv && !print && !plot && !isGif(out))
    throw new InputError('--every needs --csv, --print, --plot or a GIF');
  if (plot) chartFormatOf(plot);
  checkPictureOptions(options, { hasPicture: isPicture(out), hasPlot: plot !== undefined });
  const savesFile = out && !isStandardOutput(out.path);
  if (patternCount > 1 && (csv || plot || savesFile)) {
    const flag = csv ? '--csv' : plot ? '--plot' : '--out';
    throw new InputError(`${flag} takes one pattern, not ${patternCount}`);
  }
  checkOutputs({ '--out': outPath, '--csv': csv, '--plot': plot }, [ruleFile]);
  const plotTarget = plot === undefined ? undefined : { path: plot, theme };
  return { generations, memoryBytes, every, print, csv, plot: plotTarget, out };
}

/**
 * Returns the universe at its last generation, which comes early if a model stops. `monitor` then
 * has the model's measures. A run that is interrupted or reaches a limit still saves its last whole
 * generation, and its error says so.
 */
export function* run(
  scene: Scene,
  plan: RunPlan,
  reporter: Reporter,
  monitor = new RunMonitor(),
): Work<Universe> {
  const { out, every = 1n } = plan;
  checkFiles(scene, plan);
  const animation = isGif(out) && (yield* prepareAnimation(scene, out, plan, reporter));
  const universe = createUniverse(scene, plan.memoryBytes);
  if (out) universe.expectSnapshots?.();
  const gifFile = animation ? new OutputFile(out.path) : undefined;

  function saveLastGeneration(): void {
    if (out && !gifFile) saveOrFallBack({ ...scene, ...universe.snapshot() }, out, reporter);
  }

  function* recordAndSave(recorders: readonly Recorder[]): Work {
    const target = scene.generation + plan.generations;
    try {
      yield* recordWithProgress(universe, target, recorders, reporter, 'Generation', monitor);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof Interrupted)) throw error;
      saveLastGeneration();
      error.message += `; stopped at generation ${formatToWidth(universe.generation, 60)}`;
      const isSaved = out && !isStandardOutput(out.path) && (gifFile?.isCommitted ?? true);
      if (isSaved) error.message += `, which is saved in ${out.path}`;
      throw error;
    }
    saveLastGeneration();
  }

  try {
    const recorders = createRecorders(scene, universe, plan);
    if (animation && gifFile) recorders.push(gifRecorder(animation, gifFile, every));
    yield* recordAndSave(recorders);
  } finally {
    gifFile?.discard();
  }
  return universe;
}

function checkFiles(scene: Scene, { out, csv, plot, source }: RunPlan): void {
  const ruleFile = scene.world.rule.file;
  if (out) checkDestination(scene, out);
  // The last generation may be saved over the pattern that the run started from.
  checkOutputs({ '--out': out?.path }, [ruleFile]);
  const savedFile = out && !isStandardOutput(out.path) ? out.path : undefined;
  const inputs = [source && patternFile(source), ruleFile, savedFile];
  checkOutputs({ '--csv': csv, '--plot': plot?.path }, inputs);
}

/** On the plane, this runs the pattern once beforehand to find the bounding box of all frames. */
function* prepareAnimation(
  scene: Scene,
  gif: StillTarget,
  { generations, every = 1n, memoryBytes }: RunPlan,
  reporter: Reporter,
): Work<Animation> {
  const frames = frameCount(generations, every);
  const animation = new Animation(scene.world, gif.style, { first: scene.generation, frames });
  if (animation.needsMeasuring) {
    const universe = createUniverse(scene, memoryBytes);
    universe.expectSnapshots?.();
    const lastFrame = scene.generation + (frames - 1n) * every;
    const recorders = [frameMeasurer(animation, every)];
    try {
      yield* recordWithProgress(universe, lastFrame, recorders, reporter, 'Measuring: generation');
    } catch (error) {
      if (!(error instanceof Interrupted)) throw error;
      runToCompletion(writeDestination(scene, gif));
      error.message += ` while measuring the frames; only the first is saved in ${gif.path}`;
      throw error;
    }
  }
  // This throws if the frames are too large, before any file has been touched.
  animation.framing();
  return animation;
}

function createRecorders(scene: Scene, universe: Universe, plan: RunPlan): Recorder[] {
  const { generations, every = 1n, print, csv, plot } = plan;
  const recorders: Recorder[] = [];
  // With a table, `every` spaces out its rows, and all generations are still printed.
  if (print) recorders.push(printRecorder(csv ? 1n : every));
  if (csv) recorders.push(csvRecorder(openTextOutput(csv), scene.world.rule, every));
  if (plot) recorders.push(plotRecorder(scene, universe, { ...plot, generations, every }));
  return recorders;
}

function printRecorder(every: bigint): Recorder {
  return {
    every,
    includesLast: true,
    output: stdout,
    record(universe): void {
      for (const line of generationLines(universe)) stdout.write(`${line}\n`);
    },
  };
}

/** However the run ends, every recorder is given the chance to finish its output. */
function* recordWithProgress(
  universe: Universe,
  target: bigint,
  recorders: readonly Recorder[],
  reporter: Reporter,
  label: string,
  monitor?: RunMonitor,
): Work {
  const first = universe.generation;
  const startTime = performance.now();
  // Results that may be going to the same screen show progress well enough.
  const showsProgress = !recorders.some(({ output }) => output === stdout) || stdout.isFile();
  let timeUp = startSlice();
  try {
    for (const pause of advanceAndRecord(universe, target, recorders, startSlice, monitor)) {
      if (!timeUp()) continue;
      for (const { output } of recorders) output?.flush();
      const { generation, speedHint: hint } = universe;
      const position = `${formatToWidth(generation, 17)} of ${formatToWidth(target, 17)}`;
      const percent = (100n * (generation - first)) / (target - first);
      // The time left is not estimated, because HashLife's speed varies by orders of magnitude.
      const seconds = Math.floor((performance.now() - startTime) / 1000);
      if (showsProgress)
        reporter.progress?.({ text: `${label} ${position}, ${percent}%, ${seconds} s`, hint });
      yield pause;
      timeUp = startSlice();
    }
  } finally {
    finishAll(recorders);
  }
}

/** One file that cannot be written is no reason to lose the others. */
function finishAll([first, ...others]: readonly Recorder[]): void {
  try {
    first?.finish?.();
  } finally {
    if (others.length > 0) finishAll(others);
  }
}

/**
 * A run may have taken hours. So if its result is too large for the chosen format, it is saved in
 * another format beside the chosen file, and the error says where. Saving never yields, so that a
 * signal cannot cut it short.
 */
function saveOrFallBack(scene: Scene, destination: Destination, reporter: Reporter): void {
  try {
    const { warnings } = runToCompletion(writeDestination(scene, destination));
    for (const warning of warnings) reporter.warn?.(warning);
  } catch (error) {
    const { path } = destination;
    const isDevice = isStandardOutput(path) || path.startsWith('/dev/');
    if (!(error instanceof LimitError) || isDevice) throw error;
    const fallback = saveBeside(path, scene);
    if (fallback) error.message += `; the run is kept in ${fallback}`;
    throw error;
  }
}

function saveBeside(original: string, scene: Scene): string | undefined {
  for (const format of FALLBACK_FORMATS) {
    let path = `${original}.${format}`;
    for (let n = 2; tryStat(path); n++) path = `${original}.${n}.${format}`;
    try {
      runToCompletion(save(scene, { path, format }));
      return path;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return undefined;
}
