// Models with creatures in the dashboard. Their cells have ages, numbers and ground, which every way
// of going back, copying or saving must keep.
import { writeFileSync } from 'node:fs';
import { Game } from '../../src';
import { detailsAt } from '../../src/core/cells/cell-details';
import { point } from '../../src/core/geometry';
import { Journey, KEY } from '../support/journey';

const [WIDTH, HEIGHT] = [24, 16];
const pasture = () => Journey.start({ rule: 'WolfSheep', size: `${WIDTH}x${HEIGHT}` });

/** All that is known of one cell. */
function cellOf({ simulation }: Journey, x: number, y: number) {
  const { rule } = simulation.world;
  const {
    state,
    age,
    ground = 0,
    groundAge,
    number,
  } = detailsAt(simulation.scene().cells, rule, point(x, y));
  const [name, under] = [state, ground].map((one) => rule.states[one].plural);
  return { name, age, energy: number('energy'), under, groundAge };
}

const areaOf = (journey: Journey, left: number, top: number, width: number, height: number) =>
  Array.from({ length: width * height }, (_, n) =>
    cellOf(journey, left + (n % width), top + Math.floor(n / width)),
  );

const worldOf = (journey: Journey) => ({
  generation: journey.generation,
  cells: areaOf(journey, 0, 0, WIDTH, HEIGHT),
});

const afterSteps = async (steps: number) => worldOf(await pasture().run(`step ${steps}`));

describe('a world with creatures', () => {
  it('runs as it does in the library, with its ground in the legend', async () => {
    const journey = await pasture().run('step 20');
    const game = new Game({
      rule: 'WolfSheep',
      width: WIDTH,
      height: HEIGHT,
      random: true,
      seed: 7,
    });
    const { grass, dirt } = game.run(20).counts();
    expect(journey.controller.frame.counts).toEqual(Object.values(game.counts()));
    expect(grass + dirt).toBe(BigInt(WIDTH * HEIGHT));
    expect(await journey.screen()).toMatch(new RegExp(`Grass +${grass}`));
  });

  it.each(['Dirt', 'Grass', 'Sheep'])(
    'has the colour of %s on the board in its legend',
    async (name) => {
      const journey = await Journey.start({ rule: 'WolfSheep', size: '56x26' });
      const rows = await journey.rows();
      const row = rows.findIndex((text) => text.includes(` ${name} `));
      const swatch = await journey.character(rows[row].indexOf(` ${name} `) - 1, row);
      const onBoard = new Set<number>();
      for (let y = 1; y <= 6; y++)
        for (let x = 1; x <= 56; x++) onBoard.add((await journey.character(x, y)).colour);
      expect(onBoard).toContain(swatch.inverse ? swatch.colour : swatch.behind);
    },
  );

  it('plots predators against prey in the phase plot, and not the ground', async () => {
    expect(await pasture().press('A').settle().screen()).toMatch(/↑ Wolves[^]*Sheep →/);
  });

  it('is wound back and played again exactly, through edits and moved sliders', async () => {
    const journey = await pasture().run('brush wolf');
    const worlds = [worldOf(journey)];
    for (let generation = 1; generation <= 9; generation++) {
      await journey.run('step');
      if (generation % 3 === 0) await journey.press('C', KEY.right, 'C').settle();
      if (generation % 2 === 0) await journey.run(`bringtolife ${generation} 1`);
      worlds.push(worldOf(journey));
    }
    expect(journey.controller.modelControls.parameters[0]).toMatchObject({
      name: 'sheep-gain',
      value: 7,
    });
    for (const generation of [8, 0, 9, 6, 5, 2, 3, 7, 1, 4, 9])
      expect(worldOf(await journey.run(`goto ${generation}`))).toEqual(worlds[generation]);
  });

  it('comes back whole after an undo, and carries on exactly', async () => {
    const journey = await pasture().run('step 10').press('X').settle().press('u').settle();
    expect(worldOf(journey)).toEqual(await afterSteps(10));
    expect(worldOf(await journey.run('step 10'))).toEqual(await afterSteps(20));
  });

  it('carries on exactly from a save', async () => {
    const journey = await pasture().run('step 10');
    await journey.run(`savescreen ${journey.path('a.rle')}`);
    const loaded = await Journey.start({ source: journey.path('a.rle') });
    expect(worldOf(await loaded.run('step 10'))).toEqual(await afterSteps(20));
  });

  it('carries on exactly after --resume', async () => {
    const journey = await pasture().run('step 10');
    await journey.close();
    const resumed = await Journey.start({ home: journey.home, resume: true });
    expect(worldOf(await resumed.run('step 10'))).toEqual(await afterSteps(20));
  });

  it('is copied and pasted with its ages, numbers and ground', async () => {
    const journey = await pasture().run('step 5');
    const copied = areaOf(journey, 0, 0, 8, 6);
    await journey.run(
      'cursor 0 0',
      'select',
      'cursor 7 5',
      'copy',
      'cursor 12 8',
      'paste',
      'pastemode copy',
      'play',
    );
    expect(copied.some(({ energy }) => energy !== undefined)).toBe(true);
    expect(areaOf(journey, 12, 8, 8, 6)).toEqual(copied);
  });
});

