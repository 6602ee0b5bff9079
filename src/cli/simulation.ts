// One pattern's run, from its first generation to its results.
import { InputError } from '../core/errors';
import { formatToWidth } from '../core/numbers';
import type { Scene } from '../core/pattern';
import type { Universe } from '../core/universe';
import { runToCompletion } from '../core/work';
import { createUniverse } from '../engines/registry';
import { Animation, frameCount } from '../render/pixels/animation';
import { checkDestination, checkWritable, delivering, type Destination } from './destination';
import { stdout, stdoutIsFile } from './io/output';
import { interruptibly, Progress } from './io/progress';
import { HeldSignals, Interrupted } from './io/signals';
import { filmRecorder, type PlotPlan, plotRecorder } from './pictures';
import { csvRecorder, type Recorder, recording } from './recording';
import { printGeneration } from './report';
import { deliverOrRescue } from './rescue';
import { STANDARD_STREAM } from './scene';

export interface Plan {
  readonly generations: bigint;
  readonly memoryBytes: number;
  /** Print each generation that is a multiple of this from the start, and the last. */
  readonly printEvery?: bigint;
  readonly csv?: { readonly path: string; readonly every: bigint };
  readonly plot?: PlotPlan;
  readonly out?: Destination;
  /** `out` is a GIF, with a frame for each generation that is a multiple of this from the start. */
  readonly filmEvery?: bigint;
}

/** Carries out the plan. A run that is stopped early still saves its last whole generation. */
export async function simulate(scene: Scene, plan: Plan): Promise<Universe> {
  const { out } = plan;
  if (out) checkDestination(scene, out);
  if (plan.plot) checkWritable(plan.plot.path);
  const filming = await startFilming(scene, plan);
  const universe = createUniverse(scene, plan.memoryBytes);
  if (out) universe.expectSnapshots?.();
  const recorders = [...recordersFor(scene, universe, plan), ...filming];
  let unsaved = plan.filmEvery ? undefined : out;
  const save = (): void => {
    if (unsaved) deliverOrRescue({ ...scene, ...universe.snapshot() }, unsaved);
    unsaved = undefined;
  };
  const explainStop = (error: unknown): never => {
    if (!(error instanceof InputError || error instanceof Interrupted)) throw error;
    save();
    // The error may be that the GIF itself could not be written.
    const isSaved =
      out && out.path !== STANDARD_STREAM && !error.message.startsWith(`${out.path}: `);
    const saved = isSaved ? `, which is saved in ${out.path}` : '';
    error.message += `; stopped at generation ${formatToWidth(universe.generation, 60)}${saved}`;
    throw error;
  };
  // A signal that comes while the result is being written waits until it is safe.
  const signals = new HeldSignals();
  try {
    const target = universe.generation + plan.generations;
    await runRecorded(universe, target, recorders).catch(explainStop);
    save();
    await signals.check().catch(explainStop);
  } finally {
    signals.release();
  }
  return universe;
}

/** A first run, which draws nothing, finds the box around all the frames. */
async function startFilming(scene: Scene, plan: Plan): Promise<Recorder[]> {
  const { out, filmEvery: every, generations, memoryBytes } = plan;
  if (!every || !out?.picture) return [];
  const script = { first: scene.generation, frames: frameCount(generations, every) };
  const film = new Animation(scene.world, out.picture, script);
  if (film.needsMeasuring) {
    const scout = createUniverse(scene, memoryBytes);
    scout.expectSnapshots?.();
    const measurer = { every, record: (): void => film.measure(scout) };
    const last = scene.generation + (script.frames - 1n) * every;
    await runRecorded(scout, last, [measurer], 'Measuring: generation').catch((error: Error) => {
      if (!(error instanceof Interrupted)) throw error;
      runToCompletion(delivering(scene, out));
      error.message += ` while measuring the frames; only the first is saved in ${out.path}`;
      throw error;
    });
  }
  film.framing();
  return [filmRecorder(film, out.path, every)];
}

function recordersFor(scene: Scene, universe: Universe, plan: Plan): Recorder[] {
  const recorders: Recorder[] = [];
  if (plan.printEvery) {
    recorders.push({
      every: plan.printEvery,
      includesLast: true,
      output: stdout,
      record: printGeneration,
    });
  }
  if (plan.csv) recorders.push(csvRecorder(universe, plan.csv.path, plan.csv.every));
  if (plan.plot) recorders.push(plotRecorder(scene, universe, plan.generations, plan.plot));
  return recorders;
}

async function runRecorded(
  universe: Universe,
  target: bigint,
  recorders: readonly Recorder[],
  heading = 'Generation',
): Promise<void> {
  const progress = new Progress(universe, target, heading);
  const usesStdout = recorders.some(({ output }) => output === stdout);
  try {
    await interruptibly(recording(universe, target, recorders), () => {
      for (const { output } of recorders) output?.flush();
      // Results that may end up on the same screen are progress enough.
      if (!usesStdout || stdoutIsFile()) progress.show();
    });
  } finally {
    progress.clear();
    closeAll(recorders);
  }
}

/** One file that cannot be written is no reason to lose the others. */
function closeAll([first, ...others]: readonly Recorder[]): void {
  try {
    first?.close?.();
  } finally {
    if (others.length > 0) closeAll(others);
  }
}
