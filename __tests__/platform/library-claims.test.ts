// The second comment of each library file is a claim. This runs the pattern and checks it.
import { takeCensus } from '../../src/analysis/census';
import { parsePicture } from '../../src/formats/object-names';
import { orientations } from '../../src/analysis/objects/symmetry';
import type { Cells } from '../../src/core/cells/cells';
import { RunCollector } from '../../src/core/cells/collector';
import { cropped, sameShape } from '../../src/core/cells/operations';
import { difference, point, rectAt, shifted } from '../../src/core/geometry';
import type { Scene } from '../../src/core/pattern';
import { NEVER, runToCompletion } from '../../src/core/work';
import { createUniverse } from '../../src/engines/registry';
import { libraryEntries } from '../../src/platform/library';
import { loadPattern, parsePatternText } from '../../src/platform/pattern-files';
import { sceneOf } from '../../src/rules/setup';
import { listCells } from '../support/fields';

function runner(scene: Scene) {
  const universe = createUniverse(scene);
  return (generation: number) => {
    if (generation < universe.generation) universe.restore(scene);
    while (universe.generation < generation) universe.advanceTo(BigInt(generation), NEVER);
    return universe;
  };
}

const cellsAt = (scene: Scene) => {
  const at = runner(scene);
  return (generation: number) => at(generation).snapshot().cells;
};

const same = (a: Cells, b: Cells) => listCells(a).join(' ') === listCells(b).join(' ');
const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

/** The longer and the shorter side of the move that a speed makes in so many generations. */
function stride(speed: string | undefined, generations: number): number[] {
  if (!speed) return [0, 0];
  const [, long, short, cells, time, way] = /^(?:\((\d),(\d)\)|(\d*))c\/?(\d*) ?(\w*)$/.exec(
    speed,
  )!;
  const sides = long ? [long, short] : [cells || 1, way === 'diagonal' ? cells || 1 : 0];
  return sides.map((side) => (Number(side) * generations) / Number(time || 1));
}

function recurs(scene: Scene, period: number, speed?: string) {
  const at = cellsAt(scene);
  expect(upTo(period).find((generation) => sameShape(at(generation), scene.cells))).toBe(period);
  const { x, y } = difference(at(period).bounds!, scene.cells.bounds!);
  const moved = [x, y].map((side) => Math.abs(Number(side))).sort((a, b) => b - a);
  expect(moved).toEqual(stride(speed, period));
}

/** Around the engine, which may travel, the cells recur; and there are more of them each time. */
function grows(scene: Scene, period: number, speed?: string) {
  const at = cellsAt(scene);
  const start = 4 * period;
  const [before, after] = [at(start), at(start + period)];
  const box = scene.cells.bounds!;
  const recursAfter = (generations: number, later: Cells, margin = 0) => {
    const [long, short] = stride(speed, generations);
    if (!Number.isInteger(long)) return false;
    const turns = [1, -1].flatMap((a) =>
      [1, -1].flatMap((b) => [
        [a * long, b * short],
        [a * short, b * long],
      ]),
    );
    return turns.some(([x, y]) => {
      const travelled = (side: number) => (side * start) / generations;
      const corner = shifted(box, point(travelled(x) - margin, travelled(y) - margin));
      const engine = rectAt(
        corner,
        Number(box.width) + 2 * margin,
        Number(box.height) + 2 * margin,
      );
      const seen = cropped(before, engine);
      return seen.population > 0n && same(seen, cropped(later.moved(point(-x, -y)), engine));
    });
  };
  expect(after.population).toBeGreaterThan(before.population);
  expect(recursAfter(period, after)).toBe(true);
  const divisors = upTo(period - 1).filter((part) => period % part === 0);
  // An engine may recur sooner than its trail does.
  const [trail] = stride(speed, period);
  expect(divisors.filter((part) => recursAfter(part, at(start + part), trail))).toEqual([]);
}

