import { point, rectAt } from '../../src/core/geometry';
import { SQUARES } from '../../src/render/text/zoom';
import { FARM_PROGRAMS, farm, LIFE_PROGRAMS } from '../grading/faulty-programs';
import { beginnersStep, type Rows } from '../grading/programs';
import { CHARACTER, ImageJourney } from '../support/image-terminal';
import { Journey, KEY, type Start } from '../support/journey';

const soup = (start: Start = {}) =>
  Journey.start({ size: '10x10', seed: 5, ...start }).run('soup 40%');

function gridOf(journey: Journey): Rows {
  const { width, height } = journey.simulation.world.board!;
  const grid = Array.from({ length: height }, () => new Array(width).fill(0));
  for (const cell of journey.cells) {
    const [x, y, state = 1] = cell.split(/[,=]/).map(Number);
    grid[y][x] = state;
  }
  return grid;
}

/** Where a cell's label starts on the screen, and how long it is. */
function labelPlace({ controller: { viewport } }: Journey, x: number, y: number) {
  const rows = Math.round(2 ** -viewport.zoom);
  const { area, margin } = viewport;
  return {
    column: 1 + margin.left + (x - Number(area.x)) * 2 * rows + Math.max(0, rows - 2),
    row: 1 + margin.top + (y - Number(area.y)) * rows + (rows >> 1),
    length: rows === 1 ? 2 : 3,
  };
}

/** The text that the screen shows in each cell of a board that is wholly in view. */
async function labelsOn(journey: Journey) {
  const screen = await journey.rows();
  return gridOf(journey).map((cells, y) =>
    cells.map((_, x) => {
      const { column, row, length } = labelPlace(journey, x, y);
      return screen[row].slice(column, column + length).replace(/[ ◂]/g, '');
    }),
  );
}

function countAround(grid: Rows, x: number, y: number, kind: number, wraps: boolean) {
  const [width, height] = [grid[0].length, grid.length];
  let count = grid[y][x] === kind ? -1 : 0;
  for (let j = y - 1; j <= y + 1; j++)
    for (let i = x - 1; i <= x + 1; i++)
      if ((wraps ? grid[(j + height) % height][(i + width) % width] : grid[j]?.[i]) === kind)
        count++;
  return count;
}

function lifeLabels(grid: Rows, wraps = true, birth = [3]) {
  const next = beginnersStep(grid, { wrapsX: wraps, wrapsY: wraps, birth });
  return grid.map((row, y) =>
    row.map((was, x) => countAround(grid, x, y, 1, wraps) + ['-', '', '+'][1 + next[y][x] - was]),
  );
}

const placesWhere = <T>(rows: T[][], test: (value: T, x: number, y: number) => boolean) =>
  rows.flatMap((row, y) => row.flatMap((value, x) => (test(value, x, y) ? `${x},${y}` : [])));
const marked = async (journey: Journey) =>
  placesWhere(await labelsOn(journey), (label) => label.includes('×'));
/** The panel's text, with its lines joined again. */
const panelText = async (journey: Journey) =>
  (await journey.rows()).map((row) => row.slice(60, 79).trim()).join(' ');

