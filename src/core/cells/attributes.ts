// The attributes of cells: what a model with creatures knows of a cell besides the state that shows
// there. They are its age, its named numbers, the ground under it and that ground's age. They travel
// with the cells, so code that crops, moves or turns cells need not know of them.
//
// Ground is a second layer of states, such as grass, on which the creatures stand. Its first state
// is the bare ground, which lies wherever there is no other.
import { intersection, type Point, type Rect, rectAt, shifted } from '../geometry';
import type { CellRun, Cells, SampleGrid } from './cells';
import { Raster } from './raster';

/** Ages and numbers stop at this value, and numbers also at its negative. */
export const MAX_VALUE = 32_767;
/** Marks a cell that has no such attribute. An engine gives it the model's starting value. */
export const ABSENT = -32_768;

// The names of the layers.
export const AGE = 'age';
/** The state of the ground, wherever a creature hides ground that is not bare. */
export const GROUND = 'ground';
export const GROUND_AGE = 'ground-age';
export const numberLayer = (name: string): string => `has.${name}`;

export interface Attributes {
  readonly area: Rect;
  /** Each layer has a value for every cell of `area`, in reading order. */
  readonly layers: ReadonlyMap<string, Int16Array>;
}

/** Cells with attributes. As `Cells`, they show each creature, and elsewhere any ground but the bare one. */
export class AttributedCells implements Cells {
  constructor(
    readonly visible: Cells,
    readonly attributes: Attributes,
  ) {}

  get bounds(): Rect | null {
    return this.visible.bounds;
  }

  get population(): bigint {
    return this.visible.population;
  }

  get bytes(): number {
    const layers = [...this.attributes.layers.values()];
    return layers.reduce((sum, { byteLength }) => sum + byteLength, this.visible.bytes);
  }

  runs(): Iterable<CellRun> {
    return this.visible.runs();
  }

  moved(by: Point): AttributedCells {
    const { area, layers } = this.attributes;
    return new AttributedCells(this.visible.moved(by), { area: shifted(area, by), layers });
  }

  paint(grid: SampleGrid, dots: Uint8Array, density?: Float64Array): void {
    this.visible.paint(grid, dots, density);
  }

  paintHiddenGround(grid: SampleGrid, dots: Uint8Array): void {
    const { area, layers } = this.attributes;
    const ground = layers.get(GROUND)?.map((state) => Math.max(0, state));
    if (ground) byteRaster(new Uint8Array(ground), area).paint(grid, dots);
  }
}

/** Views an array that has a state for every cell of `area`, in reading order, as cells. */
export function byteRaster(states: Uint8Array, area: Rect): Raster {
  const [width, height] = [Number(area.width), Number(area.height)];
  return new Raster({ width, height, depth: 8, stride: width }, states, area);
}

export const attributesOf = (cells: Cells): Attributes | undefined =>
  cells instanceof AttributedCells ? cells.attributes : undefined;

export const withoutAttributes = (cells: Cells): Cells =>
  cells instanceof AttributedCells ? cells.visible : cells;

export const withAttributes = (cells: Cells, attributes?: Attributes): Cells =>
  attributes ? new AttributedCells(withoutAttributes(cells), attributes) : cells;

export const emptyLayer = ({ width, height }: Rect): Int16Array =>
  new Int16Array(Number(width * height)).fill(ABSENT);

/** One attribute of one cell, or undefined if the cell has none. */
export function attributeAt(cells: Cells, layer: string, at: Point): number | undefined {
  const value = layerWithin(attributesOf(cells), layer, rectAt(at, 1, 1))?.[0];
  return value === ABSENT ? undefined : value;
}

/** A layer's values for every cell of `area`, or undefined if there is no such layer. */
export function layerWithin(
  attributes: Attributes | undefined,
  name: string,
  area: Rect,
): Int16Array | undefined {
  const source = attributes?.layers.get(name);
  if (!attributes || !source) return undefined;
  const values = emptyLayer(area);
  const shared = intersection(attributes.area, area);
  if (!shared) return values;
  const startOfRow = ({ x, y, width }: Rect, row: bigint): number =>
    Number((row - y) * width + shared.x - x);
  for (let row = shared.y; row < shared.y + shared.height; row++) {
    const start = startOfRow(attributes.area, row);
    values.set(source.subarray(start, start + Number(shared.width)), startOfRow(area, row));
  }
  return values;
}

export function croppedAttributes(attributes: Attributes, within: Rect): Attributes | undefined {
  const area = intersection(attributes.area, within);
  if (!area) return undefined;
  const names = [...attributes.layers.keys()];
  const crop = (name: string): Int16Array => layerWithin(attributes, name, area) as Int16Array;
  return { area, layers: new Map(names.map((name) => [name, crop(name)])) };
}

/** Combines the attributes of parts of an area that do not overlap. */
export function joinedAttributes(
  parts: readonly (Attributes | undefined)[],
  area: Rect,
): Attributes | undefined {
  const layers = new Map<string, Int16Array>();
  for (const part of parts) {
    for (const name of part?.layers.keys() ?? []) {
      const values = layerWithin(part, name, area) as Int16Array;
      // ABSENT is the lowest value, so the maximum is that of the part that has the cell.
      layers.set(
        name,
        layers.get(name)?.map((value, cell) => Math.max(value, values[cell])) ?? values,
      );
    }
  }
  return layers.size > 0 ? { area, layers } : undefined;
}

/**
 * Rearranges attributes into a new area. `placeOf` maps a position in the old area to one in the
 * new area, both counted from the top-left, or to null if the cell is dropped.
 */
export function rearrangedAttributes(
  { area: from, layers }: Attributes,
  area: Rect,
  placeOf: (x: number, y: number) => readonly [x: number, y: number] | null,
): Attributes {
  const [oldWidth, width] = [Number(from.width), Number(area.width)];
  const targets = new Int32Array(oldWidth * Number(from.height)).map((_, index) => {
    const place = placeOf(index % oldWidth, Math.floor(index / oldWidth));
    return place ? place[1] * width + place[0] : -1;
  });
  function rearrange(source: Int16Array): Int16Array {
    const values = emptyLayer(area);
    targets.forEach((target, index) => {
      if (target >= 0 && source[index] !== ABSENT) values[target] = source[index];
    });
    return values;
  }
  return { area, layers: new Map([...layers].map(([name, values]) => [name, rearrange(values)])) };
}

/** The ground layer holds states, so it has to be renumbered whenever the visible states are. */
export function withGroundMapped(
  { area, layers }: Attributes,
  stateFor: (state: number) => number,
): Attributes {
  const ground = layers.get(GROUND)?.map((state) => (state > 0 && stateFor(state)) || ABSENT);
  return { area, layers: ground ? new Map(layers).set(GROUND, ground) : layers };
}
