// Rule tables and trees against bgolly's RuleLoader.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sameShape } from '../../src/core/cells/operations';
import { seededRandom } from '../../src/core/random';
import type { Rule } from '../../src/core/rule';
import { NEVER } from '../../src/core/work';
import { createUniverse } from '../../src/engines/registry';
import { writeScene } from '../../src/formats/write';
import { loadPattern } from '../../src/platform/pattern-files';
import { fillsEmptySpace, outcomesOf, parseRule, parseRuleText } from '../../src/rules/registry';
import { sceneOf } from '../../src/rules/setup';
import { splitSuffix } from '../../src/rules/suffix';
import { definesRule } from '../../src/rules/table/read';
import { cellsOf, randomField } from '../support/fields';
import { randomTable, randomTree, SYMMETRIES } from '../support/random-tables';
import { bgolly, cellsOfRle, fileOf } from './golly';

const RULES = '/usr/share/golly/Rules';

/** Golly reads the rule from `folder`, or else from its text. */
function compare(rule: Rule, suffix: string, seed: number, generations: number, folder?: string) {
  const { board = null } = splitSuffix(rule.name + suffix);
  const { width, height } = board ?? { width: 41, height: 30 };
  const field = randomField(width, height, rule.states.length, seed, 0.6);
  const file = fileOf(field, rule.name + suffix);
  if (!folder) writeFileSync(join(dirname(file), `${rule.name}.rule`), rule.text!);
  const theirs = bgolly(file, 'RuleLoader', generations, 'rle', [
    '-s',
    `${folder ?? dirname(file)}/`,
  ]);

  const universe = createUniverse({
    world: { rule, board, seed },
    generation: 0n,
    cells: cellsOf(field),
  });
  universe.advanceTo(BigInt(generations), NEVER);
  const isSame = sameShape(universe.snapshot().cells, cellsOfRle(theirs));
  expect({ seed, suffix, isSame }).toEqual({ seed, suffix, isSame: true });
}

test.each(SYMMETRIES)('random %s tables with the symmetry %s', (shape, symmetry) => {
  [2, 3, 4, 7].forEach((states, seed) => {
    const rule = parseRuleText(randomTable(seededRandom(seed + 1), states, shape, symmetry));
    compare(rule, '', seed, 11);
    compare(rule, [':T31,20', ':P9,33', ':K20*,15', ':S17'][seed], seed, 6);
  });
});

test.each([2, 5, 30, 256])('random trees with %i states', (states) => {
  for (const neighbours of [4, 8] as const) {
    const rule = parseRuleText(randomTree(seededRandom(states), states, neighbours));
    for (const suffix of ['', ':T19,23']) compare(rule, suffix, states, 13);
  }
});

const TEXTS = readdirSync(RULES)
  .filter((file) => file.endsWith('.rule'))
  .map((file) => [file, readFileSync(join(RULES, file), 'utf8')])
  .filter(([, text]) => definesRule(text));

test.each(TEXTS)("a soup under Golly's %s", (file, text) => {
  const rule = { ...parseRuleText(text), name: file.replace('.rule', '') };
  expect(fillsEmptySpace(rule)).toBe(false);
  compare(rule, '', 1, 20, RULES);
});

test.each([
  ['WireWorld', [0, 1, 2, 3, 4, 5, 6, 7, 8]],
  ['Langtons-Ant', [1, 3, 4, 5, 7]],
])("the built-in %s is Golly's in every neighbourhood", (name, places) => {
  const [ours, theirs] = [
    parseRule(name),
    parseRuleText(readFileSync(join(RULES, `${name}.rule`), 'utf8')),
  ];
  const states = theirs.states.length;
  const cells = new Array(9).fill(0);
  let differences = 0;
  for (let number = 0; number < states ** places.length; number++) {
    places.forEach(
      (place, digit) => (cells[place] = Math.floor(number / states ** digit) % states),
    );
    differences += Number(outcomesOf(ours, cells)[0] !== outcomesOf(theirs, cells)[0]);
  }
  expect([ours.states.length, differences]).toEqual([states, 0]);
});

test.each([
  ['Loops/Langtons-Loops.rle', 'rle'],
  ['Loops/Langtons-Loops.rle', 'mc'],
  ['Self-Rep/Banks/Banks-I-demo.rle', 'rle'],
  ['Self-Rep/Banks/Banks-I-demo.rle', 'mc'],
] as const)("Golly passes over the rule's text in %s saved as .%s", (name, format) => {
  const original = join(RULES, '../Patterns', name);
  const copy = fileOf(randomField(1, 1, 2, 1), 'Life');
  writeFileSync(copy, [...writeScene(sceneOf(loadPattern(original)), format)].join(''));
  const [first, second] = [original, copy].map((file) =>
    cellsOfRle(bgolly(file, 'RuleLoader', 200, 'rle', ['-s', `${RULES}/`])),
  );
  expect(readFileSync(copy, 'utf8')).toContain('@TABLE');
  expect(sameShape(first, second)).toBe(true);
});
