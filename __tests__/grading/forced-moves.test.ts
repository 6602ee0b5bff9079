import { cellAt } from '../../src/analysis/objects/cell-list';
import { step } from '../../src/analysis/objects/step';
import { DEAD } from '../../src/core/board';
import { readModel } from '../../src/rules/model/read';
import { drawn, listField } from '../support/fields';

const walk = (neighbours: string) =>
  readModel(`name: Walk
neighbours: ${neighbours}
states:
  - { name: empty, symbol: '.' }
  - { name: people, symbol: O, wanders: true }
  - { name: walls, symbol: W }
rules:
  - { from: people, to: empty, chance: 0 }
`);

const figureOf = (picture: string) => listField(drawn(picture)).map((cell) => cellAt(...cell));

test.each([
  ['one wanderer with one free cell moves', 'moore', 'O.', '.O'],
  ['a choice of cells is left to chance', 'moore', '.O.', null],
  ['so is a cell that two want', 'moore', 'O.O', null],
  ['a corner is within a Moore neighbourhood', 'moore', 'OW/W.', '.W/WO'],
  ['but not within a von Neumann one', 'von-neumann', 'OW/W.', 'OW/W.'],
])('%s', (_, neighbours, before, after) => {
  const { rows } = drawn(before);
  const board = { width: rows[0].length, height: rows.length, edges: DEAD };
  const next = step(figureOf(before), { rule: walk(neighbours), board });
  expect(next).toEqual(after && figureOf(after));
});
