import fc from 'fast-check';
import { cellOnBoard, DEAD } from '../../src/core/board';
import type { World } from '../../src/core/universe';
import { checkTranscript } from '../../src/grading/check';
import { nearestOutcome, correctProgram } from '../../src/grading/mistakes/program';
import { stepOf } from '../../src/grading/mistakes/steps';
import { MOVE_ORDERS, type MoveOrder } from '../../src/grading/mistakes/wanderers';
import { describeVerdict } from '../../src/grading/reports/report';
import { parseRule } from '../../src/rules/registry';
import { scene } from '../analysis/scenes';
import { randomField } from '../support/fields';
import { referenceStep } from '../support/reference';
import { printed } from './programs';

const [EMPTY, FARMER] = [0, 3];
const [LIVESTOCK, PASTURE] = ['Livestock', 'Pasture'].map((name) => parseRule(name));

function verdict(pictures: string[], rule = LIVESTOCK) {
  const text = pictures.map((picture) => picture.replaceAll('/', '\n')).join('\n\n');
  return checkTranscript(Buffer.from(text), { rule, edges: DEAD, reading: 'standard' });
}

test.each([
  ['F..', '.F.', null],
  ['F..', 'F..', /had to move/],
  ['F..', '..F', /had to move|No farmer|stays empty/],
  ['F..', '...', /had to move/],
  ['F..', 'FF.', /had to move/],
  // The first farmer's cell was not empty at the start, so the second cannot follow.
  ['.FF', 'F.F', null],
  ['.FF', 'FF.', /had to move/],
  // Three farmers, so no birth: the one free cell goes to any one of them.
  ['FF/F.', '.F/FF', null],
  ['FF/F.', 'F./FF', null],
  ['FF/F.', 'FF/.F', null],
  ['FF/F.', 'FF/F.', /had to move/],
  ['F.F', 'FFF', null],
  ['F.F', '.FF', /had to stay/],
])('%s to %s', (before, after, reason) => {
  const result = verdict([before, after]);
  if (reason) expect(describeVerdict(result, 80).join('\n')).toMatch(reason);
  else expect(result.fault).toBeNull();
});

test('in Pasture a wolf may or may not take its prey’s cell', () => {
  expect(verdict(['SW', 'WW'], PASTURE).fault).toBeNull();
  expect(verdict(['SW', '.W'], PASTURE).fault).toBeNull();
  expect(verdict(['SW', 'SW'], PASTURE).fault).not.toBeNull();
  expect(verdict(['SW', 'WW']).fault?.mistakes[0].kind).toBe('wrong-rule');
});

/** The cells around each cell, and the grid after the births and deaths but before the moves. */
function beginStep({ board }: World, before: number[]) {
  const { width } = board!;
  const around = (cell: number) =>
    [0, 1, 2, 3, 5, 6, 7, 8]
      .map((n) =>
        cellOnBoard(
          board!,
          (cell % width) + (n % 3) - 1,
          Math.floor(cell / width) + Math.floor(n / 3) - 1,
        ),
      )
      .flatMap((place) => (place ? [place[1] * width + place[0]] : []));
  const afterBirths = before.map((state, cell) => {
    const count = (kind: number) => around(cell).filter((near) => before[near] === kind).length;
    if (state === EMPTY) return [1, 2, 3].find((kind) => count(kind) === 2) ?? EMPTY;
    const dies = state === 1 ? count(1) > 3 || count(2) > 0 : state === 2 && count(3) > 0;
    return dies ? EMPTY : state;
  });
  return { around, afterBirths };
}

/** In reading order, each farmer takes the first cell next to it that is empty by then. */
function firstIntoEmptied(world: World, before: number[]): number[] {
  const { around, afterBirths: grid } = beginStep(world, before);
  before.forEach((state, farmer) => {
    const target = around(farmer).find((cell) => grid[cell] === EMPTY);
    if (state === FARMER && target !== undefined) [grid[target], grid[farmer]] = [FARMER, EMPTY];
  });
  return grid;
}

/** Every legal next grid, found by trying each move of each farmer. */
function everyOutcome(world: World, before: number[], reading: MoveOrder): Set<string> {
  const { around, afterBirths } = beginStep(world, before);
  // A farmer that has moved is an M, to tell it from one that is only about to be born.
  const farmers = [...before.keys()].filter((cell) => before[cell] === FARMER);
  if (reading === 'reverse-order') farmers.reverse();
  const turnsOf = (farmer: number, grid: string) => {
    const free = around(farmer).filter((cell) => {
      if (reading === 'into-emptied') return grid[cell] === '0';
      const isFirst = reading === 'farmers-first' || (reading === 'one-pass' && cell > farmer);
      return before[cell] === EMPTY && (isFirst ? grid[cell] !== 'M' : grid[cell] === '0');
    });
    // One that has had its turn and stayed is an S.
    return free.length
      ? free.map((cell) => [...grid].with(farmer, '0').with(cell, 'M').join(''))
      : [[...grid].with(farmer, 'S').join('')];
  };
  let grids = new Set([afterBirths.join('')]);
  for (const inOrder of farmers) {
    const moves = [...grids].flatMap((grid) => {
      const waiting = farmers.filter((farmer) => grid[farmer] === '3');
      return (reading === 'standard' ? waiting : [inOrder]).flatMap((one) => turnsOf(one, grid));
    });
    grids = new Set(moves);
  }
  return new Set([...grids].map((grid) => grid.replace(/[MS]/g, '3')));
}

