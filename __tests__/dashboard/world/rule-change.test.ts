// Each engine keeps cells in a layout of its own, and a change of rule hands them to another engine.
import { parseEdges, WRAP } from '../../../src/core/board';
import { withoutMarks } from '../../../src/core/cells/marks';
import { NO_NOTES } from '../../../src/core/pattern';
import { liveRule } from '../../../src/core/rule';
import { NEVER } from '../../../src/core/work';
import { keepsCells, withRule } from '../../../src/dashboard/world/scenes';
import { createUniverse } from '../../../src/engines/registry';
import { parseRule, parseRuleText } from '../../../src/rules/registry';
import { cellsOf, listCells, listField, randomField } from '../../support/fields';

const tableOf = (states: number) =>
  parseRuleText(
    `@RULE Nudge${states}\n@TABLE\nn_states:${states}\nneighborhood:vonNeumann\nsymmetries:none\n` +
      '0,1,0,0,0,1\n1,0,0,0,0,0\n',
  );

const RULES = [
  ...[
    'B3/S23',
    'B2-a/S12',
    'B2/S34H',
    'B03/S23',
    'MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA',
    'W110',
    'R2,C2,S6-9,B7-8',
    'LifeHistory',
    'LifeSuper',
    '/2/3',
    'R2,C3,S6-9,B7-8',
    '345/2/4',
    'R2,C4,S6-9,B7-8',
    'WireWorld',
    'Livestock',
    'Pasture',
  ].map((text) => parseRule(text)),
  ...[2, 3, 4].map(tableOf),
];

const PAIRS = RULES.flatMap((from) =>
  RULES.filter((to) => to !== from && keepsCells(to, from)).map((to) => ({ from, to })),
);

function stepped(scene) {
  const universe = createUniverse(scene);
  universe.advanceTo(2n, NEVER);
  return listCells(universe.snapshot().cells);
}

test('the pairs include the change from Larger than Life to Generations', () => {
  const names = PAIRS.map(({ from, to }) => `${from.name} to ${to.name}`);
  expect(names).toContain(`R2,C3,S6-9,B7-8 to ${parseRule('/2/3').name}`);
});

test.each([
  ['wrap', 20, 9],
  ['dead', 32, 8],
  ['infinite', 20, 9],
])('a change of rule keeps every cell in place: %s, %ix%i', (edgesName, width, height) => {
  const edges = parseEdges(edgesName);
  const board = edges && { width, height, edges };
  for (const { from, to } of PAIRS) {
    const field = randomField(width, height, liveRule(from).states.length, 1);
    // With both corners alive, the cells' bounding box is the whole board.
    field.rows[0][0] = field.rows[height - 1][width - 1] = 1;
    const world = { rule: from, board, seed: 1 };
    const start = { world, generation: 0n, cells: cellsOf(field), notes: NO_NOTES };

    const changed = withRule({ ...start, ...createUniverse(start).snapshot() }, to, {
      width,
      height,
    });
    const { cells } = withoutMarks({ ...changed, ...createUniverse(changed).snapshot() });

    const pair = `${from.name} to ${to.name}`;
    expect([pair, listCells(cells)]).toEqual([pair, listField(field)]);
    expect([pair, stepped(changed)]).toEqual([
      pair,
      stepped({ ...changed, cells: cellsOf(field) }),
    ]);
  }
});

test('cells pass from any engine to any other, also where the rules have different states', () => {
  const board = { width: 20, height: 9, edges: WRAP };
  const field = randomField(board.width, board.height, 2, 1);
  field.rows[0][0] = field.rows[board.height - 1][board.width - 1] = 1;
  const heldUnder = (rule, cells) =>
    createUniverse({ world: { rule, board, seed: 1 }, generation: 0n, cells }).snapshot().cells;
  for (const from of RULES) {
    const cells = heldUnder(from, cellsOf(field));
    for (const to of RULES) {
      const pair = `${from.name} to ${to.name}`;
      expect([pair, listCells(heldUnder(to, cells))]).toEqual([pair, listField(field)]);
    }
  }
});
