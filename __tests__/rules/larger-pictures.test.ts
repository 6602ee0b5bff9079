import { describeRule, parseRule } from '../../src/rules/registry';
import { Journey } from '../support/journey';

const examplesOf = (name: string) =>
  describeRule(parseRule(name)).flatMap(({ example }) => example ?? []);

test("Bosco's pictures have 34 live cells each, the middle one included", () => {
  const seen = examplesOf('R5,C0,M1,S34..58,B34..45,NM').map(({ before, after }) => [
    before.length,
    before.filter(Boolean).length,
    before[60],
    after,
  ]);
  expect(seen).toEqual([
    [121, 34, 0, 1],
    [121, 34, 1, 1],
  ]);
});

test('live cells are drawn only where they count', () => {
  const [birth] = examplesOf('R2,C0,S2,B8,N+');
  expect(birth.before.join('')).toBe(['00100', '00100', '11011', '00100', '00100'].join(''));
});

test('the rules page shows the pictures at 80 columns', async () => {
  const journey = await Journey.empty({ rule: 'R5,C0,M1,S34..58,B34..45,NM', screen: '80x24' });
  expect(await journey.run('rules').screen()).toMatch(/■\[·\]■.* → \[■\]/);
});
