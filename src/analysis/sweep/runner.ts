// Performs the runs of a sweep (see sweep.ts). Each worker thread has one runner.
import { bitLength, min } from '../../core/numbers';
import { derivedSeed } from '../../core/random';
import type { Universe } from '../../core/universe';
import { createUniverse } from '../../engines/registry';
import { csvRow } from '../../formats/csv';
import { readPattern } from '../../formats/read';
import { freshScene, sceneOf } from '../../rules/setup';
import { RunMonitor } from '../experiment/run-monitor';
import { combinationOfRun, optionsWith, type Sweep, valuesOf } from './sweep';
import type { Sample } from './time-series';

/** The output of a run since its previous update. A long run sends several updates. */
export interface RunUpdate {
  readonly run: number;
  /** Lines of CSV. */
  readonly rows: string;
  /** The share of the run that is done, from 0 to 1. */
  readonly progress: number;
  /** Set only in a run's last update: its last row, and its rows for a plot against time. */
  readonly result?: { readonly last: Sample; readonly samples: readonly Sample[] };
}

/** A long run sends its rows at this interval, so that the user sees progress. */
const UPDATE_MILLISECONDS = 200;
/** A plot keeps this many rows, and then half as many each time that the length of the run doubles. */
const FULLY_PLOTTED_ROWS = 2048n;

const isPlotted = (row: bigint): boolean =>
  row % (1n << BigInt(bitLength(row / FULLY_PLOTTED_ROWS))) === 0n;

/** Returns a function that performs the run with a given number. */
export function createRunner(sweep: Sweep): (run: number) => Iterable<RunUpdate> {
  const { rule } = sweep.world;
  const pattern = sweep.pattern && readPattern(Buffer.from(sweep.pattern.rle), { rule });
  // Consecutive runs usually share a combination, so its rule is built once and kept.
  let last = { combination: 0, options: optionsWith(sweep, valuesOf(sweep, 0)) };
  return (run) => {
    const combination = combinationOfRun(sweep, run);
    const values = valuesOf(sweep, combination);
    if (combination !== last.combination)
      last = { combination, options: optionsWith(sweep, values) };
    const seed = derivedSeed(sweep.world.seed, run);
    const options = { ...last.options, seed };
    const scene = pattern ? sceneOf(pattern, options) : freshScene(options);
    const rowPrefix = [...values, (run % sweep.runsPerCombination) + 1, seed].join(',');
    return performRun(sweep, run, rowPrefix, createUniverse(scene, sweep.memoryBytes));
  };
}

function* performRun(
  { generations, every, sendsSamples }: Sweep,
  run: number,
  rowPrefix: string,
  universe: Universe,
): Iterable<RunUpdate> {
  const first = universe.generation;
  const monitor = new RunMonitor().start(universe);
  const samples: Sample[] = [];
  let rows = '';
  let nextUpdate = Date.now() + UPDATE_MILLISECONDS;
  const isUpdateDue = (): boolean => Date.now() >= nextUpdate;

  function writeRow(): Sample {
    const [population, counts] = [universe.population(), universe.counts()];
    const measures = Object.values(monitor.measures(universe));
    rows += `${rowPrefix},${csvRow(universe.generation, population, [...counts, ...measures])}`;
    const values = [...[population, ...counts].map(Number), ...measures];
    return { elapsed: Number(universe.generation - first), values };
  }

  for (let nextRow = every ? 0n : generations; ;) {
    monitor.advanceTo(universe, first + nextRow, isUpdateDue);
    const elapsed = universe.generation - first;
    if (elapsed === generations || monitor.hasStopped) break;
    if (every && elapsed === nextRow) {
      const sample = writeRow();
      if (sendsSamples && isPlotted(elapsed / every)) samples.push(sample);
      nextRow = min(nextRow + every, generations);
    }
    if (!isUpdateDue()) continue;
    yield { run, rows, progress: Number((1000n * elapsed) / generations) / 1000 };
    rows = '';
    nextUpdate = Date.now() + UPDATE_MILLISECONDS;
  }
  const last = writeRow();
  yield { run, rows, progress: 1, result: { last, samples } };
}