/** Gliders keep flying, so what repeats is how many cells there are, and how many of them move. */
function settles(scene: Scene, generation: number) {
  const ashPeriod = 12;
  const at = cellsAt(scene);
  const phases = upTo(5 * ashPeriod).map((step) =>
    listCells(at(generation - 2 + step)).map(String),
  );
  const signs = phases.slice(ashPeriod).map((later, index) => {
    const earlier = new Set(phases[index]);
    return `${earlier.size} ${later.filter((cell) => !earlier.has(cell)).length}`;
  });
  const repeats = signs.slice(ashPeriod).map((later, index) => later === signs[index]);
  expect(repeats.lastIndexOf(false)).toBe(0);
}

function dies(scene: Scene, generation: number) {
  const at = runner(scene);
  expect(at(generation - 1).population()).toBeGreaterThan(0n);
  expect(at(generation).population()).toBe(0n);
}

function doubles(scene: Scene, generation: number) {
  const later = cellsAt(scene)(generation);
  const { width, height } = scene.cells.bounds!;
  const all = later.bounds!;
  const corners = [all, shifted(all, point(all.width - width, all.height - height))];
  expect(later.population).toBe(2n * scene.cells.population);
  for (const corner of corners) {
    expect(sameShape(cropped(later, rectAt(corner, width, height)), scene.cells)).toBe(true);
  }
}

function growsQuadratically(scene: Scene) {
  const at = runner(scene);
  const [early, late] = [1024, 2048].map((generation) => Number(at(generation).population()));
  expect(late / early).toBeGreaterThan(3.8);
}

function farmersPrevail(scene: Scene, generation: number) {
  const { width, height } = scene.world.board!;
  const at = runner(scene);
  const counts = [0, generation, 10 * generation].map((n) => at(n).counts()[2]);
  expect(counts.map((farmers) => 2n * farmers > width * height)).toEqual([false, true, true]);
}

function lasts(scene: Scene, generation: number) {
  const counts = runner(scene)(generation).counts();
  expect(counts.map((count) => count > 0n)).toEqual([true, true, true]);
}

function buildsHighway(scene: Scene, generation: number) {
  const at = runner(scene);
  const gains = (start: number) =>
    upTo(20).map(
      (lap) => -at(start + 104 * lap).population() + at(start + 104 * (lap + 1)).population(),
    );
  expect(new Set(gains(generation - 104))).toEqual(new Set([12n]));
  expect(new Set(gains(generation - 2000)).size).toBeGreaterThan(1);
}

/** Every part has recovered by this generation, which is a multiple of all their periods. */
const RECOVERED = 840;

const textOf = (cells: number[][]) => cells.map(([x, y]) => `${x},${y}`);

function sceneWith(scene: Scene, cells: string[]): Scene {
  const collector = new RunCollector();
  for (const [x, y] of cells.map((cell) => cell.split(',').map(Number))) collector.add(x, y, 1, 1);
  return { ...scene, cells: collector.build() };
}

const placesAt = (scene: Scene, generation: number) =>
  textOf(listCells(cellsAt(scene)(generation)) as number[][]);
const without = (cells: string[], others: string[]) => cells.filter((one) => !others.includes(one));

/** The cells that the file's third comment lists, measured from the corner of the part's box. */
function inputOf({ cells, notes }: Scene): string[] {
  const [, rle, left, top] = /^Input: (\S+) at (-?\d+),(-?\d+)$/.exec(notes.comments[2])!;
  const input = parsePatternText(rle).cells;
  const corner = shifted(point(Number(left), Number(top)), cells.bounds!);
  return textOf(listCells(input.moved(difference(corner, input.bounds!))) as number[][]);
}

/** The part with its input. A cell that is in both is left out, which is how a bite is written. */
function fed(scene: Scene): Scene {
  const [part, input] = [placesAt(scene, 0), inputOf(scene)];
  return sceneWith(scene, [...without(part, input), ...without(input, part)]);
}

/** Checks that the part is whole after a run from `start`, and returns what else is left. */
function outputOf(part: Scene, start: Scene): string[] {
  const [whole, after] = [placesAt(part, 0), placesAt(start, RECOVERED)];
  expect(without(whole, after)).toEqual([]);
  return without(after, whole);
}

