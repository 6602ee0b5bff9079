import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { refusal, workplace } from '../support/command-line';

const { lifeboard, json, read, write, folder } = workplace();

const WORLD = '--size 30x20 --seed 4';
const printed = (name: string) => lifeboard(`models ${name}`).stdout;

test('models lists the built-in ones', () => {
  const names = lifeboard('models').stdout.match(/^\w+/gm);
  expect(names?.join()).toBe(
    'Livestock,HungryLivestock,Pasture,Meadow,ForestFire,Epidemic,RockPaperScissors,' +
      'WolfSheep,WaTor,Schelling,Outbreak,Hunt,Wildfire',
  );
  expect(lifeboard('models Medow')).toEqual(refusal(/Meadow/));
});

test('a copy of a built-in model runs as it does, and is saved by name', () => {
  write('copy.yaml', printed('Pasture'));
  const saved = (rule: string) => lifeboard(`run --rule ${rule} ${WORLD} -n 20 --out -`).stdout;
  expect(saved('copy.yaml')).toBe(saved('Pasture'));
  expect(saved('Pasture')).not.toContain('Lifeboard-rule');
});

test.each(['rle', 'mc', 'cells'])(
  'a world saved as .%s carries on alike without its model file',
  (ending) => {
    write('mine.yaml', printed('Meadow').replace('0.25', '0.5'));
    const run = `run --rule mine.yaml --set hunt=0.4 ${WORLD}`;
    const { counts } = json(`${run} -n 30`);
    lifeboard(`${run} -n 10 --out half.${ending}`);
    rmSync(join(folder, 'mine.yaml'));
    expect(json(`run half.${ending} -n 20`)).toMatchObject({ generation: '30', counts });
  },
);

test('a changed Livestock is not taken for the built-in one once saved', () => {
  write('mine.yaml', printed('Livestock').replace('sheep > 3', 'sheep > 1'));
  lifeboard(`run --rule mine.yaml ${WORLD} -n 0 --out mine.rle`);
  const { counts } = json('run mine.rle -n 1');
  expect(counts).toEqual(json(`run --rule mine.yaml ${WORLD} -n 1`).counts);
  expect(counts).not.toEqual(json(`run --rule Livestock ${WORLD} -n 1`).counts);
});

test('a mistake names its file and line, and so does a warning', () => {
  write('bad.yaml', printed('Meadow').replace('to: grass', 'to: gras'));
  expect(lifeboard('run --rule bad.yaml -n 1')).toEqual(
    refusal(/bad.yaml: line 16: .*"gras".*grass/),
  );
  write('idle.yaml', `${printed('Meadow')}  - { from: sheep, to: empty, if: sheep > 8 }\n`);
  expect(lifeboard('run --rule idle.yaml -n 1 --seed 1')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/warning: idle.yaml: line 21: this rule can never fire/),
  });
});

test('a model inside a saved world is only data', () => {
  lifeboard(`run --rule Meadow ${WORLD} -n 0 --out plain.rle`);
  write('odd.rle', read('plain.rle').replace('hunt: 0.3', 'hunt: process.exit(7)'));
  expect(lifeboard('run odd.rle -n 1')).toEqual(refusal(/odd.rle.*not a number/));
});

test('a model in place of a pattern is pointed to --rule, which needs no .yaml', () => {
  write('own.yaml', printed('Meadow'));
  expect(lifeboard('run own.yaml -n 1')).toEqual(refusal(/is a model.*--rule/));
  // A built-in model's name opens as a world of its own.
  expect(json('run meadow --seed 1 -n 1')).toEqual({
    ...json('run --rule Meadow --seed 1 -n 1'),
    file: 'meadow',
  });
  expect(json(`run --rule own ${WORLD} -n 5`)).toEqual(json(`run --rule Meadow ${WORLD} -n 5`));
});

test.each([
  'run --rule safe.yaml -n 1 --out safe.yaml',
  'run --rule safe -n 1 --csv safe.yaml',
  'sweep --rule safe -n 1 --csv ./safe.yaml',
  'convert cells.txt safe.yaml --rule safe.yaml',
])('%s leaves the model as it is', (line) => {
  write('safe.yaml', printed('Meadow'));
  write('cells.txt', 'g.S\n.W.\n');
  expect(lifeboard(line)).toEqual(refusal(/a file of its own/));
  expect(read('safe.yaml')).toBe(printed('Meadow'));
});