const FIELD = `name: Field
world: { size: 5x5, edges: dead }
ground:
  - { name: dirt, symbol: d }
  - { name: grass, symbol: g, colour: green }
states:
  - { name: empty, symbol: '.' }
  - name: goats
    singular: goat
    symbol: G
    start: 0
    has: { energy: 9 }
    turn:
      - { take: { energy: 2 } }
      - { if: energy < 0, to: empty, because: hunger }
rules:
  - { from: dirt, to: grass, if: age >= 3 }
`;

async function field() {
  const journey = await Journey.start({ screen: '100x40' });
  writeFileSync(journey.path('field.yaml'), FIELD);
  return journey.run(
    `rule ${journey.path('field.yaml')}`,
    'brush goat',
    'bringtolife 2 2',
    'cursor 2 2',
  );
}

describe('the ground', () => {
  it('is painted under a creature, and toggled back to bare', async () => {
    const journey = await (await field()).run('step', 'brush grass', 'toggle');
    expect(cellOf(journey, 2, 2)).toMatchObject({
      name: 'goats',
      age: 1,
      energy: 7,
      under: 'grass',
    });
    expect(cellOf(await journey.run('toggle'), 2, 2)).toMatchObject({
      name: 'goats',
      under: 'dirt',
    });
  });

  it('stays, with its age, when the creature on it is killed', async () => {
    const journey = await (await field()).run('step 4', 'kill 2 2');
    expect(cellOf(journey, 2, 2)).toMatchObject({ name: 'empty', under: 'grass', groundAge: 1 });
  });

  it('leaves room for creatures that are scattered at random', async () => {
    const journey = await (await field()).run('step 3', 'random 5');
    expect(journey.controller.frame.counts).toEqual([6n, 0n, 25n]);
  });
});

describe('the words for a creature', () => {
  const explanationOf = (journey: Journey) => journey.controller.frame.explanation?.text;

  it('give its age and numbers, what the rules do next, and its turn', async () => {
    const journey = await (await field()).run('step').press('e').settle();
    expect(await journey.screen()).toContain('Goat, age 1');
    expect(explanationOf(journey)?.split('\n')).toEqual([
      'Goat, age 1, energy 7, on dirt of age 1.',
      'In its turn:',
      '1. It loses 2 energy.',
      '2. If its energy is under 0, it dies (hunger).',
      'The ground stays dirt for now; it becomes grass if its age is at least 3.',
    ]);
    expect(explanationOf(await journey.run('step'))).toContain('The ground becomes grass.');
  });

  it('describe its turn on the rules page', async () => {
    const screen = await (await field()).run('rules').screen();
    for (const text of [
      'The ground under it is dirt (d) or grass (g).',
      'A goat starts with energy 9.',
      'The turn of a goat:',
      '2. If its energy is under 0, it dies (hunger).',
    ])
      expect(screen).toContain(text);
  });
});
