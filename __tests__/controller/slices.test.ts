import { Simulation } from '../../src/controller/simulation';
import { Ticker } from '../../src/controller/ticker';
import { FakeClock } from '../support/fake-clock';
import { planeSoup } from '../support/fields';

it('keeps a steady speed when a generation takes several slices', () => {
  const clock = new FakeClock();
  let slices = 0;
  const simulation = {
    generation: 0n,
    fate: null,
    advance() {
      clock.spend(6);
      if (++slices % 5 === 0) simulation.generation++;
    },
  };
  const hooks = { guard: (tick) => tick(), beforeAdvancing() {}, stopped() {} };
  const ticker = new Ticker(simulation as unknown as Simulation, clock, hooks);
  ticker.setSpeed({ kind: 'steady', perSecond: 2 });
  ticker.go();
  clock.advance(10_250);
  expect(simulation.generation).toBe(20n);
});

it('holds the world still while a slow checkpoint is taken in slices', () => {
  const simulation = new Simulation(planeSoup(700), new FakeClock(100), 2 ** 28);
  const { universe } = simulation;
  const prepare = universe.prepareSnapshot!.bind(universe);
  const unfinishedAt = [];
  universe.prepareSnapshot = (timeUp) => {
    const isReady = prepare(timeUp);
    if (!isReady) unfinishedAt.push(universe.generation);
    return isReady;
  };
  while (simulation.timeline.snapshots.length < 2) simulation.advance(1000n, 1n, () => true);
  expect(new Set(unfinishedAt)).toEqual(new Set([simulation.timeline.snapshots[1].generation]));
});
