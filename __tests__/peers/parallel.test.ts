// Shards under the real GNU parallel, in the way that docs/models.md and docs/search.md show.
import { PROGRAM, workplace } from '../support/command-line';

const { lifeboard, shell, read } = workplace();

test("a sweep's shards under GNU parallel make up the whole", () => {
  const sweep = 'sweep --rule Meadow --vary hunt=0.1:0.5:0.1 --runs 3 -n 100 --seed 1';
  const shard = `"${process.execPath}" "${PROGRAM}" ${sweep} --shard {}/4 --csv part-{}.csv`;
  const { status } = shell(`
    PARALLEL_HOME=$PWD parallel --workdir . --quote ${shard} ::: 1 2 3 4 &&
    awk 'NR == 1 || FNR > 1' part-?.csv > all.csv`);
  expect(status).toBe(0);
  expect(read('all.csv').split('\n')).toHaveLength(1 + 15 + 1);
  expect(read('all.csv')).toBe(lifeboard(sweep).stdout);
});

test("a search's shards under GNU parallel merge into the whole", () => {
  const search = 'search --root k_lifeboard --soups 1000';
  const shard = `"${process.execPath}" "${PROGRAM}" ${search} --shard {}/4 --out part-{}.json`;
  const { status } = shell(`
    PARALLEL_HOME=$PWD parallel --workdir . --quote ${shard} ::: 1 2 3 4 &&
    lifeboard merge part-?.json --out haul.json`);
  expect(status).toBe(0);
  expect(JSON.parse(read('haul.json')).soups).toBe(1000);
  expect(read('haul.json')).toBe(lifeboard(`${search} --json`).stdout);
});
