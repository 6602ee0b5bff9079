import { sameShape } from '../../src/core/cells/operations';
import { seededRandom } from '../../src/core/random';
import { NEVER } from '../../src/core/work';
import { PlaneUniverse } from '../../src/engines/plane/plane-universe';
import { createUniverse } from '../../src/engines/registry';
import { NAMED_RULES } from '../../src/rules/life-like/family';
import { parseRule } from '../../src/rules/registry';
import { splitSuffix } from '../../src/rules/suffix';
import { inTurn } from '../engines/engine-selectors';
import { cellsOf, randomField } from '../support/fields';
import { GENERATIONS_FAMILIES, lettersOf, TWO_STATE_FAMILIES } from '../support/random-rules';
import { algorithmFor, bgolly, cellsOfRle, fileOf } from './golly';

const FAMILIES = Object.entries({ ...TWO_STATE_FAMILIES, ...GENERATIONS_FAMILIES });

/** Runs a soup in bgolly, and in every engine of ours that can. */
function compare(text: string, seed: number, generations: number, density = 0.4): void {
  const { ruleText, board = null } = splitSuffix(text);
  const rule = parseRule(ruleText);
  const { width, height } = board ?? { width: 70, height: 45 };
  const field = randomField(width, height, rule.states.length, seed, density);
  const expected = cellsOfRle(bgolly(fileOf(field, text), algorithmFor(rule), generations));

  const scene = { world: { rule, board, seed }, generation: 0n, cells: cellsOf(field) };
  const universes = [createUniverse(scene)];
  if (universes[0] instanceof PlaneUniverse) {
    for (const name of ['hashlife', 'tiles'] as const)
      universes.push(new PlaneUniverse(universes[0].world, 2 ** 28, inTurn(name)));
  }
  for (const universe of universes) {
    universe.restore(scene);
    universe.advanceTo(BigInt(generations), NEVER);
    const isSame = sameShape(universe.snapshot().cells, expected);
    expect({ text, isSame }).toEqual({ text, isSame: true });
  }
}

test.each(FAMILIES)('random %s rules on the plane', (_, make) => {
  for (let seed = 1; seed <= 12; seed++) compare(make(seededRandom(seed)), seed, 17 + 5 * seed);
});

test.each([1, 2, 3, 4, 5, 6, 7])('each letter for %i neighbours', (count) => {
  for (const letter of lettersOf(count))
    compare(`B${count}${letter}/S${count}${letter}`, count, 1, count / 8);
});

test('the named rules', () => {
  for (const { notation } of NAMED_RULES)
    if (parseRule(notation).family === 'life-like') compare(notation, 1, 40);
});

test.each(
  ['T30,20', 'T65,3', 'T1,9', 'T8', 'P30,20', 'P2,129', 'S25', 'S2', 'C30,20', 'C7,9']
    .concat(['T30+5,20', 'T30-7,20', 'T30,20+3', 'T31,21-1', 'T9+20,8'])
    .concat(['K30*,20', 'K30,20*', 'K31*,21', 'K30,20'])
    .concat(['K30*+1,20', 'K30,20*+1', 'K30*+3,20', 'K30,20*-1', 'K31*+1,20']),
)('every family on :%s', (suffix) => {
  FAMILIES.forEach(([, make], seed) => {
    compare(`${make(seededRandom(seed + suffix.length))}:${suffix}`, seed, 3 + seed);
  });
});
