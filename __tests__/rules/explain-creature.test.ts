import { explainCreature } from '../../src/rules/model/explain-creature';
import { readModel } from '../../src/rules/model/read';

test.each(['dirt = 8', 'north is dirt'])(
  'the ground beyond a dead edge is bare for "%s"',
  (condition) => {
    const model = readModel(`
name: Meadow
ground:
  - { name: dirt, symbol: ',' }
  - { name: grass, symbol: g }
states:
  - { name: empty, symbol: '.' }
  - { name: goats, symbol: G }
rules:
  - { from: dirt, to: grass, if: ${condition} }
`);
    const ground = model.states.findIndex(({ plural }) => plural === 'dirt');
    const dirt = { state: 0, ground, number: () => undefined };
    const atTopEdge = [null, null, null, ...Array(6).fill(dirt)];
    const inside = explainCreature(model, Array(9).fill(dirt));
    expect(inside).not.toContain('for now');
    expect(explainCreature(model, atTopEdge)).toBe(inside);
  },
);