/** Checks that the cells are one glider, and returns its move in four generations. */
function headingOf(scene: Scene, cells: string[]): number[] {
  const glider = sceneWith(scene, cells);
  expect(cells).toHaveLength(5);
  recurs(glider, 4, 'c/4 diagonal');
  const { x, y } = difference(cellsAt(glider)(4).bounds!, glider.cells.bounds!);
  return [Number(x), Number(y)];
}

function turnsGlider(scene: Scene, degrees: number) {
  const [inX, inY] = headingOf(scene, inputOf(scene));
  const [outX, outY] = headingOf(scene, outputOf(scene, fed(scene)));
  expect((Math.acos((inX * outX + inY * outY) / 2) * 180) / Math.PI).toBe(degrees);
}

function recovers(scene: Scene) {
  expect(outputOf(scene, fed(scene))).toEqual([]);
}

function eatsGlider(scene: Scene) {
  headingOf(scene, inputOf(scene));
  recovers(scene);
}

/** Once the new Herschel is taken away, the conduit is left with nothing but gliders. */
function givesHerschel(scene: Scene, generation: number) {
  const later = placesAt(fed(scene), generation);
  const herschels = [...orientations(parsePicture('O O.O OOO ..O'), scene.world.rule)]
    .flatMap((shape) =>
      later.map((cell) => {
        const [left, top] = cell.split(',').map(Number);
        return textOf(shape.map(({ x, y }) => [left + x - shape[0].x, top + y - shape[0].y]));
      }),
    )
    .filter((cells) => without(cells, later).length === 0);
  expect(herschels).toHaveLength(1);
  const rest = outputOf(scene, sceneWith(scene, without(later, herschels[0])));
  const { objects, unsettled } = runToCompletion(takeCensus(sceneWith(scene, rest)));
  expect([unsettled, objects.filter(({ name }) => name !== 'glider')]).toEqual([0, []]);
}

function passesHerschel(scene: Scene, generation: number) {
  expect(scene.notes.comments[2]).toContain(' o$obo$3o$2bo! ');
  givesHerschel(scene, generation);
}

function convertsGlider(scene: Scene, generation: number) {
  headingOf(scene, inputOf(scene));
  givesHerschel(scene, generation);
}

const CLAIMS: [RegExp, (scene: Scene, figure: number, speed?: string) => void][] = [
  [/^Period (?<figure>\d+)$/, recurs],
  [/^Speed (?<speed>.+), period (?<figure>\d+)$/, recurs],
  [/^Grows (in place|at (?<speed>.+)), period (?<figure>\d+)$/, grows],
  [/^Grows with the square of time$/, growsQuadratically],
  [/^Settles at generation (?<figure>\d+)$/, settles],
  [/^Dies at generation (?<figure>\d+)$/, dies],
  [/^Doubles at generation (?<figure>\d+)$/, doubles],
  [/^Farmers hold half the land after generation (?<figure>\d+)$/, farmersPrevail],
  [/^Gains 12 cells in each 104 generations after generation (?<figure>\d+)$/, buildsHighway],
  [/^Every species lasts (?<figure>\d+) generations$/, lasts],
  [/^turns a glider by (?<figure>\d+) degrees$/, turnsGlider],
  [/^eats a glider$/, eatsGlider],
  [/^grows back after a bite$/, recovers],
  [/^passes a Herschel on in (?<figure>\d+) generations$/, passesHerschel],
  [/^makes a glider into a Herschel in (?<figure>\d+) generations$/, convertsGlider],
];

test.each(libraryEntries())('$name does what its file claims', ({ path }) => {
  const scene = sceneOf(loadPattern(path));
  // A part's claim has two halves: its period, and what it does.
  for (const claim of scene.notes.comments[1].split(/(?<=^Period \d+), /)) {
    const known = CLAIMS.find(([shape]) => shape.test(claim));
    if (!known) throw new Error(`no check for the claim "${claim}"`);
    const { figure, speed } = known[0].exec(claim)!.groups ?? {};
    known[1](scene, Number(figure), speed);
  }
});