test.each(MOVE_ORDERS)('%s accepts every legal outcome, and no other placing', (reading) => {
  const boards = fc.array(fc.constantFrom(0, 0, 0, 3, 3, 3, 3, 1, 2), {
    minLength: 9,
    maxLength: 9,
  });
  fc.assert(
    fc.property(
      boards,
      fc.constantFrom('dead', 'dead', 'wrap', 'klein', 'sphere'),
      (before, edges) => {
        const { world } = scene('', { rule: 'Livestock', edges, width: 3 });
        const legal = everyOutcome(world, before, reading);
        const program = correctProgram(LIVESTOCK, world.board!.edges, reading);
        const grid = (states: number[]) => ({
          width: 3,
          height: 3,
          states: Uint8Array.from(states),
        });
        const herds = before.map((_, cell) =>
          Math.max(...[...legal].map((outcome) => Number(outcome[cell]) % FARMER)),
        );
        const accepted = new Set<string>();
        for (let farmers = 0; farmers < 512; farmers++) {
          const found = herds.map((state, cell) =>
            (farmers >> cell) & 1 ? FARMER : state % FARMER,
          );
          const right = nearestOutcome(program, stepOf([grid(before), grid(found)], 1)).states.join(
            '',
          );
          if (!legal.has(right)) throw new Error(`${right} is shown as right, but is not legal`);
          if (right === found.join('')) accepted.add(right);
        }
        expect(accepted).toEqual(legal);
      },
    ),
    { seed: 7, numRuns: 40 },
  );
});

test('a step that the search leaves undecided gets no verdict', () => {
  const [before, after] = ['......FFF.FFFFF......', '...FFFF.FFF.FF.FFF...'];
  const states = [...before].map((symbol) => '.SWF'.indexOf(symbol));
  const { world } = scene('', { rule: 'Livestock', edges: 'dead', width: 3, height: 7 });
  const digits = after.replaceAll('.', '0').replaceAll('F', '3');
  expect(everyOutcome(world, states, 'into-emptied')).toContain(digits);

  const check = (copies: number) => {
    const text = [before, after]
      .map((one) => one.repeat(copies).replace(/.../g, '$&\n'))
      .join('\n');
    return checkTranscript(Buffer.from(text), {
      rule: LIVESTOCK,
      edges: DEAD,
      reading: 'into-emptied',
    });
  };
  expect(check(1).fault).toBeNull();
  expect(() => check(110)).toThrow(/too crowded to decide/);
});

describe('farmers that take turns backwards, and enter cells that were just emptied,', () => {
  const { world } = scene('', { rule: 'Livestock', edges: 'dead', width: 10, height: 10 });
  const upsideDown = (states: number[]) => states.toReversed();
  /** Reading order on a grid that is upside down is reverse order on the real one. */
  function transcript(seed: number) {
    const grids = [randomField(10, 10, 4, seed, 0.7).rows.flat()];
    while (grids.length < 4)
      grids.push(upsideDown(firstIntoEmptied(world, upsideDown(grids.at(-1)!))));
    return grids.map((states) => states.map((state) => '.SWF'[state]).join(''));
  }
  const check = (grids: string[]) =>
    checkTranscript(Buffer.from(grids.map((grid) => grid.replace(/.{10}/g, '$&\n')).join('\n')));

  it.each([1, 2, 3])('are not called wrong, from start %d', (seed) => {
    expect(() => check(transcript(seed))).toThrow(/order that cannot be confirmed/);
  });

  it('are wrong if a sheep is missing too', () => {
    const grids = transcript(1);
    expect(check(grids.with(3, grids[3].replace('S', '.'))).fault).not.toBeNull();
  });
});

test('an 80x48 board of hundreds of farmers, with one too many', () => {
  const { world } = scene('', { rule: 'Livestock', edges: 'wrap', width: 80, height: 48 });
  let field = randomField(80, 48, 4, 1, 0.6);
  const grids = [field.rows];
  for (let time = 0n; time < 8n; time++)
    grids.push((field = referenceStep(world, field, time)).rows);
  const check = () => checkTranscript(Buffer.from(printed(grids, '.SWF')));
  expect(check().fault).toBeNull();
  grids[8][30][grids[8][30].indexOf(EMPTY)] = FARMER;
  expect(check().fault?.step).toBe(8);
});
