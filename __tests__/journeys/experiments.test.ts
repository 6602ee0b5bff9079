// A model's `world`, `stop` and `measures` in the dashboard.
import { writeFileSync } from 'node:fs';
import { Journey } from '../support/journey';

/** Fire starts in one cell, and moves one cell along a row of trees in each step. */
const FUSE = `name: Fuse
world: { size: 7x1, edges: dead }
states:
  - { name: bare, symbol: '.' }
  - { name: trees, symbol: T, start: 1 }
  - { name: fire, symbol: F }
  - { name: ash, symbol: a }
rules:
  - { from: trees, to: fire, if: fire >= 1 }
  - { from: fire, to: ash }
stop: fire = 0
measures:
  standing: { mean: trees }
  burned: { share: ash, of: [ash, trees] }
`;

async function litFuse() {
  const journey = await Journey.start({ size: '30x10' });
  writeFileSync(journey.path('fuse.yaml'), FUSE);
  return journey.run(`rule ${journey.path('fuse.yaml')}`, 'brush fire', 'bringtolife 0 0');
}

test('a model opens on its own board', async () => {
  expect((await litFuse()).state.world.board).toEqual({
    width: 7,
    height: 1,
    edges: { kind: 'dead' },
  });
});

test.each(['stride 1', 'stride 5'])(
  'Go pauses where the model stops, and then goes on, after :%s',
  async (line) => {
    const journey = await (await litFuse()).run(line).press('g').wait(1500);
    // The trees number 5, 4, 3, 2, 1, 0 and 0, so their mean is 15/7.
    expect(await journey.screen()).toContain('Stopped by "fire = 0": standing 2.14, burned 1');
    expect(journey.generation).toBe(7n);
    expect((await journey.press('g').wait(1000)).generation).toBeGreaterThan(9n);
  },
);

test(':measures covers the run up to the present, after a rewind too', async () => {
  const journey = await (await litFuse()).run('goto 6', 'goto 2', 'measures');
  expect(await journey.screen()).toContain('standing 4.5, burned 0.333');
});
