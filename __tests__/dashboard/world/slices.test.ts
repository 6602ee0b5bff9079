import { Simulation } from '../../../src/dashboard/world/simulation';
import { FakeClock } from '../../support/fake-clock';
import { planeSoup } from '../../support/fields';
import { Journey } from '../../support/journey';

it('keeps a steady speed when a generation takes several slices', async () => {
  const journey = await Journey.start().run('speed 2');
  const { simulation, clock } = journey;
  const advance = simulation.advance.bind(simulation);
  let slices = 0;
  simulation.advance = (...given) => {
    clock.spend(6);
    if (++slices % 5 === 0) advance(...given);
  };
  expect((await journey.press('g').wait(10_250)).generation).toBe(20n);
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