describe(':counts', () => {
  it.each([
    [{}, true, [3]],
    [{ edges: 'dead', theme: 'mono' }, false, [3]],
    [{ rule: 'B36/S23', screen: '160x48' }, true, [3, 6]],
    [{ rule: 'LifeHistory' }, true, [3]],
  ])('follows every edit and step, with %j', async (start, wraps, birth) => {
    const journey = await (await soup(start)).run('counts');
    for (const keys of [[], [' '], ['s'], ['u']]) {
      await journey.press(...keys).settle();
      const alive = gridOf(journey).map((row) => row.map((state) => state % 2));
      expect(await labelsOn(journey)).toEqual(lifeLabels(alive, wraps, birth));
    }
  });

  it("counts the brush's species under a model, and names who is born", async () => {
    const journey = await Journey.start({
      rule: 'Livestock',
      size: '12x6',
      edges: 'dead',
      seed: 3,
    });
    const grid = gridOf(journey);
    const [, next] = farm({ moves: 'never' })(grid, 1, Math.random);
    await journey.run('counts on');
    for (const [brush, kind] of Object.entries({ sheep: 1, wolf: 2, farmer: 3 })) {
      const expected = grid.map((row, y) =>
        row.map((was, x) => {
          const letter = was ? ' SWF'[was] : ' swf'[next[y][x]].trim();
          const sign = next[y][x] === was ? '' : was ? '-' : '+';
          return letter + countAround(grid, x, y, kind, false) + sign;
        }),
      );
      expect(await labelsOn(await journey.run(`brush ${brush}`))).toEqual(expected);
    }
  });

  it('marks what chance decides as uncertain', async () => {
    const journey = await Journey.empty({ rule: 'Epidemic', size: '5x5' });
    await journey.run('brush susceptible', 'cursor 1 2').press(' ').run('cursor 4 2').press(' ');
    await journey.run('brush infected', 'cursor 2 2').press(' ', '8');
    // The neighbour of the ill cell may catch it, and the ill cell may recover.
    expect((await labelsOn(journey))[2]).toEqual(['0', 's1?', 'I0?', '1', 's0']);
  });

  it.each([
    ['wrap', ['0,0', '1,0', '9,0', '0,1', '1,1', '9,1', '0,9', '1,9', '9,9']],
    ['dead', ['0,0', '1,0', '0,1', '1,1']],
  ])("lights a corner's neighbours where edges are %s", async (edges, [, ...neighbours]) => {
    const journey = await Journey.empty({ size: '10x10', edges }).run('counts', 'cursor 0 0');
    const lit = [];
    for (let y = 0; y < 10; y++)
      for (let x = 0; x < 10; x++) {
        const { column, row } = labelPlace(journey, x, y);
        if ((await journey.character(column, row)).behind !== -1) lit.push(`${x},${y}`);
      }
    expect(lit).toEqual(neighbours);
  });

  it('zooms in as far as it must, stays there, and zooms back out', async () => {
    const journey = await soup({ size: '200x100' });
    const { viewport, cursor } = journey.controller;
    const before = viewport.zoom;
    await journey.run('counts');
    expect(await journey.press('[').screen()).toContain('farthest zoom with labels');
    expect(await journey.press('f').screen()).toContain('does not all fit');
    expect([viewport.zoom, viewport.shows(cursor.at)]).toEqual([SQUARES, true]);
    await journey.press(KEY.escape);
    expect([viewport.zoom, journey.controller.frame.labels]).toEqual([before, null]);
  });

  it('counts neighbours that are out of view, and on the plane', async () => {
    const large = await (await soup({ size: '60x40' })).run('counts', 'cursor 0 0');
    const { column, row } = labelPlace(large, 0, 3);
    const expected = lifeLabels(gridOf(large))[3].slice(0, 20);
    expect((await large.rows())[row].slice(column, column + 40)).toBe(
      expected.map((label) => label.padEnd(2)).join(''),
    );
    const plane = await Journey.empty({ size: undefined, edges: 'infinite' });
    await plane.press(' ', 'l', ' ', 'l', ' ', 'j', 'j', '8');
    expect(await plane.screen()).toMatch(/1 2 3\+2 1 .*\n.*1 1-2 1-1 /);
  });

  it('says why it cannot count under a rule with a larger range', async () => {
    const journey = await soup({ rule: 'R2,C0,M1,S4..6,B4..5,NM' });
    expect(await journey.run('counts').screen()).toContain('looks beyond the 8 cells');
  });
});

describe('in pixels', () => {
  /** Each cell's shape: which pixels inside its outline differ from the one in its corner. */
  async function shapesOn(journey: ImageJourney) {
    const window = await journey.window();
    return gridOf(journey).flatMap((row, y) =>
      row.map((_, x) => {
        const cell = journey.controller.viewport.pixels!.boxOf(rectAt(point(x, y), 1, 1));
        const at = (dx: number, dy: number) =>
          window.at(CHARACTER.width + cell.left + dx, CHARACTER.height + cell.top + dy);
        const inside = Array.from({ length: cell.width - 4 }, (_, n) => n + 2);
        return inside.flatMap((dy) => inside.map((dx) => +(at(dx, dy) !== at(2, 2)))).join('');
      }),
    );
  }

  it.each(['kitty', 'sixel'] as const)('%s gives each label its own shape', async (protocol) => {
    const start = { size: '10x10', seed: 5 };
    const journey = await ImageJourney.startWith(protocol, start).run('soup 40%', 'counts');
    const grid = gridOf(journey);
    const [right, found] = [{}, { inPlace: true }].map((one) => beginnersStep(grid, one).flat());
    const counts = lifeLabels(grid).flat();
    const withMistake = counts.map((label, n) => (right[n] === found[n] ? label : `${label[0]}×`));
    const grouping = (values: string[]) => values.map((value) => values.indexOf(value));
    expect(grouping(await shapesOn(journey))).toEqual(grouping(counts));
    await journey.run('mistake in-place');
    expect(grouping(await shapesOn(journey))).toEqual(grouping(withMistake));
  });
});

