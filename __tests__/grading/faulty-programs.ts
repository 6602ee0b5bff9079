// Programs with one mistake each, written as a beginner would write them.
import type { Random } from '../../src/core/random';
import { beginnersRun, beginnersStep, type Flaws, type Rows } from './programs';

export type Program = (start: Rows, steps: number, random: Random) => Rows[];
type Look = (grid: Rows, y: number, x: number) => number;

const OFFSETS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dy, dx]));
const EIGHT = OFFSETS.filter(([dy, dx]) => dy || dx);
const at = (index: number, length: number) => (index + length) % length;
const wrapped: Look = (grid, y, x) => grid[at(y, grid.length)][at(x, grid[0].length)];
const bounded: Look = (grid, y, x) => grid[y]?.[x] ?? 0;
const copy = (grid: Rows) => grid.map((row) => [...row]);

const stepping =
  (step: (grid: Rows, grids: Rows[], random: Random) => Rows): Program =>
  (start, steps, random) => {
    const grids = [start];
    while (grids.length <= steps) grids.push(step(grids[grids.length - 1], grids, random));
    return grids;
  };

const isInside = (grid: Rows, y: number, x: number) => grid[y]?.[x] !== undefined;

/** Programs for a task. The key is the mistake, and then what tells it from others of its kind. */
export function lifePrograms(task: Flaws): Record<string, Program> {
  const { birth = [3], survival = [2, 3], wrapsX = true } = task;
  const right = wrapsX ? wrapped : bounded;
  const life = (grid: Rows) => beginnersStep(grid, task);
  const run =
    (flaws: Flaws): Program =>
    (start, steps) =>
      beginnersRun(start, steps, { ...task, ...flaws });
  const looking = (grid: Rows, look: Look, offsets = EIGHT) =>
    grid.map((row, y) =>
      row.map((was, x) => {
        const count = offsets.reduce((sum, [dy, dx]) => sum + look(grid, y + dy, x + dx), 0);
        return Number((was ? survival : birth).includes(count));
      }),
    );
  return {
    'in-place': run({ inPlace: true }),
    'in-place, once the arrays are one': stepping((grid, grids) =>
      beginnersStep(grid, { ...task, inPlace: grids.length > 1 }),
    ),
    'no-wrap': run({ wrapsX: false, wrapsY: false }),
    'no-wrap, but for negative indices': stepping((grid) =>
      looking(grid, (g, y, x) => g.at(y)?.at(x) ?? 0),
    ),
    'no-wrap, at the corners': stepping((grid) =>
      looking(grid, (g, y, x) => (isInside(g, y, 0) || isInside(g, 0, x) ? wrapped(g, y, x) : 0)),
    ),
    'counts-self': run({ countsSelf: true }),
    'wrong-rule, birth on 3 or more': run({ birth: [...birth, 4, 5, 6, 7, 8] }),
    'wrong-rule, a lone cell survives': run({ survival: [0, ...survival] }),
    'skips-border': stepping((grid) =>
      life(grid).map((row, y) =>
        row.map((state, x) =>
          isInside(grid, y - 1, x - 1) && isInside(grid, y + 1, x + 1) ? state : 0,
        ),
      ),
    ),
    'skips-border, the last row': stepping((grid) => life(grid).with(-1, grid[grid.length - 1])),
    'edge-index, > for >=': stepping((grid) =>
      looking(grid, (g, y, x) => (y > 0 && x > 0 ? (g[y]?.[x] ?? 0) : 0)),
    ),
    'edge-index, the other modulus': stepping((grid) =>
      looking(grid, (g, y, x) => g[at(y, g.length)][at(x, g.length)] ?? 0),
    ),
    'edge-index, one long array': stepping((grid) =>
      looking(
        grid,
        (g, y, x) => g.flat()[(y * g[0].length + x + 2 * g.flat().length) % g.flat().length],
      ),
    ),
    'stale-border': stepping((grid, [first]) =>
      looking(grid, (g, y, x) => right(isInside(g, y, x) ? g : first, y, x)),
    ),
    'wrong-neighbours, one left out': stepping((grid) => looking(grid, right, EIGHT.slice(0, 7))),
    'wrong-neighbours, a sign mistyped': stepping((grid) =>
      looking(grid, right, EIGHT.with(2, [1, 1])),
    ),
    'wrong-neighbours, and for or': stepping((grid) =>
      looking(
        grid,
        right,
        OFFSETS.filter(([dy, dx]) => dy && dx),
      ),
    ),
    'shared-rows': stepping((grid) => {
      const next: Rows = new Array(grid.length).fill(new Array(grid[0].length).fill(0));
      life(grid).forEach((row, y) => row.forEach((state, x) => state && (next[y][x] = 1)));
      return next;
    }),
    'stale-temporary': stepping((grid, grids) =>
      life(grid).map((row, y) => row.map((state, x) => state || (grids.at(-2)?.[y][x] ?? 0))),
    ),
    'never-updates': stepping(copy),
    'never-updates, but prints the temporary': stepping((_, [first]) => life(first)),
    'skips-steps': stepping((grid) => life(life(grid))),
    'stops-early': (start, steps) => beginnersRun(start, steps - 1, task),
    transposed: stepping((grid) =>
      life(grid).map((row, y, next) => row.map((state, x) => next[x]?.[y] ?? state)),
    ),
  };
}

/** For Life with wrapping edges. */
export const LIFE_PROGRAMS = lifePrograms({});

const [EMPTY, SHEEP, WOLF, FARMER] = [0, 1, 2, 3];

interface FarmFlaws {
  births?: number[];
  crowd?: number;
  countsSelf?: boolean;
  moves?: 'copy' | 'collide' | 'never';
}

/** Livestock within dead edges. */
export const farm = ({ births = [SHEEP, WOLF, FARMER], crowd = 3, countsSelf, moves }: FarmFlaws) =>
  stepping((grid, _, random) => {
    const next = grid.map((row, y) =>
      row.map((was, x) => {
        const count = (kind: number) =>
          (countsSelf ? OFFSETS : EIGHT).filter(([dy, dx]) => grid[y + dy]?.[x + dx] === kind)
            .length;
        if (was === EMPTY) return births.find((kind) => count(kind) === 2) ?? EMPTY;
        const dies =
          was === SHEEP
            ? count(WOLF) > 0 || count(SHEEP) > crowd
            : was === WOLF && count(FARMER) > 0;
        return dies ? EMPTY : was;
      }),
    );
    const taken = moves === 'collide' ? copy(next) : next;
    grid.forEach((row, y) =>
      row.forEach((was, x) => {
        const free = EIGHT.filter(
          ([dy, dx]) => grid[y + dy]?.[x + dx] === EMPTY && !taken[y + dy][x + dx],
        );
        if (was !== FARMER || moves === 'never' || free.length === 0) return;
        const [dy, dx] = free[Math.floor(random() * free.length)];
        next[y + dy][x + dx] = FARMER;
        if (moves !== 'copy') next[y][x] = EMPTY;
      }),
    );
    return next;
  });

export const FARM_PROGRAMS: Record<string, Program> = {
  'birth-order': farm({ births: [WOLF, SHEEP, FARMER] }),
  'birth-order, farmers before wolves': farm({ births: [SHEEP, FARMER, WOLF] }),
  'wrong-rule': farm({ crowd: 4 }),
  'counts-self': farm({ countsSelf: true }),
  'farmer-copied': farm({ moves: 'copy' }),
  'farmer-lost': farm({ moves: 'collide' }),
  'farmer-still': farm({ moves: 'never' }),
};
