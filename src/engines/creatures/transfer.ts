// Converts between the kernel's arrays and `Cells` with attributes (see core/cells/attributes.ts).
// layout.ts defines the two layers of a cell, bare ground, numbers and draws.
import {
  ABSENT,
  AGE,
  type Attributes,
  attributesOf,
  emptyLayer,
  GROUND,
  GROUND_AGE,
  layerWithin,
  numberLayer,
} from '../../core/cells/attributes';
import type { Cells } from '../../core/cells/cells';
import { Raster } from '../../core/cells/raster';
import { sampleStates } from '../../core/cells/sampling';
import { boundingUnion, intersection, type Rect } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { randomBitsAt } from '../../core/random';
import { bareGround, EMPTY } from '../../core/rule';
import { keepsAgeOf } from '../../rules/model/features';
import type { Model, Range } from '../../rules/model/model';
import type { Arrays } from './stepper';

/** How many numbers each cell has room for. */
const SLOTS = LIMITS.stateNumbers;
// Which of a cell's draws give its starting values. The kernel and the rules use others.
const AGE_DRAW = 240;
const GROUND_AGE_DRAW = 241;
const FIRST_NUMBER_DRAW = 242;

/** A generation's arrays, with the model that gives them meaning and the area that they cover. */
export interface Grid extends Arrays {
  readonly model: Model;
  readonly area: Rect;
}

/** The creatures, and elsewhere any ground but the bare one. Without ground, this is not a copy. */
export function visibleCells({ model, area, states, ground }: Grid): Raster {
  const bare = bareGround(model);
  const data = bare ? states.slice() : states;
  for (let cell = 0; cell < ground.length; cell++)
    if (data[cell] === EMPTY && ground[cell] !== bare) data[cell] = ground[cell];
  const [width, height] = [Number(area.width), Number(area.height)];
  return new Raster({ width, height, depth: 8, stride: width }, data, area);
}

export function readAttributes(grid: Grid): Attributes {
  const { model, area, states, ground, numbers } = grid;
  const bare = bareGround(model);
  const layers = new Map([[AGE, agesOf(model, states, grid.ages, EMPTY)]]);
  if (bare) {
    const hidden = emptyLayer(area);
    for (let cell = 0; cell < states.length; cell++)
      if (states[cell] !== EMPTY && ground[cell] !== bare) hidden[cell] = ground[cell];
    layers.set(GROUND, hidden).set(GROUND_AGE, agesOf(model, ground, grid.groundAges, bare));
  }
  const layersOfState = model.traits.map((traits) =>
    traits.numbers.map(({ name }) => {
      const layer = layers.get(numberLayer(name)) ?? emptyLayer(area);
      layers.set(numberLayer(name), layer);
      return layer;
    }),
  );
  for (let cell = 0; cell < numbers.length / SLOTS; cell++) {
    const own = layersOfState[states[cell]];
    for (let slot = 0; slot < own.length; slot++) own[slot][cell] = numbers[cell * SLOTS + slot];
  }
  return { area, layers };
}

function agesOf(model: Model, states: Uint8Array, ages: Int16Array, blank: number): Int16Array {
  const layer = ages.slice();
  if (keepsAgeOf(model, blank)) return layer;
  for (let cell = 0; cell < states.length; cell++) if (states[cell] === blank) layer[cell] = ABSENT;
  return layer;
}

/** Calls `visit` with the index in the grid of the first cell of each row of `part`, which lies within it. */
function forEachRow({ area }: Grid, part: Rect, visit: (first: number, row: number) => void): void {
  const corner = Number((part.y - area.y) * area.width + part.x - area.x);
  for (let row = 0; row < part.height; row++) visit(corner + row * Number(area.width), row);
}

