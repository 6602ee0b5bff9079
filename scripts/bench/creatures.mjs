// Models with creatures: their speed beside Mesa's examples, and how a step's cost grows with the area.
// Both sides are timed by processor time, on one thread, without their start-up or their random start.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { median, ROOT } from './lib/processes.mjs';
import { grouped, printTable, times, verdict } from './lib/report.mjs';
import { importSource } from './lib/source.mjs';

const RACES = [
  { name: 'WolfSheep', side: 51, steps: 600 },
  // The town settles in about this many steps.
  { name: 'Schelling', side: 100, steps: 20 },
];
const SIDES = [256, 512, 1024, 2048];
const TARGET = 50;
/** A cell may cost this many times as much on the largest board, which no longer fits in the cache. */
const MAX_COST_GROWTH = 2;

const { createUniverse, freshScene, NEVER, parseRule, parseRuleText } = importSource(
  'src/engines/registry',
  'src/rules/setup',
  'src/core/work',
  'src/rules/registry',
);

/** The median, over runs from the same start. */
function secondsPerStep(rule, side, steps, runs) {
  const scene = freshScene({ rule, size: { width: side, height: side }, random: true, seed: 1 });
  const universe = createUniverse(scene, undefined, { count: 1 });
  const samples = Array.from({ length: runs }, () => {
    universe.restore(scene);
    const start = process.cpuUsage();
    // Mesa's examples count their agents in every step, so Lifeboard does too.
    for (let generation = 1n; generation <= steps; generation++) {
      universe.advanceTo(generation, NEVER);
      universe.counts();
    }
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1e6 / steps;
  });
  return median(samples);
}

function runMesa() {
  const script = join(ROOT, 'scripts', 'bench', 'lib', 'time-mesa.py');
  const python = process.env.MESA_PYTHON ?? 'python3';
  if (spawnSync(python, ['-c', 'import mesa']).status !== 0) return null;
  const steps = RACES.map((race) => String(race.steps));
  const { status, stdout, stderr } = spawnSync(python, [script, ...steps], { encoding: 'utf8' });
  if (status !== 0) throw new Error(`Mesa's examples failed; they need version 3.3:\n${stderr}`);
  return JSON.parse(stdout);
}

function besideMesa() {
  const mesa = runMesa();
  const rows = RACES.map(({ name, side, steps }) => {
    const rate = 1 / secondsPerStep(parseRule(name), side, steps, 31);
    const ratio = mesa && rate / mesa.rates[name];
    return {
      Model: `${name}, ${side}x${side}`,
      Steps: steps,
      Lifeboard: grouped(Math.round(rate)),
      ...(mesa && {
        [`Mesa ${mesa.version}`]: mesa.rates[name].toFixed(1),
        Ratio: times(ratio),
        Target: `${TARGET}x: ${verdict(`${name} beside Mesa`, ratio >= TARGET)}`,
      }),
    };
  });
  printTable('Steps a second of models with creatures', rows);
  if (mesa) return;
  console.log(
    "\nMesa is missing, so there is nothing to compare with. Install conda-forge's mesa 3.3, and " +
      'put its python3 on the PATH or name it in MESA_PYTHON.',
  );
}

function growthWithArea() {
  const { text: wolfSheep } = parseRule('WolfSheep');
  const { text: schelling } = parseRule('Schelling');
  const models = {
    WolfSheep: wolfSheep.replace('count: 100', 'start: 0.04').replace('count: 50', 'start: 0.02'),
    WaTor: parseRule('WaTor').text,
    Schelling: schelling,
    'Schelling, 99.9% full, want 0.7': schelling
      .replaceAll('0.475', '0.4995')
      .replace('want: 0.3', 'want: 0.7'),
  };
  const rows = Object.entries(models).map(([name, text]) => {
    const rule = parseRuleText(text);
    const costs = SIDES.map(
      (side) => (1e9 * secondsPerStep(rule, side, 5, side < 1024 ? 9 : 3)) / side ** 2,
    );
    const growth = costs.at(-1) / costs[0];
    return {
      Model: name,
      ...Object.fromEntries(SIDES.map((side, n) => [`${side}x${side}`, costs[n].toFixed(1)])),
      Growth: times(growth),
      Target: `${MAX_COST_GROWTH}x at most: ${verdict(`${name} on a large board`, growth <= MAX_COST_GROWTH)}`,
    };
  });
  printTable('Nanoseconds a cell in each of the first five steps', rows);
}

export default function creatures() {
  besideMesa();
  growthWithArea();
}