describe(':mistake', () => {
  const lastRowEverywhere = (grid: Rows) => grid.map(() => beginnersStep(grid, {}).at(-1)!);
  const written = (name: string) => (grid: Rows) => LIFE_PROGRAMS[name](grid, 1, Math.random)[1];
  it.each([
    ...['in-place', 'no-wrap', 'counts-self', 'skips-border', 'never-updates'].map(
      (id) => [id, written(id)] as const,
    ),
    ['skips-steps', written('skips-steps')],
    ['transposed', written('transposed')],
    ['wrong-neighbours', written('wrong-neighbours, and for or')],
    ['wrong-rule', (grid: Rows) => beginnersStep(grid, { birth: [] })],
    ['shared-rows', lastRowEverywhere],
    [
      'stale-temporary',
      (grid: Rows) => beginnersStep(grid, {}).map((row, y) => row.map((is, x) => is || grid[y][x])),
    ],
  ])('%s marks the cells that such a program gets wrong', async (id, program) => {
    const journey = await (await soup()).run(`mistake ${id}`);
    for (const keys of [[], ['s'], [' ']]) {
      const grid = gridOf(await journey.press(...keys).settle());
      const [right, found] = [beginnersStep(grid, {}), program(grid)];
      const wrong = placesWhere(found, (state, x, y) => state !== right[y][x]);
      expect(wrong.length).toBeGreaterThan(0);
      expect(await marked(journey)).toEqual(wrong);
      expect(await panelText(journey)).toMatch(
        new RegExp(`× ${wrong.length} cells? go.*, so .*\\.`),
      );
    }
  });

  it.each(['birth-order', 'counts-self'])('%s works under Livestock', async (id) => {
    const start = { rule: 'Livestock', size: '24x14', edges: 'dead', seed: 3, screen: '160x48' };
    const journey = await Journey.start(start).run(`mistake ${id}`);
    const flaws = id === 'birth-order' ? { births: [1, 3, 2] } : { countsSelf: true };
    const [right, found] = [{}, flaws].map(
      (one) => farm({ ...one, moves: 'never' })(gridOf(journey), 1, Math.random)[1],
    );
    const wrong = placesWhere(found, (state, x, y) => state !== right[y][x]);
    expect(wrong.length).toBeGreaterThan(0);
    expect(await marked(journey)).toEqual(wrong);
  });

  it.each(['farmer-still', 'farmer-copied'])('%s marks the cell that one leaves', async (id) => {
    const journey = await Journey.empty({ rule: 'Livestock', size: '6x6', edges: 'dead' });
    await journey.run('brush farmer', 'cursor 2 3').press(' ').run(`mistake ${id}`);
    const grid = gridOf(journey);
    const [, found] = FARM_PROGRAMS[id](grid, 1, () => 0);
    expect(await marked(journey)).toEqual(
      placesWhere(found, (is, x, y) => is > 0 && grid[y][x] > 0),
    );
  });

  it.each([
    ['stale-border', {}, 'one step cannot show stale-border'],
    ['stops-early', {}, 'the steps are right, but too few'],
    ['no-wrap', { edges: 'dead' }, 'needs edges that are joined, and these are dead'],
    ['skips-border', { edges: 'infinite', size: undefined }, 'needs a bounded board'],
    ['transposed', { size: '10x8' }, 'needs a square board'],
    ['farmer-still', {}, 'needs a rule in which cells move'],
    ['skips-steps', { rule: 'Livestock' }, 'chance decides the step between'],
    ['in-place', { size: '1000x1000' }, 'at most 250,000 cells'],
    ['sloppy', {}, '"sloppy" is not a mistake\'s id'],
  ])('%s with %j says why it is not shown', async (id, start, reason) => {
    const journey = await Journey.start({ size: '10x10', seed: 1, ...start }).run(`mistake ${id}`);
    expect(await journey.screen()).toContain(reason);
    expect(journey.controller.frame.labels).toBeNull();
  });

  it('offers the list, says when the edges no longer suit, and turns off', async () => {
    const journey = await soup();
    expect(await journey.run('mistake').screen()).toMatch(/in-place[^]*Cannot be shown here/);
    await journey.press('no-wrap', '\r').settle();
    expect(await panelText(journey)).toContain('miss their neighbours on the far side');
    expect(await panelText(await journey.run('edges dead'))).toContain('needs edges that are');
    expect(await marked(journey)).toEqual([]);
    expect(await journey.run('mistake off').screen()).not.toContain('no-wrap');
  });

  it('goes to the nearest wrong cell if it is out of view', async () => {
    const journey = await Journey.empty({ size: '100x100' });
    for (const x of [10, 11, 12]) await journey.run(`cursor ${x} 0`).press(' ');
    await journey.run('cursor 50 50', 'mistake no-wrap');
    expect(await journey.screen()).toContain('cursor 11,99');
    expect(await panelText(journey)).toContain('× 1 cell goes wrong next');
  });
});
