import { COMMANDS } from '../../../src/dashboard/commands/table';

it('gives no name or key to two commands', () => {
  const names = COMMANDS.map(({ name }) => name.toLowerCase());
  const keys = COMMANDS.flatMap(({ keys, keysWithArgument = {} }) => [
    ...keys,
    ...Object.keys(keysWithArgument),
  ]);
  for (const list of [names, keys]) expect([...new Set(list)]).toEqual(list);
});

it('keeps each help line short enough for an 80-column screen', () => {
  expect(COMMANDS.filter(({ help }) => help.length > 39).map(({ name }) => name)).toEqual([]);
});
