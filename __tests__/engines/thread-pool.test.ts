// The contract suite checks thread pools against the reference.
// Here they run larger worlds and more rules.
import workerThreads from 'node:worker_threads';
import { parseEdges } from '../../src/core/board';
import type { Universe } from '../../src/core/universe';
import { NEVER } from '../../src/core/work';
import type { Threads } from '../../src/engines/parts/threads/thread-pool';
import { PlaneUniverse } from '../../src/engines/plane/plane-universe';
import { createUniverse } from '../../src/engines/registry';
import { parseRule } from '../../src/rules/registry';
import { cellsOf, planeSoup, randomField } from '../support/fields';
import { inTurn } from './engine-selectors';

const ALONE = { count: 1 };
const FORCED = { count: 3, areForced: true };

function board(notation: string, width: number, height: number, threads: Threads): Universe {
  const rule = parseRule(notation);
  const world = { rule, board: { width, height, edges: parseEdges('wrap')! }, seed: 5 };
  const cells = cellsOf(
    randomField(Math.min(width, 300), Math.min(height, 300), rule.states.length, 1),
  );
  return createUniverse({ world, generation: 0n, cells }, undefined, threads);
}

function tiles(side: number, threads: Threads): Universe {
  const scene = planeSoup(side);
  const universe = new PlaneUniverse(scene.world as never, 2 ** 28, inTurn('tiles'), threads);
  universe.restore(scene);
  return universe;
}

function after(generations: number, universe: Universe) {
  universe.advanceTo(BigInt(generations), NEVER);
  return [universe.population(), universe.bounds(), universe.fingerprint()];
}

function watchWorkers() {
  const { Worker } = workerThreads;
  return jest.spyOn(workerThreads, 'Worker').mockImplementation((...given) => new Worker(...given));
}

afterEach(() => jest.restoreAllMocks());

it.each([
  'Life',
  'HighLife',
  'Meadow',
  'Livestock',
  '345/2/4',
  'B013/S2',
  'WireWorld',
  'LifeHistory',
  'R5,C0,M1,S34..58,B34..45,NM',
  'R3,C4,S6-14,B7-11,NC',
])('gives the cells of one thread under %s', (rule) => {
  expect(after(20, board(rule, 291, 277, FORCED))).toEqual(after(20, board(rule, 291, 277, ALONE)));
});

it('pauses within a generation of a large board, and carries on', () => {
  const universe = board('Meadow', 4001, 1000, FORCED);
  universe.advanceTo(1n, () => true);
  expect(universe.generation).toBe(0n);
  expect(after(3, universe)).toEqual(after(3, board('Meadow', 4001, 1000, ALONE)));
});

it('counts every generation of tiles as one thread does', () => {
  const [together, alone] = [FORCED, ALONE].map((threads) => {
    const [universe, populations] = [tiles(300, threads), []];
    while (universe.generation < 300n)
      populations.push(...Array.from(universe.traceTowards!(300n)));
    return populations;
  });
  expect(together).toHaveLength(300);
  expect(together).toEqual(alone);
});

it('takes several rounds for a generation of very many tiles, and can pause between them', () => {
  // Each glider has a tile of its own, and soon needs new ones.
  const glider = [1, 5, 6, 7, 8].map((cell) => [28 + (cell % 3), 28 + Math.floor(cell / 3)]);
  const cells = cellsOf(
    Array.from({ length: 220 * 220 }, (_, n) =>
      glider.map(([x, y]) => [x + 32 * (n % 220), y + 32 * Math.floor(n / 220), 1]),
    ).flat(),
  );
  const [together, alone] = [{ ...FORCED, count: 2 }, ALONE].map((threads) => {
    const universe = tiles(1, threads);
    universe.restore({ generation: 0n, cells });
    while (universe.generation < 1n) universe.advanceTo(12n, () => true);
    universe.advanceTo(12n, () => true);
    expect(universe.generation).toBe(1n);
    return after(12, universe);
  });
  expect(together[0]).toBe(5n * 220n * 220n);
  expect(together).toEqual(alone);
});

it('steps all the tiles itself while its workers have not arrived', () => {
  const neverStarts = { on: () => neverStarts, once: () => neverStarts, unref: () => {} };
  const workers = jest.spyOn(workerThreads, 'Worker').mockReturnValue(neverStarts as never);
  expect(after(200, tiles(1500, { count: 3 }))).toEqual(after(200, tiles(1500, ALONE)));
  expect(workers).toHaveBeenCalledTimes(2);
});

it('starts a worker for a large world, which ends once there is nothing to do', async () => {
  const workers = watchWorkers();
  expect(after(600, tiles(1500, { count: 2 }))).toEqual(after(600, tiles(1500, ALONE)));
  expect(workers).toHaveBeenCalled();
  const worker = workers.mock.results.at(-1)!.value;
  worker.ref();
  expect(await new Promise((done) => worker.on('exit', done))).toBe(0);
});

it('starts no thread for a small world', () => {
  const workers = watchWorkers();
  after(5000, board('Life', 500, 500, { count: 2 }));
  after(3000, tiles(300, { count: 2 }));
  expect(workers).not.toHaveBeenCalled();
});

it('does all the work itself where the system refuses a thread', () => {
  const workers = jest.spyOn(workerThreads, 'Worker').mockImplementation(() => {
    throw new Error('EAGAIN');
  });
  expect(after(200, board('Meadow', 900, 900, { count: 2 }))).toEqual(
    after(200, board('Meadow', 900, 900, ALONE)),
  );
  expect(workers).toHaveBeenCalledTimes(1);
});

it('runs on one thread where there is no shared memory', () => {
  const [workers, { Memory }] = [watchWorkers(), WebAssembly];
  jest.spyOn(WebAssembly, 'Memory').mockImplementation((size) => {
    if (size.shared) throw new RangeError('could not allocate memory');
    return new Memory(size);
  });
  expect(after(5, board('Life', 99, 99, FORCED))).toEqual(after(5, board('Life', 99, 99, ALONE)));
  expect(workers).not.toHaveBeenCalled();
});
