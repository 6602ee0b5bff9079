import { writeFileSync } from 'node:fs';
import { readPattern } from '../../src/formats/read';
import { writeScene } from '../../src/formats/write';
import { parseRuleText } from '../../src/rules/registry';
import { sceneOf } from '../../src/rules/setup';
import { listCells } from '../support/fields';
import { Journey } from '../support/journey';

/** Each state's symbol is its first letter, in the same case. */
const modelOf = (...names: string[]) =>
  `name: Pond\nstates:\n${names.map((name) => `  - { name: ${name}, symbol: ${name[0]} }\n`).join('')}rules: []\n`;
const POND = parseRuleText(modelOf('water', 'flies', 'toads', 'herons'));

/** A fly, then two toads. */
function saved(format: 'rle' | 'mc' | 'cells') {
  const pattern = readPattern(Buffer.from('x = 3, y = 1\nA2B!'), { rule: POND });
  return Buffer.from([...writeScene(sceneOf(pattern), format)].join(''));
}

describe.each(['rle', 'mc', 'cells'] as const)('a world saved as %s', (format) => {
  const under = (names: string) =>
    readPattern(saved(format), { rule: parseRuleText(modelOf(...names.split(' '))) });

  test.each([
    ['reordered', 'water toads herons flies', 3, 1],
    ['added', 'water reeds flies toads herons', 2, 3],
    ['renamed', 'water tadpoles flies', 2, 1],
    ['dropped while it had no cells', 'water flies toads', 1, 2],
    ['all different', 'sand ants beetles', 1, 2],
  ])('keeps its species when states are %s', (_, names, fly, toad) => {
    const { cells, warnings } = under(names);
    expect(listCells(cells).join(' ')).toBe(`0,0,${fly} 1,0,${toad} 2,0,${toad}`);
    expect(warnings).toEqual([]);
  });

  test('is refused if cells would be lost', () => {
    expect(() => under('water flies herons reeds')).toThrow('has toads, which Pond lacks');
    expect(() => under('toads flies water')).toThrow('has toads, which Pond treats as empty');
  });
});

test('a pattern keeps its species when it is added to a world under the edited model', async () => {
  const journey = await Journey.empty();
  writeFileSync(journey.path('new.yaml'), modelOf('water', 'toads', 'flies'));
  writeFileSync(journey.path('old.rle'), saved('rle'));
  await journey.run(`rule ${journey.path('new.yaml')}`, 'killall');
  await journey.run(`loadpattern ${journey.path('old.rle')} 1 1`);
  expect(journey.controller.frame.counts).toEqual([2n, 1n]);
});