/** Leaves an area empty and bare. */
export function eraseArea(grid: Grid, area: Rect): void {
  const part = intersection(area, grid.area);
  if (!part) return;
  forEachRow(grid, part, (first) => {
    const end = first + Number(part.width);
    for (const array of [grid.states, grid.ages, grid.groundAges]) array.fill(0, first, end);
    grid.ground.fill(bareGround(grid.model) ?? 0, first, end);
    grid.numbers.fill(0, first * SLOTS, end * SLOTS);
  });
}

/**
 * Puts cells on the grid, each in its own layer. Numbers that they lack are drawn from `key` and
 * the place. So are the ages if this is the start of a world; otherwise a cell without one is new.
 */
export function addCells(grid: Grid, cells: Cells, key: number, isStart: boolean): void {
  const { model, states, ages, ground, groundAges, numbers } = grid;
  const attributes = attributesOf(cells);
  const covered = attributes ? boundingUnion(attributes.area, cells.bounds) : cells.bounds;
  const part = isStart ? grid.area : covered && intersection(covered, grid.area);
  if (!part) return;

  const [width, height] = [Number(part.width), Number(part.height)];
  const [left, top] = [part.x, part.y].map((n) => Number(BigInt.asIntN(32, n)));
  const visible = sampleStates(cells, { x: part.x, y: part.y, width, height, scale: 0 });
  const names = model.traits.map((traits) => traits.numbers.map(({ name }) => numberLayer(name)));
  const layers = new Map(
    [...new Set([AGE, GROUND, GROUND_AGE, ...names.flat()])].map((name) => [
      name,
      layerWithin(attributes, name, part),
    ]),
  );
  const [givenAges, givenGround, givenGroundAges] = layers.values();
  const givenNumbers = names.map((own) => own.map((name) => layers.get(name)));
  const keepsAge = model.states.map(
    (_, state) => !!model.hasAttributes && keepsAgeOf(model, state),
  );
  const bare = bareGround(model) ?? model.states.length;

  // In these functions, `cell` is an index into the grid, and `index` is the same place in `part`.
  function drawn([least, most]: Range, index: number, draw: number): number {
    if (least === most) return least;
    const bits = randomBitsAt(key, left + (index % width), top + Math.floor(index / width), draw);
    return least + Math.floor((bits / 2 ** 32) * (most - least + 1));
  }

  function ageFor(state: number, given: number, index: number, draw: number): number {
    if (!keepsAge[state]) return 0;
    const { age } = model.traits[state];
    return given >= 0 ? given : isStart && age ? drawn(age, index, draw) : 0;
  }

  function addUpper(cell: number, index: number): void {
    const state = visible[index] < bare ? visible[index] : EMPTY;
    const age = givenAges?.[index] ?? ABSENT;
    // An empty cell replaces nothing, but it may bring an age to a cell that is empty already.
    if (state === EMPTY && (states[cell] !== EMPTY || (age === ABSENT && !isStart))) return;
    states[cell] = state;
    ages[cell] = ageFor(state, age, index, AGE_DRAW);
    if (state === EMPTY || numbers.length === 0) return;
    numbers.fill(0, cell * SLOTS, (cell + 1) * SLOTS);
    model.traits[state].numbers.forEach(({ start }, slot) => {
      const given = givenNumbers[state][slot]?.[index] ?? ABSENT;
      numbers[cell * SLOTS + slot] =
        given === ABSENT ? drawn(start, index, FIRST_NUMBER_DRAW + slot) : given;
    });
  }

  function addGround(cell: number, index: number): void {
    const given = visible[index] >= bare ? visible[index] : (givenGround?.[index] ?? ABSENT);
    const age = givenGroundAges?.[index] ?? ABSENT;
    if (given >= bare && given < model.states.length) ground[cell] = given;
    else if (ground[cell] !== bare || (age === ABSENT && !isStart)) return;
    groundAges[cell] = ageFor(ground[cell], age, index, GROUND_AGE_DRAW);
  }

  forEachRow(grid, part, (first, row) => {
    for (let x = 0; x < width; x++) {
      addUpper(first + x, row * width + x);
      if (ground.length > 0) addGround(first + x, row * width + x);
    }
  });
}
